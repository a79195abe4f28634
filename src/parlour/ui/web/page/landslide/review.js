// The story of a finished game, and each player's luck and skill.

import { h } from "../dom.js";
import { figure, mark, nameOf, signed } from "../widgets.js";

/** @param {Landslide} game @param {LandslideReview} found */
export function landslideReview(game, { review, words }) {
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
