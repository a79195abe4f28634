// This browser's games, and the dailies of past days.

import { dateOf, dayOf, shortDay, spelt, today, when } from "./days.js";
import { h } from "./dom.js";
import { rename } from "./places.js";
import { addScreen, lookup, pending } from "./screens.js";
import { hasSeatIn, send } from "./session.js";
import { app, update } from "./state.js";
import { button, capital, icon, key, listed, unseen } from "./widgets.js";

const past = lookup();
const days = lookup();
export const DAY_STATES = { done: "played", late: "played later", begun: "unfinished" };

addScreen("history", {
  title: "Your games",
  open: () => past.ask({ type: "history" }),
  draw() {
    const found = past.value;
    if (!found) return pending(past);
    if (found.games.length === 0) return nothingYet("Your games will be listed here.");
    const older = async () => {
      const reply = await send({ type: "history", skip: found.games.length });
      const known = new Set(found.games.map((/** @type {Listing} */ { id }) => id));
      const fresh = reply?.games.filter((/** @type {Listing} */ { id }) => !known.has(id));
      if (reply) Object.assign(found, { games: [...found.games, ...fresh], more: reply.more });
      update();
    };
    return [
      h("ul.card.rows", null, found.games.map(gameRow)),
      found.more && button("", "Older games", older),
    ];
  },
});

/** @param {string} text */
export function nothingYet(text) {
  return h(
    "div.pending",
    null,
    h("p", null, text),
    h("a.button.primary", { href: "#" }, "Play today’s games"),
  );
}

/** @param {Occasion | null} occasion @param {string} label */
export function occasionOr(occasion, label) {
  if (!occasion) return label;
  return occasion.kind.endsWith("daily") ? `daily, ${shortDay(occasion.key)}` : occasion.kind;
}

/** @param {Listing} listing */
export function gameRow(listing) {
  const { id, room, finished, won, state, played } = listing;
  const address = finished ? `review/${id}` : room && hasSeatIn(room) ? room : `play/${id}`;
  const company = listing.with.length > 0 && [", with ", h("bdi", null, listed(listing.with))];
  return row(
    address,
    h("span.badge", { class: won && "won" }, icon(won ? "star" : finished ? "tick" : "play")),
    [
      app.hello.games[listing.game].title,
      h("span.kind", null, " · ", occasionOr(listing.occasion, listing.label), company),
    ],
    capital(state),
    h("time", { datetime: played }, when(played)),
  );
}

/** A line of a list that leads somewhere. @param {string} address @param {...Child} parts */
export function row(address, ...parts) {
  const [badge, title, detail, end] = parts;
  return h(
    "li",
    { key: address },
    h(
      "a.row",
      { href: `#${address}` },
      badge,
      h("span.what", null, h("b", null, title), h("small", null, detail)),
      end ?? icon("next"),
    ),
  );
}

addScreen("days", {
  title: "Past days",
  open: ([game = ""]) => days.ask({ type: "days", game, today: today() }),
  draw([game, asked = ""]) {
    if (!days.value) return pending(days);
    const { first, streak } = days.value;
    const real = /^\d{4}-(0[1-9]|1[0-2])$/.test(asked);
    const month = real ? asked : today().slice(0, 7);
    const start = dateOf(`${month}-01`);
    /** @param {"back" | "next"} way @param {string} label @param {number} daysLater */
    const turn = (way, label, daysLater) => {
      const to = dayOf(dateOf(`${month}-01`, daysLater));
      const idle = to < first || `${to.slice(0, 7)}-01` > today();
      const show = () => {
        if (!idle) rename(`days/${game}/${to.slice(0, 7)}`);
        update();
      };
      return key(icon(way), show, { "aria-label": label, "aria-disabled": idle });
    };
    return [
      h("div.verdict", null, h("h2", null, app.hello.games[game].title), capital(streak)),
      h(
        "section.card.calendar",
        null,
        h(
          "div.month",
          null,
          turn("back", "Earlier month", -1),
          h("h3", { "aria-live": "polite" }, spelt(start, { month: "long", year: "numeric" })),
          turn("next", "Later month", 31),
        ),
        calendar(game, month, (start.getDay() + 6) % 7),
      ),
      h(
        "p.aside",
        null,
        "Pick any day. A past day is counted apart, and leaves your streak as it is.",
      ),
    ];
  },
});

/** @param {string} game @param {string} month @param {number} blanks before its first day */
function calendar(game, month, blanks) {
  const all = Array.from({ length: 31 }, (_, n) => dayOf(dateOf(`${month}-01`, n)));
  const cell = (/** @type {string} */ day, /** @type {number} */ index) => {
    /** @type {keyof typeof DAY_STATES | undefined} */
    const state = days.value?.days[day];
    const style = { "grid-column-start": index ? null : blanks + 1 };
    if (day > today() && !state) return h("span.day", { key: day, style }, index + 1);
    return h(
      "a.day",
      { key: day, style, href: `#daily/${game}/${day}`, class: [state, day === today() && "now"] },
      index + 1,
      state && icon(state === "begun" ? "dots" : "tick"),
      unseen(` ${spelt(dateOf(day), { month: "long" })}${state ? `, ${DAY_STATES[state]}` : ""}`),
    );
  };
  return h(
    "div.days",
    null,
    [..."MTWTFSS"].map((letter) => h("small", { "aria-hidden": true }, letter)),
    all.filter((day) => day.startsWith(month)).map(cell),
  );
}
