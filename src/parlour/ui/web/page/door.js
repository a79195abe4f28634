// Where a friend's link leads: the door of a room, or of a challenge.

import { h } from "./dom.js";
import { games } from "./games.js";
import { joinRoom } from "./joining.js";
import { go, goInstead } from "./places.js";
import { addScreen, lookup, pending } from "./screens.js";
import { hasSeatIn, route, sendOnce } from "./session.js";
import { app, kept, update } from "./state.js";
import { button, capital, icon, noteAt, submitting, takeFocus, typing } from "./widgets.js";

const challenge = lookup();

addScreen("challenge", {
  title: "A challenge",
  open: (parts) => challenge.ask({ type: "preview", code: parts.join("").slice(0, 200) }),
  draw() {
    if (!challenge.value) return pending(challenge);
    const { code, game, label, feat, attempt } = challenge.value;
    const about = games().find(({ name }) => name === game);
    return h(
      "section.card.gauntlet",
      null,
      h("p.eyebrow", null, `${about?.title} · ${label}`),
      h("h2", null, feat),
      h(
        "p",
        null,
        attempt
          ? "You have taken this challenge up already, and it counts once."
          : `You get the very same game: ${about?.blurb}. Can you do better?`,
      ),
      !attempt && h("p.aside", null, capital(about?.in_brief ?? "")),
      button("primary large", attempt ? "Open your game" : "Take the challenge", () =>
        goInstead(`accept/${code}`),
      ),
    );
  },
});

/** @param {string} code */
export function doorScreen(code) {
  return h(
    "main.door",
    { key: "door" },
    h("a.wordmark", { href: "#" }, "Parlour"),
    h(
      "form.card",
      { onsubmit: submitting(() => join(route().code, "name")) },
      h("h1", null, h("span.eyebrow", null, "You are invited to room"), codeTiles(code)),
      nameField(true),
      noteAt("name"),
      h("button.button.primary", null, "Join"),
      watchButton(code, "name"),
    ),
  );
}

/** @param {string} code */
export function codeTiles(code) {
  const letters = [...code].map((letter) => h("span", null, letter));
  return h("span.code", { role: "img", "aria-label": [...code].join(" ") }, letters);
}

/** @param {boolean} focused @param {Loose} [props] */
export function nameField(focused, props) {
  return h(
    "label.field",
    null,
    h("span", null, "Your name"),
    h("input", {
      id: "name",
      value: app.name,
      oninput: typing((name) => {
        kept.set("name", name);
        update({ name, note: null });
      }),
      maxlength: 64,
      autocomplete: "nickname",
      mounted: focused && takeFocus,
      ...props,
    }),
  );
}

/** @param {string} game @param {string} at */
export function openRoom(game, at) {
  const settings = app.hello.games[game].offers.friends;
  return sendOnce({ type: "create", name: app.name, settings }, at);
}

/** For someone who opens a room before they have given a name. @param {string} game @returns {Sheet} */
export function nameSheet(game) {
  const open = async () => (await openRoom(game, "sheet")) && update({ sheet: null });
  const body = h(
    "form.naming",
    { onsubmit: submitting(open) },
    nameField(false, { id: null, autofocus: true, required: true }),
    h("button.button.primary", null, "Open a room"),
  );
  return { title: "First, a name for your friends to see", body };
}

function hasName() {
  if (app.name.trim()) return true;
  update({ note: { text: "First, a name for your friends to see.", at: "name" } });
  document.getElementById("name")?.focus();
  return false;
}

/** @param {string} code @param {string} at */
export function join(code, at) {
  if (hasSeatIn(code)) go(code);
  else if (hasName()) joinRoom(code, app.name, at);
}

/** @param {string} code @param {string} at */
export function watchButton(code, at) {
  const watch = () =>
    code
      ? sendOnce({ type: "watch", room: code }, at)
      : update({ note: { text: "Type the code of the room to watch.", at } });
  return button("quiet", [icon("screen"), "Watch on this screen"], watch);
}
