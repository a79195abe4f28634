// The bar at the top of a room, and the sheets that slide over the page.

import { shareSheet } from "./afterwards.js";
import { h } from "./dom.js";
import { nameSheet } from "./door.js";
import { pageOf } from "./games.js";
import { occasionOr } from "./history.js";
import { invitation } from "./invite.js";
import { knock } from "./joining.js";
import { lockToggle } from "./lobby.js";
import { memberRow, QUESTIONS } from "./members.js";
import { goHome } from "./session.js";
import { app, update } from "./state.js";
import { button, capital, icon, iconButton, noteAt, preference, ruleList } from "./widgets.js";

export const opening = (/** @type {string | null} */ sheet) => () => update({ sheet, note: null });

/** @param {View} view */
export function topBar(view) {
  const { room, game, you } = view;
  const name = room.settings.game;
  return h(
    "header.bar",
    null,
    iconButton("back", you ? `Home (your ${room.solo ? "game" : "seat"} is kept)` : "Home", () =>
      goHome(),
    ),
    h("h1", null, app.hello.games[name].title),
    room.occasion && h("span.tag.occasion", null, capital(occasionOr(room.occasion, ""))),
    !room.solo &&
      h(
        "button.room-code",
        { type: "button", onclick: opening("invite"), "aria-label": `Room ${room.code}: invite` },
        room.locked && icon("lock"),
        room.code,
      ),
    game && pageOf(game)?.tools?.(view, game),
    iconButton("help", "Rules", opening(`rules ${name}`)),
    iconButton("menu", room.solo ? "Settings" : "Room and settings", opening("room")),
  );
}

export function sheet() {
  const found = app.sheet && contents(app.sheet);
  if (!found) {
    if (app.view) app.sheet = null; // its question has gone stale
    return null;
  }
  const { title, body, wide } = found;
  return h(
    "dialog.sheet",
    {
      key: app.sheet,
      class: wide && "wide",
      "aria-labelledby": "sheet-title",
      mounted: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose: opening(null),
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheet(),
    },
    h(
      "div.sheet-top",
      null,
      h("h2", { id: "sheet-title" }, title),
      iconButton("close", "Close", closeSheet),
    ),
    noteAt("sheet"),
    h("div.sheet-body", { tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, body),
  );
}

/** Through the dialog, which gives the focus back to where it was. */
export function closeSheet() {
  document.querySelector("dialog")?.close();
}

/** @param {string} name @returns {Sheet | null} */
function contents(name) {
  const [kind, detail] = name.split(" ");
  const { view } = app;
  if (kind === "rules") {
    const { title, rules } = app.hello.games[detail];
    return { title: `How to play ${title}`, body: ruleList(rules) };
  }
  if (kind === "name") return nameSheet(detail);
  if (kind === "share") return shareSheet();
  if (!view) return null;
  const { game } = view;
  if (kind === "room")
    return { title: view.room.solo ? "Settings" : "This room", body: roomSheet(view) };
  if (kind === "invite") return { title: "Invite", body: invitation(view) };
  if (kind in QUESTIONS) return QUESTIONS[kind](view, Number(detail));
  return (game && pageOf(game)?.sheet?.(name, game)) ?? null;
}

/** @param {View} view */
function roomSheet(view) {
  const { room, game, you } = view;
  const playing = game && !game.over;
  return [
    h(
      "ul.people",
      null,
      room.members.map((member) => memberRow(view, member)),
    ),
    you?.id === room.owner && !room.solo && lockToggle(room.locked),
    game && pageOf(game)?.preferences?.(view, game),
    preference("muted", "Mute", "No sounds, and no buzz."),
    preference("still", "Keep still", "No flashing or movement."),
    you?.seat === null &&
      playing &&
      room.members.some((member) => !member.present) &&
      button("", "Ask for the seat of someone away", () => {
        closeSheet();
        knock(room.code, app.name);
      }),
    you?.id === room.owner &&
      !room.solo &&
      playing &&
      button("danger", "Call the game off", opening("call-off")),
    you && !room.solo && button("danger", "Leave the room", opening(`remove ${you.id}`)),
  ];
}
