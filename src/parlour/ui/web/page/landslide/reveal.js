// The turning over of the bids. Until the top one shows, the map and scoreboard keep the secret.

import { h } from "../dom.js";
import { play } from "../sound.js";
import { isStill } from "../state.js";
import { figure, icon, mark, nameOf } from "../widgets.js";
import { change, local } from "./state.js";

const STEP = 280; // ms between one bid and the next
const SUSPENSE = 350; // more before the last
const FINALE = 2_200; // the deciding election stays this much longer

/** @type {number[]} */
let timers = [];

const climax = (/** @type {Landslide} */ game) => STEP * (game.players.length - 1) + SUSPENSE;

/** @param {Landslide | null} before @param {Landslide} after */
export function followReveal(before, after) {
  const fresh = before ? after.elections.length - before.elections.length : null;
  if (before && fresh === 0 && after.turn === before.turn) return;
  for (const timer of timers) clearTimeout(timer);
  Object.assign(local, { held: null, finale: false });
  if (!before || fresh !== 1 || after.outcome.length === 0) return;
  if (isStill()) play("reveal");
  else {
    const held = { ...before, awaited: [], sealed: before.sealed.map(() => true) };
    Object.assign(local, { held, finale: after.over });
    timers = [
      setTimeout(() => change({ held: null }), climax(after)),
      setTimeout(() => play("reveal"), climax(after)),
      setTimeout(() => change({ finale: false }), climax(after) + FINALE),
    ];
  }
}

/** In seat order, and turned over from the lowest. @param {Landslide} game */
export function revealedBids(game) {
  const { bids, winner } = game.elections[game.elections.length - 1];
  const order = [...bids.keys()].sort(
    (a, b) => bids[b] - bids[a] || Number(b === winner) - Number(a === winner),
  );
  // The top two turn together, or the last one left would give the winner away.
  const delay = (/** @type {number} */ place) =>
    place < 2 ? climax(game) - 150 : STEP * (order.length - place);
  const rows = bids.map((bid, seat) =>
    h(
      "li",
      {
        class: [`seat-${seat}`, seat === winner && !local.held && "top"],
        style: {
          "--delay": `${delay(order.indexOf(seat))}ms`,
          "--share": bid / (bids[winner] || 1),
        },
      },
      mark(game, seat),
      nameOf(game, seat),
      h("span.track", null, h("i")),
      h("b", null, seat === winner && icon("star"), figure(bid)),
    ),
  );
  return [
    h("ul.bids", { "aria-label": "Bids", style: { "--rows": bids.length } }, rows),
    h("p.outcome", { class: [`seat-${winner}`, local.held && "withheld"] }, game.outcome.join(" ")),
  ];
}
