// What a bidder would otherwise keep in their head: prices, past bids and each computer's habit.

import { h } from "../dom.js";
import { opening } from "../sheets.js";
import { button, figure, icon, mark, nameOf, unseen } from "../widgets.js";
import { stateOf } from "./map.js";

/** The strip under the map. It keeps its height, so that the map never jumps. @param {Landslide} game */
export function ticker(game) {
  const sale = game.elections.at(-1);
  const bids = sale?.bids.map((bid, seat) =>
    h(
      "span",
      { class: [`seat-${seat}`, seat === sale.winner && "top"] },
      h("b", { "aria-hidden": true }, game.players[seat].mark),
      unseen(game.players[seat].name),
      ` ${figure(bid)}`,
    ),
  );
  return h(
    "div.ticker",
    null,
    h("p.price", null, game.price_line),
    h(
      "p.last-bids",
      null,
      sale ? h("span", null, `${sale.state} (${stateOf(sale.state).electors})`) : "No sales yet",
      bids,
    ),
    button("small", "Log", opening("log")),
  );
}

/** @param {Landslide} game */
export function log(game) {
  const habits = game.habits.map((text) => text && h("li", null, text));
  return h(
    "div.log",
    null,
    h("ul.cast", null, habits),
    game.elections.length === 0 && h("p.aside", null, "No state has been sold yet."),
    game.elections.map((election) => reveal(game, election)).reverse(),
  );
}

/** @param {Landslide} game @param {Election} election */
function reveal(game, { state, host, bids, winner }) {
  const { name, electors } = stateOf(state);
  const rate = figure(Math.round(bids[winner] / electors));
  const row = (/** @type {number} */ bid, /** @type {number} */ seat) =>
    h(
      "li",
      { class: [`seat-${seat}`, seat === winner && "top"] },
      mark(game, seat),
      nameOf(game, seat),
      seat === host && h("small", null, "host"),
      h("b", null, seat === winner && [icon("star"), unseen("won with ")], figure(bid)),
    );
  return h(
    "section",
    null,
    h("h3", null, `${name} (${electors})`, h("small", null, `${rate} an elector`)),
    h("ul", null, bids.map(row)),
  );
}
