// A player's notes and hints. The server keeps both with the game.

import { h } from "./dom.js";
import { sameQuestion, send } from "./session.js";
import { app, update } from "./state.js";
import { request } from "./transport.js";
import { button, icon, iconButton, unseen } from "./widgets.js";

/** @type {{game: string | undefined, notes: Loose, unsent: boolean}} */
let pad = { game: undefined, notes: {}, unsent: false };
/** @type {string[]} */
let hints = [];
/** @type {number | null} which of them is shown */
let shown = null;

/** @param {View} view @param {View | null} before null unless the same game was just on screen */
export async function followNotebook(view, before) {
  const game = view.you?.game;
  if (game !== pad.game) pad = { game, notes: {}, unsent: false };
  if (!before || !sameQuestion(before, view)) [hints, shown] = [[], null];
  if (!game || view.game?.over || (before && app.online)) return;
  const asked = pad;
  if (pad.unsent) keepNotes(pad.notes);
  const reply = await request({ type: "recall" });
  if (reply.type !== "ok" || !app.view || app.view.you?.game !== game) return;
  if (pad === asked && !pad.unsent) pad.notes = reply.notes ?? {};
  if (sameQuestion(view, app.view) && reply.hints.length > hints.length) {
    [hints, shown] = [reply.hints, reply.hints.length - 1];
  }
  update();
}

/** @returns {Record<string, string>} */
export const notes = () => (app.rehearsal ? {} : pad.notes);

/** @param {Loose} changed */
export async function keepNotes(changed) {
  const written = { game: pad.game, notes: changed, unsent: true };
  pad = written;
  update();
  const reply = await request({ type: "notes", game: written.game, notes: changed });
  written.unsent = reply.type !== "ok";
}

/** @param {View} view */
export function hintButton(view) {
  if (!view.room.settings.hints) return null;
  const props = { disabled: !view.you?.question, onmousedown: keepFocus };
  return button("small", [icon("bulb"), "Hint"], nextHint, props);
}

/** The answer's field keeps the keyboard. @param {Event} event */
function keepFocus(event) {
  event.preventDefault();
}

let asking = false;

/** One that was put away comes back first, since the next would give more away. */
async function nextHint() {
  const asked = app.view;
  if (hints.length > 0 && shown !== hints.length - 1) return turnTo(hints.length - 1);
  if (asking) return;
  asking = true; // not `sendOnce`, which would drop a move made while the coach thinks
  update({ note: null });
  const reply = await send({ type: "hint" }, "dock");
  asking = false;
  if (!reply || !app.view || !sameQuestion(asked, app.view)) return;
  if (reply.hint !== hints.at(-1)) hints.push(reply.hint);
  turnTo(hints.length - 1);
}

/** @param {number | null} index */
function turnTo(index) {
  shown = index;
  update();
  /** @type {HTMLElement | null} */ (document.querySelector(".dock input[inputmode]"))?.focus();
}

export function hintBox() {
  const index = shown;
  if (index === null) return null;
  return h(
    "div.advice.hint",
    { key: "hint", onmousedown: keepFocus },
    hints.length > 1
      ? h(
          "button.turn-back",
          { type: "button", onclick: () => turnTo((index || hints.length) - 1) },
          unseen("Show another hint: "),
          `${index + 1}/${hints.length}`,
        )
      : icon("bulb"),
    h("p", { key: index, role: "alert", tabindex: 0 }, hints[index]),
    iconButton("close", "Dismiss", () => turnTo(null)),
  );
}
