// The front page: today's dailies, the games to go back to, and all the other ways to play.

import { choicesFor } from "./alone.js";
import { dateOf, spelt, today } from "./days.js";
import { h } from "./dom.js";
import { join, nameField, openRoom, watchButton } from "./door.js";
import { games } from "./games.js";
import { DAY_STATES, gameRow, row } from "./history.js";
import { go } from "./places.js";
import { extraScreens, lookup } from "./screens.js";
import { readPlace } from "./session.js";
import { app, seats, update } from "./state.js";
import {
  button,
  capital,
  icon,
  iconButton,
  noteAt,
  submitting,
  typing,
  unseen,
} from "./widgets.js";

const LINGER = 12 * 3_600_000; // ms for which a room stays listed once its game is over
const ROOM_CODE = 12; // a code with more characters than this is a challenge's
const NO_FRIENDS =
  "To play with friends, one of you runs “parlour serve --lan” from Parlour’s Python package, " +
  "and the others join from their phones.";

/** The page is drawn without it, so that nothing waits on the server. */
const own = lookup();

export function openHome() {
  return own.ask({ type: "home", today: today() });
}

export function homeScreen() {
  const date = spelt(dateOf(today()), { weekday: "long", day: "numeric", month: "long" });
  const extras = extraScreens().map(([name, { title, blurb }]) => row(name, null, title, blurb));
  return h(
    "main.home",
    { key: "home", mounted: () => scrollTo(0, 0) },
    h(
      "header.masthead",
      null,
      h("h1.wordmark", null, "Parlour"),
      h(
        "nav",
        { "aria-label": "Your record" },
        h("a", { href: "#history" }, icon("list"), "History"),
        h("a", { href: "#progress" }, icon("chart"), "Progress"),
      ),
      h("p", null, "Two games of secrets and nerve."),
    ),
    noteAt("home"),
    h("h2.eyebrow", null, date),
    h(
      "div.dailies",
      null,
      games()
        .filter((game) => game.daily)
        .map(dailyCard),
    ),
    unfinished(),
    h("h2.eyebrow", null, "Play any time"),
    h("div.games", null, games().map(gameCard)),
    h("h2.eyebrow", null, "You and your friends"),
    friendsCard(),
    extras.length > 0 && [h("h2.eyebrow", null, "More"), h("ul.card.rows", null, extras)],
  );
}

/** @typedef {About & {name: string, page: GamePage}} Offered */

/** @param {Offered} game */
function dailyCard({ name, page, title, blurb, daily }) {
  /** @type {Daily | undefined} */
  const state = own.value?.dailies.find((/** @type {Daily} */ { game }) => game === name);
  const verb = state?.finished ? "See result" : state?.id ? "Carry on" : "Play";
  return h(
    "section.card.daily",
    { class: [`of-${name}`, state?.finished && "done"], "aria-labelledby": `daily-${name}` },
    h("div.art", { "aria-hidden": true }, page.art()),
    h(
      "div.about",
      null,
      h("h3", { id: `daily-${name}` }, daily),
      h(
        "p",
        null,
        state?.finished
          ? "Done! A new one comes tomorrow."
          : [h("b", null, title), h("br"), `${capital(blurb)}.`],
      ),
    ),
    week(name, state),
    h(
      "a.button",
      {
        href: `#daily/${name}`,
        class: !state?.finished && "primary",
        "aria-label": `${verb}: ${daily}`,
      },
      verb,
    ),
  );
}

/** The last seven days, which lead to all the others. @param {string} game @param {Daily} [daily] */
function week(game, daily) {
  const dots = Array.from({ length: 7 }, (_, index) => {
    const state = daily?.week[index];
    const day = spelt(dateOf(today(), index - 6), { weekday: "long" });
    return h("i", { class: state, title: state ? `${day}: ${DAY_STATES[state]}` : day }, day[0]);
  });
  return h(
    "a.week",
    { href: `#days/${game}` },
    h("span.dots", { "aria-hidden": true }, dots),
    h(
      "small",
      null,
      daily && daily.streak > 0 && [h("b", null, icon("flame"), `Streak ${daily.streak}`), " · "],
      h("u", null, "Past days"),
    ),
  );
}

