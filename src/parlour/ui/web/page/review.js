// A finished game, looked back on.

import { h } from "./dom.js";
import { app, update } from "./state.js";
import { button, takeFocus } from "./widgets.js";

/** @param {GamePage} page @param {Game} game */
export function reviewScreen(page, game) {
  const { review } = app;
  const mounted = (/** @type {HTMLElement} */ heading) => {
    scrollTo(0, 0);
    takeFocus(heading);
  };
  return h(
    "main.review",
    { key: "review" },
    h(
      "div.verdict",
      null,
      h("p.eyebrow", null, "Review"),
      h("h2", { tabindex: -1, mounted }, game.verdict.at(-1)),
    ),
    !review
      ? h("p.waiting", { role: "status" }, "The coach is going through the game…")
      : page.review(game, review),
    button("", "Back to the result", () => update({ reviewing: false })),
  );
}
