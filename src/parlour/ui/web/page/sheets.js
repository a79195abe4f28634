// The bar at the top of a room, and the sheets that slide over the page.

import { h } from "./dom.js";
import { pageOf } from "./games.js";
import { invitation } from "./invite.js";
import { lockToggle, memberTags } from "./lobby.js";
import { goHome, send, sendOnce } from "./session.js";
import { app, update } from "./state.js";
import { button, icon, iconButton, mark, noteAt, preference, ruleList } from "./widgets.js";

export const opening = (/** @type {string | null} */ sheet) => () => update({ sheet, note: null });

/** @param {View} view */
export function topBar(view) {
  const { room, game, you } = view;
  const name = room.settings.game;
  const back = app.reviewing
    ? iconButton("back", "Back to the game", () => update({ reviewing: false }))
    : iconButton("back", you ? "Home (your seat is kept)" : "Home", () => goHome());
  return h(
    "header.bar",
    null,
    back,
    h("h1", null, app.hello.games[name].title),
    h(
      "button.room-code",
      { type: "button", onclick: opening("invite"), "aria-label": `Room ${room.code}: invite` },
      room.locked && icon("lock"),
      room.code,
    ),
    game && pageOf(game)?.tools?.(view, game),
    iconButton("help", "Rules", opening(`rules ${name}`)),
    iconButton("menu", "Room and settings", opening("room")),
  );
}

export function sheet() {
  const found = app.sheet && contents(app.sheet);
  if (!found) return null;
  const { title, body, wide } = found;
  return h(
    "dialog.sheet",
    {
      key: app.sheet,
      class: wide && "wide",
      "aria-labelledby": "sheet-title",
      mounted: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose: opening(null),
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close(),
    },
    h(
      "div.sheet-top",
      null,
      h("h2", { id: "sheet-title" }, title),
      iconButton("close", "Close", close),
    ),
    noteAt("sheet"),
    h("div.sheet-body", { tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, body),
  );
}

/** Through the dialog, which gives the focus back to where it was. */
function close() {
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
  if (!view) return null;
  const { game } = view;
  if (kind === "room") return { title: "This room", body: roomSheet(view) };
  if (kind === "invite") return { title: "Invite", body: invitation(view) };
  if (kind === "remove") return removal(view, Number(detail));
  if (kind === "hand-over") {
    const alone = game?.players.filter((player) => !player.level).length === 1;
    const effect = alone
      ? "With no person left, the game plays out at once."
      : "The seat can be taken back at any time.";
    const body = confirmation(effect, "Hand over", { type: "hand-over", seat: Number(detail) });
    return { title: "Hand over to the computer?", body };
  }
  return (game && pageOf(game)?.sheet?.(name, game)) ?? null;
}

/** @param {string} effect @param {string} verb @param {Loose} message */
function confirmation(effect, verb, message) {
  const confirm = async () => (await sendOnce(message, "sheet")) && close();
  return [
    h("p", null, effect),
    h("div.pair", null, button("", "Cancel", close), button("primary", verb, confirm)),
  ];
}

/** @param {View} view @param {number} id @returns {Sheet} */
function removal({ room, game, you }, id) {
  const member = room.members.find((one) => one.id === id);
  const playing = game && !game.over && member?.seat !== null;
  const effect =
    room.members.length === 1
      ? "The room will close."
      : playing
        ? "The computer will play the seat for the rest of this game."
        : "The seat will be free for someone else.";
  const message = { type: "remove", member: id };
  if (id === you?.id)
    return { title: "Leave for good?", body: confirmation(effect, "Leave", message) };
  return {
    title: ["Remove ", h("bdi", null, member?.name), "?"],
    body: confirmation(effect, "Remove", message),
  };
}

/** @param {View} view */
function roomSheet(view) {
  const { room, game, you } = view;
  return [
    h(
      "ul.people",
      null,
      room.members.map((member) => memberRow(view, member)),
    ),
    you?.id === room.owner && lockToggle(room.locked),
    game && pageOf(game)?.preferences?.(view, game),
    preference("muted", "Mute", "No sounds, and no buzz."),
    preference("still", "Keep still", "No flashing or movement."),
    you && button("danger", "Leave the room", opening(`remove ${you.id}`)),
  ];
}

/** @param {View} view @param {Member} member */
function memberRow(view, member) {
  const { room, game, you } = view;
  const { id, name, seat } = member;
  const seated = game && seat !== null;
  const stoodIn = seated && game.players[seat].level;
  const mayHandOver =
    seated &&
    you &&
    !game.over &&
    !stoodIn &&
    game.can_hand_over &&
    (you.id === id || you.id === room.owner || game.awaited.includes(seat));
  return h(
    "li",
    { key: id },
    seated && mark(game, seat),
    h(
      "span.who",
      null,
      h("bdi", null, name),
      memberTags(view, member),
      stoodIn && h("small", null, "The computer is playing"),
      game && !seated && h("small", null, "Plays in the next game"),
    ),
    mayHandOver &&
      button("small", "Hand over", opening(`hand-over ${seat}`), {
        "aria-label": `Hand over the seat of ${name}`,
      }),
    stoodIn &&
      !game.over &&
      you?.id === id &&
      button("small", "Take back", () => send({ type: "reclaim" }, "sheet")),
    you?.id === room.owner &&
      id !== you.id &&
      iconButton("close", `Remove ${name}`, opening(`remove ${id}`)),
  );
}