function unfinished() {
  const onCards = own.value?.dailies.map((/** @type {Daily} */ { id }) => id) ?? [];
  /** @type {Listing[]} */
  const listings = own.value?.unfinished ?? [];
  // A room between games is in no history, and nor is a game begun before this browser had a key.
  const rooms = seats().filter(
    ({ code, ended }) =>
      !listings.some(({ room }) => room === code) && Date.now() - (ended ?? Date.now()) < LINGER,
  );
  const rows = [
    ...listings.filter(({ id }) => !onCards.includes(id)).map(gameRow),
    ...(own.value || own.refusal ? rooms : []).map(({ code, game = "" }) =>
      row(
        code,
        h("span.badge", null, icon("people")),
        app.hello.games[game]?.title ?? "A room",
        `Room ${code}`,
      ),
    ),
  ];
  return (
    rows.length > 0 && [
      h("h2.eyebrow", null, "Go back to"),
      h("ul.card.rows.rooms", null, rows),
      own.value?.more && h("a.button.quiet.small", { href: "#history" }, "All your games"),
    ]
  );
}

/** @param {Offered} game */
function gameCard({ name, title, blurb, shortcuts }) {
  const create = () =>
    app.name.trim() ? openRoom(name, "name") : update({ sheet: `name ${name}` });
  /** @param {string} what @param {string} [shortcut] */
  const choices = (what, shortcut) =>
    h(
      "p.choices",
      null,
      `${capital(choicesFor(name, shortcut)?.summary ?? "")}. `,
      h(
        "a",
        { href: `#setup/${name}${shortcut ? `/${shortcut}` : ""}` },
        "Change",
        unseen(` how you play ${what}`),
      ),
    );
  return h(
    "section.card.game",
    { "aria-label": title },
    h("div.about", null, h("h3", null, title), h("p", null, `${capital(blurb)}.`)),
    iconButton("help", `Rules of ${title}`, () => update({ sheet: `rules ${name}` })),
    h(
      "div.pair",
      null,
      button("strong", "Play alone", () => go(`new/${name}`)),
      app.hello.friends && button("", "With friends", create),
    ),
    choices(title),
    shortcuts.map((one) =>
      h(
        "div.shortcut",
        null,
        h("div", null, h("p", null, `${capital(one.blurb)}.`), choices(`a ${one.name}`, one.name)),
        button("", capital(one.name), () => go(`new/${name}/${one.name}`)),
      ),
    ),
  );
}

/** Takes whatever a friend sent: a room's code, a challenge's, or a link to either or to a daily. */
function enterCode() {
  const typed = app.code.normalize("NFKC").trim();
  const [, game, day] = typed.match(/daily (\w+) --date ([\d-]+)/i) ?? []; // shared from a terminal
  const link = game ? `daily/${game}/${day}` : typed.match(/#(daily\/\S+)/i)?.[1];
  const tail = (typed.split(/#|challenge/i).at(-1) ?? "").replace(/[^\p{L}\p{N}]/gu, "");
  if (link) go(link);
  else if (/challenge/i.test(typed) || tail.length > ROOM_CODE || !app.hello.friends) {
    go(`challenge/${tail}`);
  } else join(readPlace(typed).code, "code");
}

function friendsCard() {
  const { friends } = app.hello;
  return h(
    "div.card.friends",
    null,
    h("div.you", null, nameField(false), noteAt("name")),
    h(
      "form.joining",
      { onsubmit: submitting(enterCode), "aria-label": "Join a friend" },
      h(
        "label.field",
        null,
        h("span", null, friends ? "Have a room code? Or a challenge?" : "Have a challenge code?"),
        h("input.code-field", {
          value: app.code,
          oninput: typing((code) => update({ code, note: null })),
          placeholder: "·····",
          maxlength: 500,
          required: true,
          autocapitalize: "characters",
          autocomplete: "off",
          spellcheck: "false",
        }),
      ),
      h("button.button.strong", null, friends ? "Join" : "Open"),
      friends ? watchButton(readPlace(app.code).code, "code") : h("p.aside", null, NO_FRIENDS),
      noteAt("code"),
    ),
  );
}
