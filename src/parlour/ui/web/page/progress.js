// Streaks, skill over time, and the statistics.

import { today } from "./days.js";
import { h } from "./dom.js";
import { nothingYet } from "./history.js";
import { addScreen, lookup, pending } from "./screens.js";
import { app } from "./state.js";
import { capital, icon, unseen } from "./widgets.js";

const statistics = lookup();

addScreen("progress", {
  title: "Your progress",
  open: () => statistics.ask({ type: "statistics", today: today() }),
  draw() {
    const found = /** @type {Statistics | null} */ (statistics.value);
    if (!found) return pending(statistics);
    if (found.careers.length === 0)
      return nothingYet("Finish a game, and your progress shows here.");
    return [
      h("div.streaks", null, found.dailies.map(streakCard)),
      found.progress.map(skillCard),
      found.careers.map(careerCard),
    ];
  },
});

/** @param {Daily} daily */
function streakCard({ game, title, streak, best_streak: best }) {
  return h(
    "a.card.streak",
    { href: `#days/${game}`, class: streak > 0 && "alight" },
    h("span.eyebrow", null, title),
    h("b", null, icon("flame"), streak),
    h("small", null, `${streak === 1 ? "day" : "days"} running · best ${best}`),
  );
}

/** @param {Statistics["progress"][0]} progress */
function skillCard({ game, name, title, values, trend }) {
  const top = Math.max(1, Math.ceil(Math.max(...values)));
  const column = (/** @type {number} */ value) =>
    h(
      "li",
      { style: { "--share": value / top }, title: value.toFixed(2) },
      unseen(value.toFixed(2)),
    );
  return h(
    "section.card.skill",
    null,
    h("p.eyebrow", null, app.hello.games[game].title, name && [" · ", h("bdi", null, name)]),
    h("h2", null, title),
    h(
      "div.plot",
      null,
      h(
        "div.scale",
        { "aria-hidden": true },
        [top, top / 2, 0].map((n) => h("small", null, n)),
      ),
      h("ol", { "aria-label": "Each game, oldest first" }, values.map(column)),
    ),
    h("p.aside", null, trend, " Games played with help are left out."),
  );
}

/** @param {Statistics["careers"][0]} career */
function careerCard({ heading, tally, modes }) {
  return h(
    "section.card.career",
    null,
    h("h2", null, heading),
    modes.length > 1 && h("p", null, capital(tally)),
    modes.map((line) =>
      h(
        "div.mode",
        null,
        h("p", null, h("b", null, capital(line.mode)), h("small", null, capital(line.tally))),
        line.mean && [histogram(line.tries), h("small", null, capital(line.mean))],
      ),
    ),
  );
}

/** @param {Record<number, number>} games by the tries that they took */
function histogram(games) {
  const counts = Object.keys(games).map(Number);
  const [fewest, tallest] = [Math.min(...counts), Math.max(3, ...Object.values(games))];
  const bar = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const [tries, count] = [fewest + index, games[fewest + index] ?? 0];
    return h(
      "li",
      null,
      h("small", null, `${tries} ${tries === 1 ? "try" : "tries"}`),
      h("b", { class: !count && "none", style: { "--share": count / tallest } }, count),
    );
  };
  return h("ul.histogram", null, Array.from({ length: Math.max(...counts) - fewest + 1 }, bar));
}
