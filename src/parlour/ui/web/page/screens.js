// The screens outside a room, each under the first word of its address.

import { h } from "./dom.js";
import { goBack, here } from "./places.js";
import { app, update } from "./state.js";
import { request } from "./transport.js";
import { iconButton, takeFocus } from "./widgets.js";

/** @type {Map<string, Place>} */
const screens = new Map();

/** @param {string} name @param {Place} screen */
export function addScreen(name, screen) {
  screens.set(name, screen);
  if (app.online && here().name === name) screen.open?.(here().args);
  update();
}

export function screenHere() {
  return screens.get(here().name);
}

/** Those that have a row on the front page. */
export function extraScreens() {
  return [...screens].filter(([, { blurb }]) => blurb);
}

/** @param {Place} screen */
export function drawScreen(screen) {
  const { name, args } = here();
  const mounted = (/** @type {HTMLElement} */ heading) => {
    scrollTo(0, 0);
    if (!document.activeElement?.matches("input")) takeFocus(heading);
  };
  const drawn = screen.draw(args);
  return [
    h(
      "header.bar",
      { key: name },
      iconButton("back", "Back", leaveScreen),
      h("h1", { tabindex: -1, mounted }, screen.title),
    ),
    screen.whole ? drawn : h("main.leaf", { key: name, class: `leaf-${name}` }, drawn),
  ];
}

export function leaveScreen() {
  goBack(screenHere()?.parent?.(here().args));
}

/**
 * The reply to a request that a screen makes. It is shown only for the question that it answers,
 * and stays while the same question is asked again.
 */
export function lookup() {
  let asked = "";
  const found = {
    value: /** @type {Loose | null} */ (null),
    refusal: "",
    /** @param {Loose} message */
    async ask(message) {
      const question = JSON.stringify(message);
      if (question !== asked) found.value = null;
      [asked, found.refusal] = [question, ""];
      update();
      const reply = await request(message);
      if (question !== asked || reply.code === "offline") return null; // it is asked on reconnecting
      if (reply.type === "ok") found.value = reply;
      else [found.value, found.refusal] = [null, reply.message];
      update();
      return found.value;
    },
  };
  return found;
}

/** What stands in for a reply that has not come. @param {{refusal: string}} found */
export function pending({ refusal }, waiting = "One moment…") {
  if (!refusal) return h("p.waiting.pending", { role: "status" }, waiting);
  return h(
    "div.pending",
    null,
    h("p", { role: "alert" }, refusal),
    h("a.button", { href: "#" }, "Front page"),
  );
}
