// The bar at the top of a room, and the sheets that slide over the page.

import { h } from "./dom.js";
import { invitation } from "./invite.js";
import { stateList } from "./landslide/map.js";
import { lockToggle, memberTags } from "./lobby.js";
import { goHome, send, sendOnce } from "./session.js";
import { app, kept, update } from "./state.js";
import { button, icon, iconButton, mark, noteAt, toggle } from "./widgets.js";

const opening = (/** @type {string | null} */ sheet) => () => update({ sheet, note: null });

/** @param {View} view */
export function topBar({ room, game, you }) {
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
    game?.name === "landslide" && iconButton("list", "States", opening("states")),
    iconButton("help", "Rules", opening(`rules ${name}`)),
    iconButton("menu", "Room and settings", opening("room")),
  );
}

export function sheet() {
  const found = app.sheet && contents(...app.sheet.split(" "));
  if (!found) return null;
  const [title, body] = found;
  return h(
    "dialog.sheet",
    {
      key: app.sheet,
      class: app.sheet === "states" && "wide",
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

/** @param {...string} words @returns {[Child, Child] | null} */
function contents(...[kind, detail]) {
  const { view } = app;
  if (kind === "rules") {
    const { title, rules } = app.hello.games[/** @type {GameName} */ (detail)];
    return [
      `How to play ${title}`,
      h(
        "ol.rules",
        null,
        rules.map((rule) => h("li", null, rule)),
      ),
    ];
  }
  if (!view) return null;
  const { game } = view;
  if (kind === "invite") return ["Invite", invitation(view)];
  if (kind === "states" && game?.name === "landslide")
    return ["States", stateList(app.held ?? game)];
  if (kind === "seal" && game?.name === "dits") return ["The seal", seal(game)];
  if (kind === "remove") return removal(view, Number(detail));
  if (kind === "hand-over") {
    const alone = game?.players.filter((player) => !player.level).length === 1;
    const effect = alone
      ? "With no person left, the game plays out at once."
      : "The seat can be taken back at any time.";
    return [
      "Hand over to the computer?",
      confirmation(effect, "Hand over", { type: "hand-over", seat: Number(detail) }),
    ];
  }
  return ["This room", roomSheet(view)];
}

/** @param {string} effect @param {string} verb @param {Loose} message */
function confirmation(effect, verb, message) {
  const confirm = async () => (await sendOnce(message, "sheet")) && close();
  return [
    h("p", null, effect),
    h("div.pair", null, button("", "Cancel", close), button("primary", verb, confirm)),
  ];
}

/** @param {View} view @param {number} id @returns {[Child, Child]} */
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
  if (id === you?.id) return ["Leave for good?", confirmation(effect, "Leave", message)];
  return [["Remove ", h("bdi", null, member?.name), "?"], confirmation(effect, "Remove", message)];
}

/** @param {View} view */
function roomSheet(view) {
  const { room, game, you } = view;
  const preference = (/** @type {string} */ name) => (/** @type {boolean} */ on) => {
    kept.set(name, on);
    update();
  };
  return [
    h(
      "ul.people",
      null,
      room.members.map((member) => memberRow(view, member)),
    ),
    you?.id === room.owner && lockToggle(room.locked),
    room.settings.hints &&
      game?.name === "landslide" &&
      toggle(
        "Win chances",
        "Show each player's chance on the scoreboard.",
        Boolean(kept.get("meter")),
        preference("meter"),
      ),
    toggle(
      "Keep still",
      "No flashing or movement.",
      Boolean(kept.get("still")),
      preference("still"),
    ),
    you && button("danger", "Leave the room", opening(`remove ${you.id}`)),
  ];
}

/** @param {View} view @param {Member} member */
function memberRow(view, member) {
  const { room, game, you } = view;
  const { id, name, seat } = member;
  const seated = game && seat !== null;
  const stoodIn = seated && game.players[seat].level;
  const inMyHead = room.settings.game === "dits" && room.settings.in_my_head;
  const mayHandOver =
    seated &&
    you &&
    !game.over &&
    !stoodIn &&
    !inMyHead &&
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

/** @param {Dits} game */
function seal(game) {
  return [
    h(
      "p",
      null,
      "The computer sealed its number before the first guess. This is the seal, a SHA-256 hash:",
    ),
    h("p.hash", null, game.seal),
    h(
      "p",
      null,
      game.seal_check
        ? "This command makes the same seal from the number and its salt:"
        : "It opens at the end, so you can check that the number never changed.",
    ),
    game.seal_check && h("p.hash", null, game.seal_check),
  ];
}
