// What the page knows of a game of Dits and Dats beyond the server's view.

import { update } from "../state.js";

export const local = {
  notepad: false,
  mending: /** @type {number | "tell" | null} */ (null),
};

/** @param {typeof local.mending} what a row, the whole number, or nothing */
export function mend(what) {
  local.mending = what;
  update({ note: null });
}
