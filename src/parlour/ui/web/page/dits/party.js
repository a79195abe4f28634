// A party: everyone guesses one number at once. You see your own guesses, and the others' scores.

import { dock, ending, sidelines, waitingFor } from "../dock.js";
import { h } from "../dom.js";
import { invitation } from "../invite.js";
import { app, draftFor, update } from "../state.js";
import { request } from "../transport.js";
import { icon, isAway, mark, nameOf, unseen } from "../widgets.js";
import { digitTiles, reveal, scoreBadges } from "./boards.js";
import { noted, notepad } from "./notepad.js";
import { guessTools, legend, numberForm, sheetLink } from "./screen.js";

/** @param {View} view @param {Party} game */
export function partyScreen(view, game) {
  const seat = game.over ? null : (view.you?.seat ?? null);
  const boards =
    seat === null
      ? h(
          "div.boards.everyone",
          { tabindex: 0, role: "group", "aria-label": "Boards" },
          game.guessers.map((one) => board(view, game, one, false)),
        )
      : h(
          "div.own",
          null,
          rivals(view, game, seat),
          h("div.boards.of-1", null, board(view, game, seat, true)),
        );
  return h(
    "main.table.dits.party",
    { key: "party", mounted: () => scrollTo(0, 0) },
    boards,
    h(
      "div.side",
      null,
      dock(stage(view, game)),
      !view.you && !game.over && app.invitation?.link && invitation(view),
    ),
  );
}

/** @param {View} view */
const digitsOf = (view) => /** @type {DitsSettings} */ (view.room.settings).digits;

/** @param {View} view @param {Party} game @param {number} seat */
function status(view, game, seat) {
  if (game.over) return game.winners.includes(seat) && [icon("star"), unseen(" found it")];
  if (isAway(view, seat)) return h("span.tag.away", null, "away");
  const done = game.sealed[seat];
  return h(
    "span.status",
    { class: done && "done" },
    icon(done ? "tick" : "dots"),
    unseen(done ? " has guessed" : " is thinking"),
  );
}

/** Each rival's latest score. @param {View} view @param {Party} game @param {number} own */
function rivals(view, game, own) {
  const rival = (/** @type {number} */ seat) => {
    const latest = game.boards[seat].at(-1);
    return h(
      "li",
      { class: `seat-${seat}` },
      h("span.name", null, mark(game, seat), h("span.flash", null, nameOf(game, seat))),
      h("span.try", null, latest && scoreBadges(latest), status(view, game, seat)),
    );
  };
  const seats = game.guessers.filter((seat) => seat !== own);
  return h("ul.rivals", { "aria-label": "The others' last scores" }, seats.map(rival));
}

/** @param {View} view @param {Party} game @param {number} seat @param {boolean} own */
function board(view, game, seat, own) {
  const digits = digitsOf(view);
  const { guesses = [], pending = null } = own ? /** @type {PartyYou} */ (view.you) : {};
  const hidden = !own && !game.over;
  const rows = game.boards[seat].map((attempt, index) =>
    h(
      "li.try",
      { key: index, class: attempt.dats === digits && "hit", mounted: reveal },
      h("span.number", null, index + 1),
      !hidden && digitTiles(attempt.guess ?? guesses[index], own ? noted() : undefined),
      scoreBadges(attempt),
    ),
  );
  const next =
    own &&
    h(
      "li.try",
      {
        key: `next ${game.round} ${pending}`,
        class: pending ? "unscored" : "blank",
        "aria-hidden": !pending,
        mounted: reveal,
      },
      h("span.number", null, game.round),
      digitTiles(pending ?? " ".repeat(digits)),
      h("span.dit.nil"),
      h("span.dat.nil"),
    );
  const lit = game.over ? game.winners.includes(seat) : game.awaited.includes(seat);
  return h(
    "section.board",
    {
      key: `${seat} ${hidden}`,
      class: [`seat-${seat}`, lit && "elected"],
      style: { "--digits": hidden ? 0.5 : digits },
    },
    h(
      "h2.name",
      null,
      mark(game, seat),
      h("span.flash", null, nameOf(game, seat)),
      h(
        "small",
        null,
        own ? `Round ${game.round} of ${game.most_tries}` : status(view, game, seat),
      ),
    ),
    !game.over &&
      h(
        "div.try.target",
        { "aria-hidden": true },
        h("span.number", null, own && icon("lock")),
        own && digitTiles("?".repeat(digits)),
        h("small", null, "DITS"),
        h("small", null, "DATS"),
      ),
    h(
      "ol.tries",
      { tabindex: 0, "aria-label": `Guesses of ${game.players[seat].name}` },
      rows,
      next,
    ),
  );
}

/** @param {View} view @param {Party} game */
function stage(view, game) {
  if (game.over) {
    return ending(view, game, [
      h(
        "p.facts",
        null,
        h("span.tag", null, `The number was ${game.number}`),
        sheetLink("Check the seal", "seal"),
      ),
      bestGuesser(view).map((text) => h("p.best", null, text)),
    ]);
  }
  const seat = view.you?.seat ?? null;
  if (seat === null || game.players[seat].level) {
    return h(
      "div.stage.brief",
      { key: "watching" },
      h(
        "div.middle",
        null,
        h("p.eyebrow", null, "Everyone guesses one number"),
        h("h2", null, `Round ${game.round} of ${game.most_tries}`),
        waitingFor(view, game),
      ),
      sidelines(view, game),
      legend(game),
    );
  }
  // The next guess can be prepared while the others think.
  const ready = Boolean(view.you?.question);
  const [waiting, offers] = waitingFor(view, game);
  const digits = digitsOf(view);
  return numberForm({
    title: ready ? `Your guess ${game.round}` : "Guess made",
    tools: guessTools(view),
    verb: "Guess",
    draft: draftFor("guess", game.round + Number(game.sealed[seat])),
    digits,
    ready,
    extra: [notepad(digits), offers, (!ready && waiting) || legend(game)],
  });
}

let closing = { of: "", lines: /** @type {string[]} */ ([]) };

/** The review's last word, which is fetched once for each game. @param {View} view */
function bestGuesser({ room }) {
  const of = `${room.code} ${room.round}`;
  if (closing.of !== of && app.online) {
    const asked = { of, lines: [] };
    closing = asked;
    request({ type: "review" }).then((reply) => {
      if (reply.code === "offline") asked.of = "";
      asked.lines = reply.words?.closing ?? [];
      if (reply.words) update();
    });
  }
  return closing.of === of ? closing.lines : [];
}
