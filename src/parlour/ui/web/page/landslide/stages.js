// What the dock shows in each phase of a turn.

import { ending, hintButton, sidelines, waitingFor } from "../dock.js";
import { h } from "../dom.js";
import { answer, send } from "../session.js";
import { app, jotting } from "../state.js";
import { choice, figure, icon, mark, nameOf, submitting, takeFocus, unseen } from "../widgets.js";
import { bidding } from "./bidding.js";
import { stateOf } from "./map.js";
import { revealedBids } from "./reveal.js";
import { local } from "./state.js";

const GLANCE = 300; // ms for which a key that was typed ahead cannot end a pause

/** The state that the host is about to put up: the largest, until they tap another. @param {Landslide} game */
export function selection(game) {
  return jotting("state", game.turn, game.choices[0]);
}

/** @param {View} view @param {Landslide} game */
export function stage(view, game) {
  const question = view.you?.question;
  if (game.over && !local.finale) return ending(view, game, standings(game, view.you?.seat));
  if (question?.ask === "bid")
    return bidding(view, game, question.number, stateHeading(game.state ?? ""));
  if (question?.ask === "choose") return choosing(view, game);
  return h(
    "div.stage",
    { key: `${game.turn} ${game.phase}` },
    watching(view, game),
    sidelines(view, game),
    onward(view, game),
  );
}

/** @param {View} view @param {Landslide} game @returns {Child} */
function watching(view, game) {
  const host = nameOf(game, game.host);
  const mine = view.you?.seat === game.host;
  switch (game.phase) {
    case "start":
      return h("div.middle", null, h("h2", null, "Drawing lots…"));
    case "lot":
      return h(
        "div.middle",
        null,
        h("p.goal", null, app.hello.games[game.name].in_brief),
        h("p.eyebrow", null, "By lot"),
        h("h2.tinted", null, mine ? "You go first" : [host, " goes first"]),
        h(
          "ul.cast",
          null,
          game.introductions.map((text) => h("li", null, text)),
        ),
        game.held &&
          h(
            "p",
            null,
            `${game.battlegrounds?.length} states are in play. `,
            h("b", null, stateLabel(game.held), " is held for last."),
          ),
      );
    case "award":
      return h(
        "div.middle",
        null,
        h("p.eyebrow", null, "Award"),
        h("p.windfall.tinted", null, `+${figure(game.award)}`),
        h("h2", null, "popular votes for ", mine ? "you" : host),
      );
    case "choose":
      return [
        h("div.heading", null, h("h2.tinted", null, `Election in the ${game.region}`)),
        h(
          "ul.ballot",
          { tabindex: 0, "aria-label": "Open states" },
          game.choices.map((code) => h("li", null, stateLabel(code))),
        ),
        waitingFor(view, game),
      ];
    case "bid":
      return [
        h("div.heading", null, stateHeading(game.state ?? "")),
        envelopes(view, game),
        waitingFor(view, game),
      ];
    default:
      return [
        h("div.heading", null, stateHeading(game.elections.at(-1)?.state ?? "")),
        revealedBids(game),
      ];
  }
}

/** @param {string} code */
function stateHeading(code) {
  const { name, electors } = stateOf(code);
  return h("h2.state", null, h("span.worth", null, electors, unseen(" electoral votes: ")), name);
}

/** @param {string} code */
function stateLabel(code) {
  const { name, electors } = stateOf(code);
  return [h("span", null, name), " ", h("b", null, `(${electors})`)];
}

/** @param {View} view @param {Landslide} game */
function choosing(view, game) {
  const selected = selection(game);
  return h(
    "form.stage.picking",
    {
      key: `${game.turn} choosing`,
      onsubmit: submitting(() => answer(selected.value)),
      // The arrow keys move among the states from here, and Enter submits.
      mounted: (/** @type {HTMLElement} */ form) =>
        takeFocus(/** @type {HTMLElement} */ (form.querySelector(":checked"))),
    },
    h("div.heading", null, h("h2.tinted", null, `${game.region}: pick a state`), hintButton(view)),
    choice(
      "Pick a state",
      game.choices.map((code) => [code, stateLabel(code)]),
      selected.value,
      selected.write,
      "ballot",
    ),
    h("button.button.primary", null, `Open bids for ${stateOf(selected.value).name}`),
  );
}

/** @param {View} view @param {Landslide} game */
function envelopes(view, game) {
  const own = view.you?.secret;
  const envelope = (/** @type {boolean} */ sealed, /** @type {number} */ seat) =>
    h(
      "li",
      { class: [`seat-${seat}`, sealed && "sealed"] },
      h(
        "span.envelope",
        null,
        h(
          "svg",
          { viewBox: "0 0 60 40", "aria-hidden": true },
          h("path", { d: "M1 2l29 21L59 2" }),
        ),
        sealed ? mark(game, seat) : icon("dots"),
      ),
      nameOf(game, seat),
      unseen(sealed ? " has sealed a bid" : " is still to bid"),
    );
  const broke = game.purses[view.you?.seat ?? -1] === 0;
  return h(
    "div.middle",
    null,
    h("ul.envelopes", null, game.sealed.map(envelope)),
    typeof own === "number" &&
      h(
        "p.own-bid",
        null,
        broke ? "Your purse is empty, so you bid " : "Your sealed bid: ",
        h("b", null, figure(own)),
      ),
  );
}

/** The button that cuts a pause short. @param {View} view @param {Landslide} game */
function onward({ you }, { pause, players, phase }) {
  if (!pause || phase === "choose") return null;
  const timer = h("span.timer", { style: { "animation-duration": `${pause.seconds}s` } });
  if (!you || you.seat === null || players[you.seat].level)
    return h("div.timer-track", null, timer);
  const ready = pause.ready.includes(you.seat);
  const faceDown = Boolean(local.held);
  const next = () => ready || faceDown || send({ type: "next", pause: pause.number });
  const mounted = (/** @type {HTMLElement} */ element) => {
    shownAt = performance.now();
    takeFocus(element);
  };
  return h(
    "button.button.onward",
    { type: "button", onclick: next, mounted, "aria-disabled": faceDown },
    timer,
    h("span", null, ready ? "Waiting for the others…" : "Continue"),
  );
}

let shownAt = 0;

/** Any key presses Continue (rule L4), unless another control has the focus. @param {KeyboardEvent} event */
export function goOnByKey(event) {
  const button = document.querySelector(".onward");
  const { key, target } = event;
  if (!(button instanceof HTMLElement) || (target !== button && target !== document.body)) return;
  if (event.ctrlKey || event.metaKey || event.altKey || (key.length > 1 && key !== "Enter")) return;
  event.preventDefault();
  if (!event.repeat && performance.now() - shownAt > GLANCE) button.click();
}

/** @param {Landslide} game @param {number | null | undefined} own */
function standings(game, own) {
  const seat = own ?? game.winner ?? 0;
  const won = game.elections.filter(({ winner }) => winner === seat).length;
  const who = seat === own ? "You" : nameOf(game, seat);
  return [
    h("p.aside", null, `In the last election, ${game.outcome.at(-1)}`),
    h(
      "p.facts",
      null,
      h(
        "span.tag",
        null,
        h("span", null, who, ` won ${won} of ${game.elections.length} elections`),
      ),
      h("span.tag", null, `${game.turn} turns`),
    ),
  ];
}
