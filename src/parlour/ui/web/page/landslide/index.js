// Landslide!, as the page finds it.

import { h } from "../dom.js";
import { opening } from "../sheets.js";
import { app } from "../state.js";
import { iconButton, preference } from "../widgets.js";
import { callSheet } from "./calling.js";
import { forgetChances } from "./chances.js";
import { log } from "./log.js";
import { stateList } from "./map.js";
import { followReveal } from "./reveal.js";
import { landslideReview } from "./review.js";
import { landslideScreen } from "./screen.js";
import { goOnByKey } from "./stages.js";
import { change, local } from "./state.js";

/** @type {GamePage<Landslide>} */
export default {
  styles: ["election.css", "screen.css", "map.css", "log.css", "review.css"],
  art,
  screen: landslideScreen,
  review: (game, found) => landslideReview(game, /** @type {LandslideReview} */ (found)),
  tools: () => iconButton("list", "States", opening("states")),
  sheet(name, game) {
    const shown = local.held ?? game;
    if (name === "states") return { title: "States", body: stateList(shown), wide: true };
    if (name === "log") return { title: "Log", body: log(shown), wide: true };
    return name === "call" && app.view ? callSheet(app.view, game) : null;
  },
  preferences: ({ room }) =>
    room.settings.hints &&
    preference("meter", "Win chances", "Show each player's chance on the scoreboard."),
  async load() {
    change({ atlas: await (await fetch(new URL("us-map.json", import.meta.url))).json() });
  },
  onView(_view, game, before) {
    if (!before) forgetChances();
    followReveal(/** @type {Landslide | null} */ (before?.game ?? null), game);
  },
  onKey: goOnByKey,
};

function art() {
  const WON = ["CA OR NV IL NY MI VA ME MN NM", "TX FL OH MT TN KS SC", "WA AZ PA GA MO WY WI"];
  const paths = Object.entries(local.atlas?.states ?? {}).map(([code, { path }]) => {
    const seat = WON.findIndex((codes) => codes.includes(code));
    return h("path", { d: path, class: seat >= 0 && `won seat-${seat}` });
  });
  return h("svg", { viewBox: "0 0 960 620" }, paths);
}
