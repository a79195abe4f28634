// The turning over of the bids. Until the top one shows, the map and scoreboard keep the secret.

import { h } from "../dom.js";
import { app, isStill, update } from "../state.js";
import { figure, icon, mark, nameOf } from "../widgets.js";

const STEP = 280; // ms between one bid and the next
const SUSPENSE = 350; // more before the last
const FINALE = 2_200; // the deciding election stays this much longer

/** @type {number[]} */
let timers = [];

const climax = (/** @type {Landslide} */ game) => STEP * (game.players.length - 1) + SUSPENSE;

/** @param {Game | null} before @param {Game | null} after */
export function followReveal(before, after) {
  const both = before?.name === "landslide" && after?.name === "landslide";
  const fresh = both ? after.elections.length - before.elections.length : null;
  if (both && fresh === 0 && after.turn === before.turn) return;
  for (const timer of timers) clearTimeout(timer);
  Object.assign(app, { held: null, finale: false });
  if (both && fresh === 1 && after.outcome.length > 0 && !isStill()) {
    const held = { ...before, awaited: [], sealed: before.sealed.map(() => true) };
    Object.assign(app, { held, finale: after.over });
    timers = [
      setTimeout(() => update({ held: null }), climax(after)),
      setTimeout(() => update({ finale: false }), climax(after) + FINALE),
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
        class: [`seat-${seat}`, seat === winner && !app.held && "top"],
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
    h("p.outcome", { class: [`seat-${winner}`, app.held && "withheld"] }, game.outcome.join(" ")),
  ];
}
