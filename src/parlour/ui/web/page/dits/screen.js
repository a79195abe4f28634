// Dits and Dats: the boards, and the dock in which numbers and scores are entered.

import { dock, ending, hintButton, sidelines, waitingFor } from "../dock.js";
import { h } from "../dom.js";
import { invitation } from "../invite.js";
import { answer } from "../session.js";
import { app, draftFor, jotting, update } from "../state.js";
import { button, choice, icon, key, keypadField, nameOf, submitting } from "../widgets.js";
import { board, digitTiles, hasBegun } from "./boards.js";
import { DIGITS, noted, notepad } from "./notepad.js";
import { local, mend } from "./state.js";

/** @param {View} view @param {Dits} game */
export function ditsScreen(view, game) {
  const seat = view.you?.seat;
  const order = seat === 1 ? [...game.guessers].reverse() : game.guessers;
  return h(
    "main.table.dits",
    { key: "dits", mounted: () => scrollTo(0, 0) },
    h(
      "div.boards",
      { class: [`of-${order.length}`, order[0] === seat && "playing"] },
      order.map((one) => board(view, game, one, one === seat && !game.over ? noted() : undefined)),
    ),
    h(
      "div.side",
      null,
      dock(stage(view, game)),
      !view.you && app.invitation?.link && invitation(view),
    ),
  );
}

/** @param {View} view @param {Dits} game */
function stage(view, game) {
  const { digits } = /** @type {DitsSettings} */ (view.room.settings);
  const { question, seat = null } = view.you ?? {};
  if (game.over) return ending(view, game, unveiling(game));
  if (question?.ask === "pick") {
    return numberForm({
      title: "Pick your secret number",
      verb: "Keep it",
      draft: draftFor("pick", 0),
      digits,
      ready: true,
    });
  }
  if (question && question.ask !== "guess") return inMyHead(game, question, digits);
  const begun = hasBegun(game);
  if (seat !== null && begun && game.guessers.includes(seat) && !game.players[seat].level) {
    return guessing(view, game, seat, digits);
  }
  return h(
    "div.stage.brief",
    { key: "watching" },
    h(
      "div.middle",
      null,
      h("p.eyebrow", null, begun ? "In play" : "Secret numbers"),
      h("h2", null, headline(game)),
      slips(game),
      waitingFor(view, game),
    ),
    sidelines(view, game),
    legend(game),
  );
}

/** @param {Dits} game */
function headline({ news, events }) {
  if (events.at(-1)?.kind === "seal-hash") return "The computer has sealed its number.";
  return news.at(-1) ?? "Think of a number…";
}

/** The next guess can be prepared while the rival thinks. @param {View} view @param {Dits} game @param {number} seat @param {number} digits */
function guessing(view, game, seat, digits) {
  const ready = Boolean(view.you?.question);
  const number = game.boards[seat].length + 1;
  const lastReply = ready && game.boards[1 - seat].at(-1)?.dats === digits;
  return numberForm({
    title: ready
      ? lastReply
        ? "Your last reply!"
        : `Your guess ${number}`
      : [nameOf(game, 1 - seat), "’s turn"],
    tools: guessTools(view),
    verb: "Guess",
    draft: draftFor("guess", number),
    digits,
    ready,
    extra: [notepad(digits), waitingFor(view, game)[1], legend(game, ready)],
  });
}

/** @param {View} view */
export function guessTools(view) {
  const toggle = () => {
    local.notepad = !local.notepad;
    update();
  };
  return [
    hintButton(view),
    !app.rehearsal &&
      button("small notes", [icon("pencil"), "Notes"], toggle, { "aria-pressed": local.notepad }),
  ];
}

/**
 * @param {{title: Child, verb: string, draft: import("../state.js").Draft, digits: number,
 *   ready: boolean, tools?: Child, extra?: Child, prefix?: string}} form
 */
