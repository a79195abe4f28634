// Word of who has left, who plays a seat and who owns the room, shown for a few seconds.

import { h } from "./dom.js";
import { update } from "./state.js";

const SHOWN_FOR = 6_000; // ms

/** @type {{text: string}[]} */
let shown = [];

/** @param {string} text */
export function notify(text) {
  const notice = { text };
  shown = [...shown.slice(-2), notice];
  setTimeout(() => {
    shown = shown.filter((one) => one !== notice);
    update();
  }, SHOWN_FOR);
}

export function notices() {
  return shown.map(({ text }) => h("p.banner.notice", null, text));
}
