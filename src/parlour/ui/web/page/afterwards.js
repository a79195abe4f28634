// After a game: what it has come to, where to go next, and the result to share.

import { today } from "./days.js";
import { h } from "./dom.js";
import { go } from "./places.js";
import { lookup, pending } from "./screens.js";
import { sendOnce } from "./session.js";
import { app, update } from "./state.js";
import { button, icon } from "./widgets.js";

const result = lookup();
const shared = lookup();

/** @param {View} view @param {View | null} before */
export function followResult({ game, you }, before) {
  if (game?.over && you?.game && !(before?.game?.over && app.online)) {
    result.ask({ type: "result", game: you.game, today: today() });
  }
}

/** The streak, or how a challenge compares. @param {View} view */
export function aftermath({ you }) {
  /** @type {string[]} */
  const lines = (you?.game && result.value?.aftermath) || [];
  return h(
    "div.aftermath",
    { role: "status" },
    lines.map((line) => h("p", null, line)),
  );
}

/** @param {View} view */
export function reviewButton({ room, you }) {
  return button("", "Review", () => go(`review/${you?.game ?? `room-${room.code}`}`));
}

/** @param {View} view */
export function soloButtons(view) {
  const { room, you } = view;
  const again = (/** @type {string} */ look, /** @type {string} */ label) =>
    button(look, label, () => sendOnce({ type: "start" }), { "aria-disabled": app.busy });
  const share = (/** @type {string} */ look) => you?.game && shareButton(look, you.game);
  if (room.occasion) {
    return [
      h("div.pair", null, reviewButton(view), share("primary")),
      h(
        "div.pair",
        null,
        again("quiet small", "Play another"),
        h("a.button.quiet.small", { href: "#" }, "Front page"),
      ),
    ];
  }
  return [
    h("div.pair", null, reviewButton(view), again("primary", "Play again")),
    h(
      "div.pair",
      null,
      button("quiet small", "Change the game", () => sendOnce({ type: "lobby" })),
      result.value?.can_share && share("quiet small"),
    ),
  ];
}

/** @param {string} look @param {string} game */
export function shareButton(look, game) {
  return button(`${look} sharing`, [icon("share"), "Share result"], () => {
    update({ sheet: "share", note: null, copied: false });
    shared.ask({ type: "share", game });
  });
}

/** @returns {Sheet} */
export function shareSheet() {
  const text = shared.value?.text;
  const body = !text
    ? pending(shared, "The coach is weighing skill and luck…")
    : [
        h("pre.shared", null, text),
        h(
          "div.pair",
          null,
          navigator.share !== undefined &&
            button("", "Send…", () => navigator.share({ text }).catch(() => {})),
          button("primary", app.copied ? [icon("tick"), "Copied"] : "Copy", copy),
        ),
        h("p.aside", null, "It gives no answer away."),
      ];
  return { title: "Your result", body };
}

/** Over plain HTTP, the only way to copy is to select the text. If that fails, it stays selected. */
function copy() {
  getSelection()?.selectAllChildren(/** @type {Element} */ (document.querySelector(".shared")));
  const copied = document.execCommand("copy");
  if (copied) getSelection()?.removeAllRanges();
  update({ copied });
  setTimeout(() => update({ copied: false }), 2_000);
}
