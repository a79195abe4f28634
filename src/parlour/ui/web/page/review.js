// A finished game, looked back on: the frame around each game's own review.

import { shareButton } from "./afterwards.js";
import { h } from "./dom.js";
import { pageOf } from "./games.js";
import { goInstead } from "./places.js";
import { addScreen, lookup, pending } from "./screens.js";
import { roomAddress } from "./session.js";
import { app } from "./state.js";
import { icon } from "./widgets.js";

export const study = lookup();

/** An onlooker has no history, so theirs is `room-CODE`: the game of the room that they are in. */
export const gameOf = (/** @type {string} */ id) => (id.startsWith("room-") ? undefined : id);

let studied = "";

/** @param {string} id */
export async function openStudy(id) {
  const game = gameOf(id);
  if (!game && !roomAddress()) return void goInstead(id.replace("room-", ""));
  const key = `${id} ${game ? "" : app.live?.room.round}`;
  if (key === studied && study.value) return study.value;
  [studied, study.value] = [key, null];
  return study.ask({ type: "study", game });
}

addScreen("review", {
  title: "Review",
  whole: true,
  keepsRoom: true,
  parent: () => "history",
  open: ([id = ""]) => openStudy(id),
  draw: ([id = ""]) => h("main.review", { key: "review" }, newGameNotice(id), contents(id)),
});

/** @param {string} id */
function contents(id) {
  const found = /** @type {Study | null} */ (study.value);
  const game = found?.view.game;
  if (!found || !game) return pending(study, "The coach is going through the game…");
  return [
    h(
      "div.verdict",
      null,
      h(
        "div",
        null,
        h("p.eyebrow", null, `${app.hello.games[game.name].title} · ${found.label}`),
        h("h2", null, game.verdict.at(-1)),
      ),
      h(
        "div.pair",
        null,
        h("a.button", { href: `#replay/${id}` }, icon("play"), "Replay"),
        found.can_share && shareButton("", id),
      ),
    ),
    found.mistakes.length > 0 && secondTries(id, found.mistakes),
    pageOf(game)?.review(game, found),
  ];
}

/** @param {string} id @param {string[]} mistakes */
function secondTries(id, mistakes) {
  const row = (/** @type {string} */ summary, /** @type {number} */ index) =>
    h(
      "li",
      null,
      h("p", { id: `mistake-${index}` }, summary),
      h(
        "a.button.small",
        { href: `#retry/${id}/${index}`, "aria-describedby": `mistake-${index}` },
        "Try again",
      ),
    );
  return h(
    "section.card.second-tries",
    null,
    h("h3", null, "Could you do better?"),
    h("ul", null, mistakes.map(row)),
  );
}

/** A rematch pulls nobody out of a review, so they are told of it. @param {string} id */
export function newGameNotice(id) {
  const { live } = app;
  const begun = live?.game && !live.game.over && live.you?.game !== id;
  return (
    begun &&
    h(
      "div.advice.new-game",
      { role: "status" },
      h("p", null, live.you?.question ? "It is your turn in a new game." : "A new game has begun."),
      h("a.button.small", { href: `#${roomAddress()}` }, "Go to it"),
    )
  );
}