export function numberForm({ title, verb, draft, digits, ready, tools, extra, prefix = "" }) {
  const look = noted();
  const press = (/** @type {string} */ digit) =>
    draft.value.length < digits && draft.write(draft.value + digit);
  return h(
    "form.stage.numbering",
    {
      key: verb,
      class: local.notepad && "noting",
      onsubmit: submitting(() => answer(prefix + draft.value, draft)),
    },
    h("div.heading", null, h("h2", { id: "asked", class: !ready && "idle" }, title), tools),
    h(
      "div.entry",
      null,
      keypadField(draft, {
        class: "number-field",
        "aria-labelledby": "asked",
        placeholder: "·".repeat(digits),
      }),
      key(icon("erase"), () => draft.write(draft.value.slice(0, -1)), { "aria-label": "Erase" }),
      h("button.button.primary", { disabled: !ready || !draft.value.trim() }, verb),
    ),
    h(
      "div.keypad",
      null,
      DIGITS.map((digit) =>
        key(digit, () => press(digit), {
          class: [look(digit), draft.value.includes(digit) && "used"],
        }),
      ),
    ),
    extra,
  );
}

/** @param {Dits} game @param {NonNullable<You["question"]>} question @param {number} digits */
function inMyHead(game, { ask, number }, digits) {
  const { mending } = local;
  const cancel = button("small", "Cancel", () => mend(null));
  if (typeof mending === "number") {
    const row = game.boards[1][mending - 1];
    return scoreForm(`Mend row ${mending}`, row, `row ${mending} `, digits, cancel);
  }
  if (ask === "score" && !mending) {
    const tell = button("small", "Tell my number", () => mend("tell"));
    const row = { guess: game.unscored ?? "", dits: 0, dats: 0 };
    return scoreForm(`Score try ${number}`, row, "", digits, tell);
  }
  return numberForm({
    title: "What is your number?",
    verb: "Tell",
    prefix: "tell ",
    draft: draftFor("tell", 0),
    digits,
    ready: true,
    tools: mending && cancel,
    extra:
      ask === "mend" &&
      h(
        "p.clash",
        null,
        `${game.news.at(-1)} Mend a row with its pencil, or tell your number and the referee finds the slip.`,
      ),
  });
}

/** @param {string} title @param {Try} row @param {string} prefix @param {number} digits @param {Child} tool */
function scoreForm(title, row, prefix, digits, tool) {
  const { guess } = row;
  const score = jotting("score", `${title} ${guess} ${row.dits} ${row.dats}`, [row.dits, row.dats]);
  const [dits, dats] = score.value;
  const counts = Array.from(
    { length: digits + 1 },
    (_, n) => /** @type {[number, number]} */ ([n, n]),
  );
  const submit = async () => (await answer(`${prefix}${dits} ${dats}`)) && mend(null);
  return h(
    "form.stage.scoring",
    { key: `${title} ${guess}`, onsubmit: submitting(submit) },
    h("div.heading", null, h("h2", null, title), tool),
    choice("DITS: right digit, wrong slot", counts, dits, (n) => score.write([n, dats])),
    choice("DATS: right digit, right slot", counts, dats, (n) => score.write([dits, n])),
    h("div.entry", null, digitTiles(guess), h("button.button.primary", null, "Score it")),
  );
}

/** @param {Game & {seal?: string | null}} game */
export function legend(game, mayGiveUp = false) {
  const playing = !app.rehearsal;
  return h(
    "p.legend",
    null,
    h("span", null, h("i.dit"), "DIT: wrong slot"),
    h("span", null, h("i.dat"), "DAT: right slot"),
    playing && game.seal && sheetLink("Fair play?", "seal"),
    playing && mayGiveUp && sheetLink("Give up", "give-up"),
  );
}

/** @param {string} label @param {string} sheet */
export function sheetLink(label, sheet) {
  return h("button.linkish", { type: "button", onclick: () => update({ sheet }) }, label);
}

/** @param {Dits} game */
function unveiling(game) {
  const numbers = game.numbers.map(
    (number, seat) => number && h("span.tag", null, nameOf(game, seat), ` had ${number}`),
  );
  return [
    h("p.facts", null, numbers, game.seal && sheetLink("Check the seal", "seal")),
    slips(game),
  ];
}

/** @param {Dits} game */
function slips(game) {
  return game.slips.map((text) => h("p.aside", null, text));
}
