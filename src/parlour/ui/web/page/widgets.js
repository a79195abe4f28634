// Small parts that several screens use.

import { h } from "./dom.js";
import { app, kept, update } from "./state.js";

const ICONS = {
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  play: "M8 5l11 7-11 7z",
  share: "M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8",
  chart: "M5 20v-6M12 20V5M19 20V10",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2.5-5 0 1.5.5 2.5 1.5 3 0-4 0-7 2-10z",
  people:
    "M9 11a3 3 0 100-6 3 3 0 000 6zM3 19c0-3 3-5 6-5s6 2 6 5M16 5a3 3 0 010 6M18 14.5c2 .8 3 2.5 3 4.5",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M12 21.5a9.5 9.5 0 100-19 9.5 9.5 0 000 19zM9.3 9.5a2.7 2.7 0 114 2.4c-.8.5-1.3 1-1.3 1.9M12 17v.1",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  dots: "M6 12h.1M12 12h.1M18 12h.1",
  plus: "M12 5v14M5 12h14",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  chip: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true, class: `i-${name}` },
    h("path", { d: ICONS[name] }),
  );
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => void} onclick */
export function iconButton(name, label, onclick) {
  return h(
    "button.round",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

/** @param {string} look @param {Child} label @param {() => unknown} onclick @param {Loose} [props] */
export function button(look, label, onclick, props) {
  return h("button.button", { type: "button", class: look, onclick, ...props }, label);
}

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en-GB");

/** @param {number} value @param {number} places */
export function signed(value, places) {
  const size = Math.abs(value).toFixed(places);
  return Number(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {string} text */
export const unseen = (text) => h("span.unseen", null, text);

/** Takes the focus, unless a sheet has it. @param {HTMLElement} element */
export function takeFocus(element) {
  if (!app.sheet) element.focus({ preventScroll: true });
}

/** Round for a person, square for a computer. @param {Game} game @param {number} seat */
export function mark(game, seat) {
  const { mark: letter, level } = game.players[seat];
  return h(
    "span.mark",
    { class: [`seat-${seat}`, level && "machine"], "aria-hidden": true },
    letter,
  );
}

/** A name that cannot reorder the text around it. @param {Game} game @param {number} seat */
export function nameOf(game, seat) {
  return h("bdi", null, game.players[seat].name);
}

/** @param {View} view @param {number} seat */
export function isAway(view, seat) {
  const member = view.room.members.find((one) => one.seat === seat);
  return Boolean(member && !member.present && !view.game?.players[seat].level);
}

/** The refusal that belongs here, if any. @param {string} at */
export function noteAt(at) {
  const { note } = app;
  if (note?.at !== at) return null;
  const mounted = (/** @type {Element} */ element) => element.scrollIntoView({ block: "nearest" });
  return h(
    "div.note",
    { key: `note ${note.text}`, class: `at-${at}`, role: "alert", mounted },
    h("p", null, note.text),
    note.remedy,
    iconButton("close", "Dismiss", () => update({ note: null })),
  );
}

/**
 * One of several, as a row of radio buttons.
 * @template {string | number} T
 * @param {string} legend @param {[T, Child][]} options @param {T | null} chosen
 * @param {(value: T) => void} choose @param {string} [look]
 */
export function choice(legend, options, chosen, choose, look = "segments") {
  return h(
    "fieldset.choice",
    { key: legend },
    h("legend", null, legend),
    h(
      "div",
      { class: look },
      options.map(([value, label]) =>
        h(
          "label",
          { key: value, class: value === chosen && "chosen" },
          h("input", {
            type: "radio",
            name: legend,
            checked: value === chosen,
            onchange: () => choose(value),
          }),
          label,
        ),
      ),
    ),
  );
}

/** @param {string} label @param {string} detail @param {boolean} on @param {(on: boolean) => void} set */
export function toggle(label, detail, on, set) {
  return h(
    "label.toggle",
    { key: label },
    h("span", null, h("b", null, label), h("small", null, detail)),
    h("input", { type: "checkbox", role: "switch", checked: on, onchange: () => set(!on) }),
  );
}

/** A switch that this browser remembers. @param {string} name @param {string} label @param {string} detail */
export function preference(name, label, detail) {
  return toggle(label, detail, Boolean(kept.get(name)), (on) => {
    kept.set(name, on);
    update();
  });
}

/** @param {string[]} rules */
export function ruleList(rules) {
  return h(
    "ol.rules",
    null,
    rules.map((rule) => h("li", null, rule)),
  );
}

/** @param {() => unknown} action */
export function submitting(action) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    action();
  };
}

/** @param {(text: string) => unknown} action */
export function typing(action) {
  return (/** @type {Event} */ event) =>
    action(/** @type {HTMLInputElement} */ (event.target).value);
}

/**
 * A key leaves the focus in the field, so that a keyboard and the keypad can be mixed.
 * @param {Child} label @param {() => void} onclick @param {Loose} [props]
 */
export function key(label, onclick, props) {
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h("button.key", { type: "button", onclick, onmousedown, ...props }, label);
}

/** The field that a keypad types into. @param {import("./state.js").Draft} draft @param {Loose} props */
export function keypadField(draft, props) {
  return h("input", {
    inputmode: "none", // the phone's own keyboard would cover the game
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
    value: draft.value,
    oninput: typing(draft.write),
    mounted: takeFocus,
    "aria-invalid": app.note?.at === "dock",
    ...props,
  });
}
