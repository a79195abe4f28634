// The time left for a move, in a room that plays to a clock.

import { h } from "./dom.js";
import { update } from "./state.js";

const HURRY = 5; // seconds

/** When each view came, since it tells only the time that was left then. @type {WeakMap<View, number>} */
const arrivals = new WeakMap();
let tick = 0;

/** Your own clock or, while you wait, the one that will run out first. @param {View} view */
export function clock(view) {
  const { left = [] } = view.game?.clock ?? {};
  const running = left.filter((seconds) => seconds !== null);
  if (running.length === 0) return null;
  if (!arrivals.has(view)) arrivals.set(view, performance.now());
  const own = left[view.you?.seat ?? -1] ?? null;
  const passed = (performance.now() - (arrivals.get(view) ?? 0)) / 1000;
  const exact = Math.max(0, (own ?? Math.min(...running)) - passed);
  clearTimeout(tick);
  if (exact) tick = setTimeout(update, 1000 * (exact % 1) + 10);
  return h(
    "p.clock",
    { role: "timer", class: own !== null && (exact <= HURRY ? "hurry" : "own") },
    `${Math.ceil(exact)} s left`,
  );
}
