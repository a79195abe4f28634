// A room between games: who is here, what they will play, and Start.

import { choicesFor } from "./alone.js";
import { h } from "./dom.js";
import { eveningScore } from "./evening.js";
import { games } from "./games.js";
import { invitation } from "./invite.js";
import { memberTags } from "./members.js";
import { send, sendOnce } from "./session.js";
import { app, update } from "./state.js";
import { button, capital, choice, icon, iconButton, ruleList, toggle, typing } from "./widgets.js";

/** @param {View} view */
export function lobbyScreen(view) {
  const { you } = view;
  const room = /** @type {Lobby} */ (view.room);
  const owning = you?.id === room.owner;
  const owner = room.members.find((member) => member.id === room.owner);
  const invite = h(
    "section.card.invite",
    { key: "invite", "aria-label": "Invitation" },
    invitation(view),
  );
  return h(
    "main.lobby",
    {
      key: "lobby",
      class: [!owning && "guest", room.solo && "alone"],
      mounted: () => scrollTo(0, 0),
    },
    h(
      "div.columns",
      null,
      !room.solo && invite,
      playersCard(view, room, owning),
      owning ? settingsCard(room) : summaryCard(room),
    ),
    h(
      "div.go",
      null,
      owning
        ? button("primary large", room.lacking ?? "Start", () => sendOnce({ type: "start" }), {
            disabled: Boolean(room.lacking),
          })
        : h("p.waiting", null, "Waiting for ", h("bdi", null, owner?.name), " to start…"),
    ),
  );
}

/** @type {Promise<unknown>} */
let changing = Promise.resolve();

/** Each change is made from the settings that the one before left. @param {(settings: Settings) => Loose} request */
function change(request) {
  changing = changing.then(() => app.view && send(request(app.view.room.settings)));
}

/** @param {Settings} offer */
function switchTo(offer) {
  change(({ hints, clock }) => ({ type: "configure", settings: { ...offer, hints, clock } }));
}

/** @param {string} option @param {Value} value */
function set(option, value) {
  change(() => ({ type: "set", option, value }));
}

/** @param {(levels: string[]) => string[]} edit */
function setComputers(edit) {
  change(({ computers }) => ({ type: "set", option: "computers", value: edit(computers) }));
}

/** @param {View} view @param {Lobby} room @param {boolean} owning */
function playersCard(view, room, owning) {
  const { members, seats, locked } = room;
  const { most, computers } = seats;
  const { crowd } = app.hello.games[room.settings.game].offers;
  const free = most - members.length - computers.length;
  return h(
    "section.card.players",
    { key: "players" },
    h("h2", null, "Players", h("small", null, `${most - free} of ${most}`)),
    h(
      "ul.people",
      null,
      members.map((member, seat) =>
        h(
          "li",
          { key: member.id },
          h("span.mark", { class: `seat-${seat}`, "aria-hidden": true }, member.mark),
          h("span.who", null, h("bdi", null, member.name), memberTags(view, member)),
          owning &&
            member.id !== view.you?.id &&
            iconButton("close", `Remove ${member.name}`, () =>
              update({ sheet: `remove ${member.id}` }),
            ),
        ),
      ),
      computers.map((_, index) => computerRow(room, index, owning)),
      free > 0 &&
        h(
          "li.vacant",
          { key: "vacant" },
          h("span.mark", { "aria-hidden": true }),
          h("span.who", null, free === 1 ? "One seat free" : `${free} seats free`),
          owning &&
            seats.free_choice &&
            button(
              "small",
              [icon("plus"), "Computer"],
              () => setComputers((levels) => [...levels, levels.at(-1) ?? "normal"]),
              { "aria-label": "Add a computer" },
            ),
        ),
    ),
    owning &&
      crowd &&
      seats.most_people === 2 &&
      button("small", "Make room for more players", () => switchTo(crowd)),
    eveningScore(room),
    owning && !room.solo && seats.most_people > 1 && lockToggle(locked),
  );
}

/** @param {boolean} locked */
export function lockToggle(locked) {
  return toggle("Lock the room", "Nobody else can take a seat.", locked, (on) =>
    send({ type: "lock", locked: on }),
  );
}

/** @param {Lobby} room @param {number} index @param {boolean} owning */
function computerRow({ members, seats }, index, owning) {
  const { level, plays: playing } = seats.computers[index];
  const seat = members.length + index;
  const replaceWith = (/** @type {string[]} */ ...others) =>
    seats.free_choice
      ? setComputers((levels) => levels.flatMap((one, at) => (at === index ? others : [one])))
      : set("level", others[0]);
  const levels = Object.keys(app.hello.levels).map((name) =>
    h("option", { value: name }, capital(name)),
  );
  return h(
    "li",
    { key: `computer ${index}` },
    h("span.mark.machine", { class: `seat-${seat}`, "aria-hidden": true }, icon("chip")),
    h(
      "span.who",
      null,
      "Computer",
      playing && !owning && h("span.tag", null, level),
      h("small", null, playing ? capital(app.hello.levels[level]) : "Keeps the secret"),
    ),
    owning &&
      playing &&
      h(
        "select",
        {
          "aria-label": `Level of computer ${index + 1}`,
          value: level,
          onchange: typing(replaceWith),
        },
        levels,
      ),
    owning &&
      seats.free_choice &&
      iconButton("close", `Remove computer ${index + 1}`, () => replaceWith()),
  );
}

/** @param {Lobby} room */
function settingsCard({ settings, members, solo, form }) {
  const pick = (/** @type {string} */ game) => {
    const { alone, friends, crowd = friends } = app.hello.games[game].offers;
    if (solo) switchTo(choicesFor(game)?.settings ?? alone);
    else switchTo(members.length > 2 ? crowd : friends);
  };
  return h(
    "section.card.settings",
    null,
    choice(
      "Game",
      games().map(({ name, title }) => [name, title]),
      settings.game,
      pick,
    ),
    form.map(control),
  );
}

/** A longer label says all that its help would. @param {string} label */
const isTerse = (label) => label.split(" ").length < 3;

/** @param {Field} field */
function control({ key, label, help, kind, value, choices }) {
  if (kind === "switch") return toggle(label, help, Boolean(value), (on) => set(key, on));
  // A number explains itself, and so takes less room.
  const tiles = choices.some((one) => one.help && typeof one.value === "string");
  const face = (/** @type {Field["choices"][0]} */ one) =>
    tiles
      ? [
          h("b", null, capital(one.label)),
          isTerse(one.label) && h("small", null, capital(one.help)),
        ]
      : capital(one.label);
  return choice(
    label,
    choices.map((one) => [one.value, face(one)]),
    /** @type {string | number} */ (value),
    (chosen) => set(key, chosen),
    tiles ? "tiles" : "segments",
  );
}

/** What a guest sees in place of the controls. @param {Lobby} room */
function summaryCard({ settings, form }) {
  const { title, rules } = app.hello.games[settings.game];
  return h(
    "section.card.summary",
    null,
    h("h2", null, `How to play ${title}`),
    h(
      "p.facts",
      null,
      form.map(({ summary }) => summary && h("span.tag", null, summary)),
    ),
    ruleList(rules),
  );
}
