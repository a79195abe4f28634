// A finished game, looked back on.

import { digitTiles, scoreBadges } from "./dits/boards.js";
import { h } from "./dom.js";
import { app, update } from "./state.js";
import { button, figure, mark, nameOf, takeFocus } from "./widgets.js";

/** @param {Game} game */
export function reviewScreen(game) {
  const { review } = app;
  const mounted = (/** @type {HTMLElement} */ heading) => {
    scrollTo(0, 0);
    takeFocus(heading);
  };
  return h(
    "main.review",
    { key: "review" },
    h(
      "div.verdict",
      null,
      h("p.eyebrow", null, "Review"),
      h("h2", { tabindex: -1, mounted }, game.verdict.at(-1)),
    ),
    !review
      ? h("p.waiting", { role: "status" }, "The coach is going through the game…")
      : game.name === "dits"
        ? h(
            "div.sides",
            null,
            /** @type {DitsReview} */ (review).review.sides.map((side) => ditsSide(game, side)),
          )
        : landslideReview(game, /** @type {LandslideReview} */ (review)),
    button("", "Back to the result", () => update({ reviewing: false })),
  );
}

/** @param {number} value @param {number} places */
function signed(value, places) {
  const size = Math.abs(value).toFixed(places);
  return Number(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
}

/** @param {Dits} game @param {DitsSide} side */
function ditsSide(game, side) {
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

/** @param {Landslide} game @param {LandslideReview} found */
function landslideReview(game, { review, words }) {
  const widest = Math.max(
    0.1,
    ...review.seats.flatMap(({ luck, skill }) => [luck, skill].map(Math.abs)),
  );
  const balance = (/** @type {string} */ label, /** @type {number} */ value) =>
    h(
      "div.balance",
      null,
      h("span", null, label),
      h(
        "span.track",
        null,
        h("i", { class: value < 0 && "against", style: { "--share": Math.abs(value) / widest } }),
      ),
      h("b", null, signed(100 * value, 0)),
    );
  const ranked = [...game.players.keys()].sort((a, b) => game.electors[b] - game.electors[a]);
  return [
    h(
      "section.card.story",
      null,
      h("div", null, h("h3", null, "Chances of winning"), chancesChart(game, review)),
      h(
        "div",
        null,
        h("h3", null, "Turning points"),
        h(
          "ol.moments",
          { class: !review.turning_points.length && "none" },
          words.turning_points.map((text) => h("li", null, text)),
        ),
      ),
    ),
    h(
      "div.sides.many",
      null,
      ranked.map((seat) =>
        h(
          "section.card",
          { class: `seat-${seat}` },
          h(
            "h3",
            null,
            mark(game, seat),
            nameOf(game, seat),
            h("small", null, `${game.electors[seat]} electors`),
          ),
          balance("Luck", review.seats[seat].luck),
          balance("Skill", review.seats[seat].skill),
          h(
            "ul.regrets",
            null,
            h("li", null, `${figure(review.seats[seat].awards)} in awards.`),
            words.bids[seat].map((text) => h("li", null, text)),
          ),
        ),
      ),
    ),
    h("p.aside", null, `${words.luck_note} ${words.bids_note}`),
  ];
}

/** Only the lines stretch with the screen; the labels are ordinary text. @param {Landslide} game @param {LandslideReview["review"]} review */
function chancesChart(game, { points, turning_points: moments }) {
  const turns = points[points.length - 1].turn;
  const x = (/** @type {number} */ turn) => (100 * turn) / turns;
  const y = (/** @type {number} */ chance) => 100 - 100 * chance;
  const at = (/** @type {number} */ turn, /** @type {number} */ chance) => ({
    left: `${x(turn)}%`,
    top: `${y(chance)}%`,
  });
  const lines = game.players.map((_, seat) => {
    const line = points
      .map(({ turn, chances }) => `${x(turn).toFixed(2)},${y(chances[seat]).toFixed(2)}`)
      .join(" ");
    return h(
      "g",
      { class: `seat-${seat}` },
      seat === game.winner && h("polygon", { points: `0,100 ${line} 100,100` }),
      h("polyline", { points: line }),
    );
  });
  // Each line is marked where it stands furthest from the rest, so colour is never the only clue.
  const pins = moments.map(({ turn, after }) => [turn, after]);
  const marks = game.players.map((_, seat) => {
    const clearance = (/** @type {(typeof points)[0]} */ { turn, chances }) => {
      const near = (/** @type {number[]} */ pin) =>
        Math.abs(pin[0] - turn) < 0.08 * turns && Math.abs(pin[1] - chances[seat]) < 0.11;
      if (turn > 0.95 * turns || turn < 0.04 * turns || pins.some(near)) return -1;
      const others = chances.filter((_, other) => other !== seat);
      return Math.min(...others.map((chance) => Math.abs(chance - chances[seat])));
    };
    const { turn, chances } = points.reduce((a, b) => (clearance(b) > clearance(a) ? b : a));
    pins.push([turn, chances[seat]]);
    return h("span.pin", { style: at(turn, chances[seat]) }, mark(game, seat));
  });
  const every = turns > 60 ? 20 : 10;
  const ticks = points.filter(({ turn }) => turn % every === 0);
  return [
    h(
      "div.chart",
      {
        role: "img",
        "aria-label": `Each player's chance over ${turns} turns. The turning points follow.`,
      },
      [0, 0.5, 1].map((chance) =>
        h("span.level", { style: { top: `${y(chance)}%` } }, h("span", null, `${100 * chance}%`)),
      ),
      ticks.map(({ turn }) => h("span.tick", { style: { left: `${x(turn)}%` } }, turn || "Turn")),
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines),
      marks,
      moments.map(({ turn, after }, index) =>
        h("span.pin.moment", { style: at(turn, after) }, index + 1),
      ),
    ),
    h(
      "ul.keys",
      null,
      game.players.map((_, seat) => h("li", null, mark(game, seat), nameOf(game, seat))),
    ),
  ];
}
