// Each try of a finished game, beside the best one.

import { h } from "../dom.js";
import { figure, mark, nameOf, signed } from "../widgets.js";
import { digitTiles, scoreBadges } from "./boards.js";

/** @param {Dits} game @param {DitsReview} found */
export function review(game, found) {
  return h(
    "div.sides",
    null,
    found.review.sides.map((side) => sideCard(game, side)),
  );
}

/** @param {Dits} game @param {DitsSide} side */
function sideCard(game, side) {
  const { seat, rows, par, luck, given_away: givenAway } = side;
  const all = Math.log(rows[0].before);
  const stat = (/** @type {Child} */ value, /** @type {string} */ label) =>
    h("div", null, h("dt", null, label), h("dd", null, value));
  return h(
    "section.card",
    { class: `seat-${seat}` },
    h(
      "h3",
      null,
      mark(game, seat),
      nameOf(game, seat),
      h("small", null, side.found ? "found it" : "had not found it"),
    ),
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
