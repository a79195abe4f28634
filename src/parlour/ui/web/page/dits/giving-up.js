// Giving up, once the player has said that they mean it.

import { h } from "../dom.js";
import { answer } from "../session.js";
import { app, update } from "../state.js";
import { request } from "../transport.js";
import { button } from "../widgets.js";

/** @returns {Sheet} */
export function givingUpSheet() {
  const close = () => update({ sheet: null });
  const confirm = async () => {
    const { ask, number } = app.view?.you?.question ?? {};
    close();
    // The referee queries it the first time, and this sheet has asked already.
    const first = await request({ type: "answer", ask, number, text: "give up" });
    if (first.code === "refused") answer("give up");
  };
  return {
    title: "Give up?",
    body: [
      h("p", null, "The number is shown, and the game counts as lost."),
      h("div.pair", null, button("", "Play on", close), button("primary", "Give up", confirm)),
    ],
  };
}
