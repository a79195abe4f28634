// Dits and Dats, as the page finds it.

import { h } from "../dom.js";
import { addScreen } from "../screens.js";
import { sameQuestion } from "../session.js";
import { play } from "../sound.js";
import { digitTiles, scoreBadges } from "./boards.js";
import { givingUpSheet } from "./giving-up.js";
import { partyScreen } from "./party.js";
import { puzzleScreen } from "./puzzle.js";
import { review } from "./review.js";
import { ditsScreen, sheetLink } from "./screen.js";
import { sealSheet } from "./seal.js";
import { solver } from "./solver.js";
import { local } from "./state.js";

/** @type {GamePage<Dits | Puzzle>} */
export default {
  styles: ["boards.css", "screen.css", "review.css", "party.css", "puzzle.css", "solver.css"],
  art,
  load: () => addScreen("solver", solver),
  screen(view, game) {
    if ("party" in game)
      return partyScreen(view, /** @type {Party} */ (/** @type {Game} */ (game)));
    return "puzzle" in game ? puzzleScreen(view, game) : ditsScreen(view, game);
  },
  review: (game, found) => review(game, /** @type {DitsReview} */ (found)),
  sheet(name, game) {
    if (name === "give-up") return givingUpSheet();
    return name === "seal" && "seal" in game ? { title: "The seal", body: sealSheet(game) } : null;
  },
  preferences: (_view, game) => "seal" in game && game.seal && sheetLink("Fair play?", "seal"),
  spoken: { "seal-hash": "see Fair play." }, // too long to sit through
  onView(view, game, before) {
    const heard = before?.game?.news_count ?? game.news_count;
    const roundClosed = game.news_count > heard && game.events.at(-1)?.kind === "score";
    if (roundClosed && !view.you) play("reveal"); // a player hears their turn instead
    if (!before) local.notepad = false;
    if (!before || !sameQuestion(before, view)) local.mending = null;
  },
};

function art() {
  const rows = [
    { guess: "1238", dits: 2, dats: 0 },
    { guess: "8923", dits: 2, dats: 1 },
    { guess: "9803", dits: 0, dats: 4 },
  ];
  return rows.map((row) =>
    h("div.try", { class: row.dats === 4 && "hit" }, digitTiles(row.guess), scoreBadges(row)),
  );
}
