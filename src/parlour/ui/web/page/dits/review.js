// Each try of a finished game, beside the best one.

import { h } from "../dom.js";
import { figure, mark, nameOf, signed } from "../widgets.js";
import { digitTiles, scoreBadges } from "./boards.js";

const BY = { "stand-in": "the computer’s guess", hint: "from a hint" };

/** @param {Game} game @param {DitsReview} found */
export function review(game, { review: { sides }, words, seat }) {
  const cards = sides.map((side, index) => sideCard(game, side, words.headings[index]));
  const own = sides.findIndex((side) => side.seat === seat);
  if (own > 0) cards.unshift(...cards.splice(own, 1));
  const [first, ...rest] = words.closing;
  const { clues = [] } = /** @type {Partial<Puzzle>} */ (game);
  const clue = (/** @type {Try} */ one, /** @type {number} */ index) =>
    h("li.try", null, h("span.number", null, index + 1), digitTiles(one.guess), scoreBadges(one));
  return h(
    "div.sides",
    null,
    cards,
    first &&
      h(
        "section.card.closing",
        null,
        clues.length > 0 && h("ol.clues", { "aria-label": "Clues" }, clues.map(clue)),
        h("h3", null, first),
        rest.map((text) => h("p", null, text)),
      ),
  );
}

/** @param {Game} game @param {DitsSide} side @param {string} heading */
function sideCard(game, side, heading) {
  const { seat, rows, par, luck, given_away: givenAway } = side;
  const all = Math.log(rows[0].before);
  const stat = (/** @type {Child} */ value, /** @type {string} */ label) =>
    h("div", null, h("dt", null, label), h("dd", null, value));
  return h(
    "section.card",
    { class: `seat-${seat}` },
    h("h3", null, mark(game, seat), nameOf(game, seat)),
    h("p", null, heading),
    h(
      "dl.stats",
      null,
      stat(rows.length, rows.length === 1 ? "try" : "tries"),
      stat(par.toFixed(2), "best play"),
      stat(`${side.exact ? "" : "~"}${givenAway.toFixed(2)}`, "given away"),
      stat(Math.abs(luck).toFixed(2), luck < 0 ? "lost to luck" : "saved by luck"),
    ),
    h(
      "ol.steps",
      null,
      rows.map((row, index) =>
        h(
          "li",
          null,
          h(
            "div.try",
            { class: row.dats === row.guess.length && "hit" },
            h("span.number", null, index + 1),
            digitTiles(row.guess),
            scoreBadges(row),
            h("span.left", null, `${figure(row.before)} → `, h("b", null, figure(row.after))),
          ),
          h(
            "div.funnel",
            {
              "aria-hidden": true,
              style: {
                "--before": Math.log(row.before) / all,
                "--after": Math.log(row.after) / all,
              },
            },
            h("i"),
            h("i"),
          ),
          h(
            "p",
            null,
            row.by !== "player" && [h("span.tag", null, BY[row.by]), " "],
            row.remark,
            " ",
            h(
              "small",
              null,
              row.best !== row.guess &&
                row.given_away >= 0.005 && // less would read as 0.00
                `Best: ${row.best}, by ${row.exact ? "" : "about "}${row.given_away.toFixed(2)} of a try. `,
              `Luck ${signed(row.luck, 2)}.`,
            ),
          ),
        ),
      ),
    ),
    h(
      "p.aside",
      null,
      "The bars show how many numbers fitted the clues before and after each try, on a log scale.",
    ),
  );
}
