// The front page, and the door of a room that a link leads to.

import { h } from "./dom.js";
import { games } from "./games.js";
import { joinRoom } from "./joining.js";
import { hasSeatIn, readPlace, route, sendOnce } from "./session.js";
import { app, kept, seats, update } from "./state.js";
import {
  button,
  capital,
  icon,
  iconButton,
  noteAt,
  submitting,
  takeFocus,
  typing,
} from "./widgets.js";

export function homeScreen() {
  return h(
    "main.home",
    { key: "home" },
    h(
      "header.masthead",
      null,
      h(
        "div",
        null,
        h("h1.wordmark", null, "Parlour"),
        h("p", null, "Two games of secrets and nerve."),
      ),
      h("div.you", null, nameField(false), noteAt("name")),
    ),
    noteAt("home"),
    yourRooms(),
    h("div.games", null, games().map(gameCard)),
    h(
      "form.card.joining",
      {
        onsubmit: submitting(() => join(readPlace(app.code).code, "code")),
        "aria-label": "Join a room",
      },
      h(
        "label.field",
        null,
        h("span", null, "Have a room code?"),
        h("input.code-field", {
          value: app.code,
          oninput: typing((code) => update({ code, note: null })),
          placeholder: "·····",
          maxlength: 200,
          required: true,
          autocapitalize: "characters",
          autocomplete: "off",
          spellcheck: "false",
        }),
      ),
      h("button.button.primary", null, "Join"),
      watchButton(readPlace(app.code).code, "code"),
      noteAt("code"),
    ),
  );
}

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

/** @param {boolean} focused */
function nameField(focused) {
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
    }),
  );
}

function hasName() {
  if (app.name.trim()) return true;
  update({ note: { text: "First, a name for your friends to see.", at: "name" } });
  document.getElementById("name")?.focus();
  return false;
}

/** @param {string} code @param {string} at */
function join(code, at) {
  app.company = true;
  if (hasSeatIn(code)) location.hash = code;
  else if (hasName()) joinRoom(code, app.name, at);
}

/** @param {string} code @param {string} at */
function watchButton(code, at) {
  const watch = () =>
    code
      ? sendOnce({ type: "watch", room: code }, at)
      : update({ note: { text: "Type the code of the room to watch.", at } });
  return button("quiet", [icon("screen"), "Watch on this screen"], watch);
}

function yourRooms() {
  const links = seats()
    .slice(0, 3)
    .map(({ code, game }) =>
      h(
        "a.button",
        { key: code, href: `#${code}` },
        game && app.hello.games[game]?.title,
        h("span.tag", null, code),
      ),
    );
  return (
    links.length > 0 &&
    h("nav.rooms", { "aria-label": "Your rooms" }, h("span.eyebrow", null, "Go back to"), links)
  );
}

/** @param {About & {name: string, page: GamePage}} game */
function gameCard({ name, page, title, blurb, offers }) {
  const create = (/** @type {boolean} */ company) => {
    if (company && !hasName()) return;
    const settings = company ? offers.friends : offers.alone;
    app.company = company;
    sendOnce({ type: "create", name: app.name.trim() || "Player", settings }, "name");
  };
  return h(
    "section.card.game",
    { class: `of-${name}`, "aria-label": title },
    h("div.art", { "aria-hidden": true }, page.art()),
    h("div.about", null, h("h2", null, title), h("p", null, `${capital(blurb)}.`)),
    iconButton("help", `Rules of ${title}`, () => update({ sheet: `rules ${name}` })),
    h(
      "div.pair",
      null,
      button("primary", "Play alone", () => create(false)),
      button("", "With friends", () => create(true)),
    ),
  );
}
