// Parts of the dock, the panel in which a game says what is happening and takes an answer.

import { aftermath, reviewButton, soloButtons } from "./afterwards.js";
import { clock } from "./clock.js";
import { h } from "./dom.js";
import { eveningScore } from "./evening.js";
import { mayHandOver } from "./members.js";
import { hintBox } from "./notebook.js";
import { send, sendOnce } from "./session.js";
import { play } from "./sound.js";
import { app, isStill, update } from "./state.js";
import { button, icon, isAway, listed, mark, noteAt, takeFocus } from "./widgets.js";

export { hintButton } from "./notebook.js";

/** A stage with a new key fades in. @param {Child} stage */
export function dock(stage) {
  const parts = app.rehearsal?.dock(stage) ?? [hintBox(), noteAt("dock"), stage];
  const { view } = app;
  return [
    h("section.dock", { "aria-label": "Play" }, view && clock(view), parts),
    view && !view.you && !view.game?.over && eveningScore(view.room),
  ];
}

/** What is typed goes to the dock's field, wherever the focus was left. @param {KeyboardEvent} event */
export function typeIntoDock({ key, target, ctrlKey, metaKey, altKey }) {
  const field = document.querySelector(".dock input[inputmode]");
  if (!(field instanceof HTMLElement) || field === target || app.sheet) return;
  if (/^(\S|Backspace)$/u.test(key) && !(ctrlKey || metaKey || altKey)) field.focus();
}

/** Who is holding things up, and what can be done about it. @param {View} view @param {Game} game */
export function waitingFor(view, game) {
  const names = game.awaited.map(
    (seat) => game.players[seat].name + (isAway(view, seat) ? " (away)" : ""),
  );
  const stuck = game.awaited.filter(
    (seat) =>
      seat !== view.you?.seat &&
      (isAway(view, seat) || game.overdue.includes(seat)) &&
      mayHandOver(view, seat),
  );
  return [
    names.length > 0 && h("p.waiting", null, `Waiting for ${listed(names)}…`),
    stuck
      .slice(0, 1)
      .map((seat) =>
        button(
          "small",
          `Let the computer play for ${game.players[seat].name}`,
          () => update({ sheet: `hand-over ${seat}` }),
          { key: seat },
        ),
      ),
  ];
}

/** For someone in the room who is not playing just now. @param {View} view @param {Game} game */
export function sidelines({ you }, game) {
  if (!you || game.over) return null;
  if (you.seat === null) return h("p.aside", null, "You will have a seat in the next game.");
  return (
    game.players[you.seat].level && button("", "Take my seat back", () => send({ type: "reclaim" }))
  );
}

/** @param {View} view @param {Game} game @param {Child} details */
export function ending(view, game, details) {
  const { room, you } = view;
  const { winner, verdict } = game;
  const won = you ? game.winners.includes(you.seat ?? -1) : game.winners.length > 0;
  const mounted = () => {
    if (app.justEnded) play(won ? "win" : "end");
    app.justEnded = false;
  };
  return h(
    "div.stage.ending",
    { key: "over", class: winner !== null && `seat-${winner}`, mounted },
    won && !isStill() && confetti(),
    h(
      "div.middle",
      null,
      winner !== null && h("div.laurel", null, icon("star"), mark(game, winner), icon("star")),
      h("h2", { tabindex: -1, mounted: takeFocus }, verdict.at(-1)),
      verdict.slice(0, -1).map((text) => h("p.aside", null, text)),
      details,
      eveningScore(room),
      aftermath(view),
    ),
    room.solo ? soloButtons(view) : roomButtons(view),
  );
}

/** @param {View} view */
function roomButtons(view) {
  const { room, you } = view;
  const owning = you?.id === room.owner;
  return [
    h(
      "div.pair",
      null,
      reviewButton(view),
      owning &&
        !room.lacking &&
        button("primary", "Rematch", () => sendOnce({ type: "start" }), {
          "aria-disabled": app.busy,
        }),
    ),
    owning && button("quiet small", "Change game or players", () => sendOnce({ type: "lobby" })),
    you && !owning && h("p.aside", null, "The room's owner can start a rematch."),
  ];
}

function confetti() {
  const scrap = (/** @type {number} */ n) =>
    h("i", { class: `seat-${n % 6}`, style: { left: `${(n * 37) % 100}%`, "--n": (n * 7) % 11 } });
  return h(
    "div.confetti",
    { "aria-hidden": true },
    Array.from({ length: 36 }, (_, n) => scrap(n)),
  );
}
