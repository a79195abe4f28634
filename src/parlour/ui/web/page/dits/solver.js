// The solver: the best next guess in a game that is played somewhere else.

import { h } from "../dom.js";
import { pending } from "../screens.js";
import { kept, update } from "../state.js";
import { request } from "../transport.js";
import { button, choice, iconButton, submitting, typing } from "../widgets.js";
import { digitTiles, scoreBadges } from "./boards.js";

/** @typedef {{guess: string, dits: number, dats: number}} Row */
/** @typedef {{zero?: string, rows: Row[]}} State */
/**
 * @typedef {{state: State, clashing: number[], lines: string[], guess: string | null,
 *   numbers: string[], zeros: {value: string, label: string}[]}} Found
 */

/** @type {Found | null} */
let found = null;
/** The row being entered or, with its number in `mending`, changed. */
let entry = { guess: "", dits: 0, dats: 0, mending: 0 };
let refusal = "";
let busy = false;

/** @type {Place} */
export const solver = {
  title: "Solver",
  blurb: "The best guess in a game played elsewhere",
  async open() {
    const reply = await ask(kept.get("solver"));
    if (reply?.code === "refused") await ask(null); // what was kept is of no use
  },
  draw: () => (found ? screen(found) : pending({ refusal })),
};

/** @param {State | null | undefined} state @param {string} [text] */
async function ask(state, text) {
  if (busy) return null;
  [busy, refusal] = [true, ""];
  update();
  const reply = await request({ type: "solve", game: "dits", state, text });
  busy = false;
  if (reply.type === "ok") {
    found = /** @type {Found} */ (reply);
    kept.set("solver", found.state);
    entry = { guess: found.guess ?? "", dits: 0, dats: 0, mending: 0 };
  } else if (reply.code !== "offline") {
    refusal = reply.message;
  }
  update();
  return reply;
}

/** @param {Partial<typeof entry>} changes */
function edit(changes) {
  [entry, refusal] = [{ ...entry, ...changes }, ""];
  update();
}

/** @param {Found} found */
function screen({ state, clashing, lines, guess, numbers, zeros }) {
  const { rows, zero = null } = state;
  return [
    rows.length
      ? h("ol.card.scored", { "aria-label": "Your rows" }, rows.map(scoredRow))
      : h(
          "p.aside",
          null,
          "Playing somewhere else? Make this guess there, or your own of 3 to 5 digits, and " +
            "enter the score that it gets.",
        ),
    h(
      "div.card.advice",
      { role: "status", class: clashing.length > 0 && "clashing" },
      lines.map((line) => h("p", null, line)),
    ),
    (guess || entry.mending > 0) && form(state),
    refusal && h("p.refusal", { role: "alert" }, refusal),
    rows.length > 0 &&
      h(
        "div.pair",
        null,
        button("", "Take back a row", () => ask(state, "undo")),
        button("", "Start again", () => ask({ ...state, rows: [] })),
      ),
    numbers.length > 8 &&
      h(
        "details.card",
        null,
        h("summary", null, `The ${numbers.length} numbers that remain`),
        h("p.remaining", null, numbers.join(" ")),
      ),
    choice(
      "Where your game allows 0",
      zeros.map(({ value, label }) => [value, label]),
      zero,
      (zero) => ask({ rows, zero }),
    ),
  ];
}

/** @param {Row} row @param {number} index */
function scoredRow(row, index) {
  const number = index + 1;
  return h(
    "li.try",
    {
      key: `${number} ${row.guess}`,
      class: [
        row.dats === row.guess.length && "hit",
        entry.mending === number && "mending",
        found?.clashing.includes(number) && "clashing",
      ],
    },
    h("span.number", null, number),
    digitTiles(row.guess),
    scoreBadges(row),
    iconButton("pencil", `Mend row ${number}`, () => edit({ ...row, mending: number })),
  );
}

/** @param {State} state */
function form(state) {
  const { guess, dits, dats, mending } = entry;
  const digits = state.rows[0]?.guess.length ?? (guess.replace(/\D/g, "").length === 5 ? 5 : 4);
  const counts = Array.from(
    { length: digits + 1 },
    (_, n) => /** @type {[number, number]} */ ([n, n]),
  );
  const text = `${mending ? `row ${mending}` : `${guess} =`} ${dits} dits ${dats} dats`;
  const cancel = () => edit({ guess: found?.guess ?? "", dits: 0, dats: 0, mending: 0 });
  return h(
    "form.card.scoring",
    { key: "scoring", onsubmit: submitting(() => ask(state, text)) },
    h(
      "label.field",
      null,
      h("span", null, mending ? `Row ${mending}` : `Your guess ${state.rows.length + 1}`),
      h("input.guess", {
        value: guess,
        oninput: typing((guess) => edit({ guess })),
        readonly: mending > 0,
        required: true,
        inputmode: "numeric",
        autocomplete: "off",
        maxlength: 40,
      }),
    ),
    choice("DITS (cows): right digit, wrong slot", counts, dits, (dits) => edit({ dits })),
    choice("DATS (bulls): right digit, right slot", counts, dats, (dats) => edit({ dats })),
    h(
      "div.pair",
      null,
      mending > 0 && button("", "Cancel", cancel),
      h("button.button.primary", null, busy ? "Thinking…" : mending ? "Mend it" : "Add this score"),
    ),
  );
}
