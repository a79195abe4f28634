// A puzzle: the clues, and the dock in which its one number is given.

import { dock, ending } from "../dock.js";
import { h } from "../dom.js";
import { draftFor } from "../state.js";
import { capital, icon, unseen } from "../widgets.js";
import { digitTiles, scoreBadges } from "./boards.js";
import { noted, notepad } from "./notepad.js";
import { guessTools, legend, numberForm } from "./screen.js";

/** @param {View} view @param {Puzzle} game */
export function puzzleScreen(view, game) {
  const { digits } = /** @type {DitsSettings} */ (view.room.settings);
  const wrong = game.answers.at(-1);
  const broken = (!game.over && wrong?.breaks[0]) || 0;
  const look = game.over ? undefined : noted();
  const rows = game.clues.map((clue, index) =>
    h(
      "li.try",
      { key: index, class: index + 1 === broken && "broken" },
      h("span.number", null, index + 1),
      digitTiles(clue.guess, look),
      scoreBadges(clue),
      index + 1 === broken && unseen(", broken by your answer"),
    ),
  );
  return h(
    "main.table.dits.puzzle",
    { key: "puzzle", mounted: () => scrollTo(0, 0) },
    h(
      "div.boards.of-1",
      null,
      h(
        "section.board.seat-0",
        { style: { "--digits": digits } },
        h("h2.name", null, "Just one number fits", h("small", null, capital(game.puzzle))),
        h(
          "div.try.target",
          null,
          h("span.number", null, icon("lock"), unseen("The number to find:")),
          digitTiles(game.number ?? "?".repeat(digits)),
          h("small", { "aria-hidden": true }, "DITS"),
          h("small", { "aria-hidden": true }, "DATS"),
        ),
        h("ol.tries.clues", { "aria-label": "Clues" }, rows),
        broken > 0 && h("p.clash", null, wrong?.breach),
      ),
    ),
    h("div.side", null, dock(stage(view, game, digits))),
  );
}

/** @param {View} view @param {Puzzle} game @param {number} digits */
function stage(view, game, digits) {
  if (game.over) return ending(view, game, null);
  if (!view.you?.question) {
    const doing = game.clues.length > 0 ? game.news.at(-1) : "Making a puzzle…";
    return h("div.stage.brief", { key: "waiting" }, h("div.middle", null, h("h2", null, doing)));
  }
  return numberForm({
    title: "Your answer",
    tools: guessTools(view),
    verb: "Answer",
    draft: draftFor("solve", game.answers.length),
    digits,
    ready: true,
    extra: [notepad(digits), legend(game, true)],
  });
}
