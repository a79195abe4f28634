// What the page knows of a game of Landslide! beyond the server's view.

import { update } from "../state.js";

export const local = {
  atlas: /** @type {Atlas | null} */ (null),
  chances: /** @type {number[] | null} */ (null),
  /** The game as it stood before the bids that are being turned over. */
  held: /** @type {Landslide | null} */ (null),
  finale: false, // the deciding election is still being shown
};

/** @param {Partial<typeof local>} changes */
export function change(changes) {
  Object.assign(local, changes);
  update();
}
