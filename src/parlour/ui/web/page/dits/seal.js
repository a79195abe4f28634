// The proof that the computer kept to its number.

import { h } from "../dom.js";

/** @param {Dits} game */
export function sealSheet(game) {
  return [
    h(
      "p",
      null,
      "The computer sealed its number before the first guess. This is the seal, a SHA-256 hash:",
    ),
    h("p.hash", null, game.seal),
    h(
      "p",
      null,
      game.seal_check
        ? "This command makes the same seal from the number and its salt:"
        : "It opens at the end, so you can check that the number never changed.",
    ),
    game.seal_check && h("p.hash", null, game.seal_check),
  ];
}
