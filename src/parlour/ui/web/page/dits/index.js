// Dits and Dats, as the page finds it.

import { h } from "../dom.js";
import { sameQuestion } from "../session.js";
import { digitTiles, scoreBadges } from "./boards.js";
import { review } from "./review.js";
import { ditsScreen } from "./screen.js";
import { sealSheet } from "./seal.js";
import { local } from "./state.js";

/** @type {GamePage<Dits>} */
export default {
  place: 2,
  styles: ["screen.css", "review.css"],
  art,
  screen: ditsScreen,
  review: (game, found) => review(game, /** @type {DitsReview} */ (found)),
  sheet: (name, game) => (name === "seal" ? { title: "The seal", body: sealSheet(game) } : null),
  spoken: { "seal-hash": "see Fair play." }, // too long to sit through
  onView(view, _game, before) {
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
