// Calling the race: the computer finishes a game that is all but decided, and the result counts.

import { h } from "../dom.js";
import { send } from "../session.js";
import { opening } from "../sheets.js";
import { update } from "../state.js";
import { button } from "../widgets.js";

/** @param {View} view @param {Landslide} game */
function callingSeat({ you }, game) {
  const seat = you?.seat ?? -1;
  return game.may_call.includes(seat) && !game.players[seat].level ? seat : null;
}

/** @param {View} view @param {Landslide} game */
export function callButton(view, game) {
  return callingSeat(view, game) !== null && button("small", "Call the race", opening("call"));
}

/** @param {View} view @param {Landslide} game @returns {Sheet | null} */
export function callSheet(view, game) {
  const seat = callingSeat(view, game);
  if (seat === null) return null;
  const call = () => {
    update({ sheet: null });
    send({ type: "hand-over", seat });
  };
  const effect = "The computer makes the rest of your bids, and the result counts as your own.";
  return {
    title: "Call the race?",
    body: [
      h("p", null, `This game is all but decided for you. ${effect}`),
      h(
        "div.pair",
        null,
        button("", "Play on", () => update({ sheet: null })),
        button("primary", "Call it", call),
      ),
    ],
  };
}
