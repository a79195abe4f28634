// A room between games: who is here, what they will play, and Start.

import { h } from "./dom.js";
import { invitation } from "./invite.js";
import { send, sendOnce } from "./session.js";
import { app } from "./state.js";
import { button, capital, choice, icon, iconButton, toggle, typing } from "./widgets.js";

/** @param {View} view */
export function lobbyScreen(view) {
  const { room, you } = view;
  const owning = you?.id === room.owner;
  const owner = room.members.find((member) => member.id === room.owner);
  const invite = h(
    "section.card.invite",
    { key: "invite", "aria-label": "Invitation" },
    invitation(view),
  );
  const solo = room.settings.game === "dits" && room.settings.mode !== "two-player";
  return h(
    "main.lobby",
    {
      key: "lobby",
      class: [!owning && "guest", !app.company && "alone"],
      mounted: () => scrollTo(0, 0),
    },
    h(
      "div.columns",
      null,
      app.company && invite,
      playersCard(view, owning, solo),
      owning ? settingsCard(room) : summaryCard(room.settings),
      !app.company && invite,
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

/** @param {Loose} changes */
function configure(changes) {
  return send({ type: "configure", settings: { ...app.view?.room.settings, ...changes } });
}

/** @param {View} view @param {Member} member */
export function memberTags(view, member) {
  return [
    member.id === view.you?.id && h("span.tag", null, "you"),
    member.id === view.room.owner && h("span.tag", null, "owner"),
    !member.present && h("span.tag.away", null, "away"),
  ];
}

/** @param {View} view @param {boolean} owning @param {boolean} solo */
function playersCard(view, owning, solo) {
  const { members, settings, locked } = view.room;
  const computers =
    settings.game === "landslide" ? settings.computers : solo ? [settings.level] : [];
  const most = settings.game === "landslide" ? app.hello.most_players : 2;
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
          h(
            "span.mark",
            { class: `seat-${seat}`, "aria-hidden": true },
            [...member.name][0].toUpperCase(),
          ),
          h("span.who", null, h("bdi", null, member.name), memberTags(view, member)),
          owning &&
            member.id !== view.you?.id &&
            iconButton("close", `Remove ${member.name}`, () =>
              send({ type: "remove", member: member.id }),
            ),
        ),
      ),
      computers.map((level, index) =>
        computerRow(settings, level, index, members.length + index, owning),
      ),
      free > 0 &&
        h(
          "li.vacant",
          { key: "vacant" },
          h("span.mark", { "aria-hidden": true }),
          h("span.who", null, free === 1 ? "One seat free" : `${free} seats free`),
          owning &&
            settings.game === "landslide" &&
            button(
              "small",
              [icon("plus"), "Computer"],
              () => configure({ computers: [...computers, computers.at(-1) ?? "normal"] }),
              { "aria-label": "Add a computer" },
            ),
        ),
    ),
    owning && !solo && lockToggle(locked),
  );
}

/** @param {boolean} locked */
export function lockToggle(locked) {
  return toggle("Lock the room", "Nobody else can take a seat.", locked, (on) =>
    send({ type: "lock", locked: on }),
  );
}

/** @param {Settings} settings @param {Level} level @param {number} index @param {number} seat @param {boolean} owning */
function computerRow(settings, level, index, seat, owning) {
  const playing = settings.game === "landslide" || settings.mode !== "passive";
  const replaceWith = (/** @type {string[]} */ ...levels) =>
    configure(
      settings.game === "dits"
        ? { level: levels[0] }
        : { computers: settings.computers.flatMap((one, at) => (at === index ? levels : [one])) },
    );
  const levels = Object.keys(app.hello.levels).map((name) =>
    h("option", { value: name }, capital(name)),
  );
  return h(
    "li",
    { key: `computer ${index}` },
    h("span.mark.machine", { class: `seat-${seat}`, "aria-hidden": true }, "C"),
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
      settings.game === "landslide" &&
      iconButton("close", `Remove computer ${index + 1}`, () => replaceWith()),
  );
}

/** @param {Room} room */
function settingsCard({ settings, members }) {
  const { games } = app.hello;
  const switchTo = (/** @type {GameName} */ game) => {
    const alone = members.length === 1 && !app.company;
    const usual =
      game === "dits"
        ? { mode: alone ? "one-on-one" : "two-player" }
        : { computers: alone ? ["normal", "normal"] : [] };
    send({ type: "configure", settings: { game, hints: settings.hints, ...usual } });
  };
  const names = /** @type {GameName[]} */ (["landslide", "dits"]);
  return h(
    "section.card.settings",
    null,
    choice(
      "Game",
      names.map((name) => [name, games[name].title]),
      settings.game,
      switchTo,
    ),
    settings.game === "dits"
      ? ditsSettings(settings)
      : choice(
          "Electoral map",
          Object.keys(app.hello.electors).map((year) => [Number(year), year]),
          settings.census,
          (census) => configure({ census }),
        ),
    toggle("Allow hints", "Anyone may ask the coach on their turn.", settings.hints, (hints) =>
      configure({ hints }),
    ),
  );
}

/** @param {DitsSettings} settings */
function ditsSettings(settings) {
  const { mode, digits, equal_turns, in_my_head } = settings;
  const racing = (/** @type {string} */ name) => name === "one-on-one" || name === "two-player";
  const setMode = (/** @type {string} */ name) =>
    configure({
      mode: name,
      level: name === "active" ? "expert" : mode === "active" ? "normal" : settings.level,
      equal_turns: equal_turns && racing(name),
      in_my_head: false,
    });
  const modes = Object.entries(app.hello.modes);
  return [
    choice(
      "Way to play",
      modes.map(([name, blurb]) => [
        name,
        [h("b", null, capital(name)), h("small", null, capital(blurb))],
      ]),
      mode,
      setMode,
      "tiles",
    ),
    choice(
      "Digits",
      [3, 4, 5].map((length) => [length, length]),
      digits,
      (length) => configure({ digits: length }),
    ),
    racing(mode) &&
      toggle("Equal turns", "The second player gets a last reply.", equal_turns, (on) =>
        configure({ equal_turns: on }),
      ),
    mode === "active" &&
      toggle("In my head", "Keep your number to yourself, and give the scores.", in_my_head, (on) =>
        configure({ in_my_head: on }),
      ),
  ];
}

/** What a guest sees in place of the controls. @param {Settings} settings */
function summaryCard(settings) {
  const { title, rules } = app.hello.games[settings.game];
  const facts =
    settings.game === "dits"
      ? [capital(settings.mode), `${settings.digits} digits`, settings.equal_turns && "Equal turns"]
      : [`${settings.census} map`];
  return h(
    "section.card.summary",
    null,
    h("h2", null, `How to play ${title}`),
    h(
      "p.facts",
      null,
      [...facts, settings.hints ? "Hints allowed" : "No hints"].map(
        (fact) => fact && h("span.tag", null, fact),
      ),
    ),
    h(
      "ol.rules",
      null,
      rules.map((rule) => h("li", null, rule)),
    ),
  );
}
