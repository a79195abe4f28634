// All that the page knows, and what it remembers across a reload.

export const app = {
  hello: /** @type {Hello} */ (/** @type {unknown} */ (null)), // nothing is drawn until it comes
  view: /** @type {View | null} */ (null),
  online: false,
  trouble: "", // why the server turned the connection away
  busy: false, // a request that must not be sent twice is on its way
  name: "",
  code: "",
  /** The latest view of our room. It is `view` too, but for a look back at a finished game. */
  live: /** @type {View | null} */ (null),
  /** Set while `view` is an earlier position: what its dock holds, and what takes an answer. */
  rehearsal: /** @type {Rehearsal | null} */ (null),
  /** A refusal, and the place on the screen where it belongs. */
  note: /** @type {{text: string, at: string, remedy?: Child} | null} */ (null),
  sheet: /** @type {string | null} */ (null),
  invitation: /** @type {Invitation | null} */ (null),
  copied: false, // the link, just now
  justEnded: false, // the game ended before our eyes, and its tune is still to play
};

let redraw = () => {};

/** @param {() => void} listener */
export function onUpdate(listener) {
  redraw = listener;
}

/** @param {Partial<typeof app>} [changes] */
export function update(changes) {
  Object.assign(app, changes);
  redraw();
}

/** @param {"localStorage" | "sessionStorage"} kind */
function storage(kind) {
  const fallback = new Map(); // a browser may refuse storage, and play must go on
  return {
    /** @param {string} key */
    get(key) {
      try {
        return JSON.parse(window[kind].getItem(`parlour.${key}`) ?? "null") ?? fallback.get(key);
      } catch {
        return fallback.get(key);
      }
    },
    /** @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        window[kind].setItem(`parlour.${key}`, JSON.stringify(value));
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const kept = storage("localStorage");
const keptInTab = storage("sessionStorage");

/** @typedef {{code: string, token: string, game?: string, ended?: number | null}} Seat */

/** @returns {Seat[]} the latest first */
export function seats() {
  return kept.get("seats") ?? [];
}

/** @param {string} code @param {Partial<Seat> | null} facts null forgets the seat */
export function noteSeat(code, facts) {
  const known = seats().find((seat) => seat.code === code);
  const others = seats().filter((seat) => seat.code !== code);
  kept.set("seats", facts ? [{ ...known, ...facts, code }, ...others].slice(0, 50) : others);
}

/**
 * A value that belongs to one moment of this game, such as a half-typed answer.
 * @template T @param {string} kind @param {string | number} moment @param {T} blank
 */
export function jotting(kind, moment, blank) {
  const { room, you } = app.view ?? {};
  const key = `${you?.game ?? `${room?.code} ${room?.round}`} ${moment}`;
  return {
    /** @returns {T} */
    get value() {
      const found = keptInTab.get(kind);
      return found?.key === key ? found.value : blank;
    },
    /** @param {T} value */
    write(value) {
      keptInTab.set(kind, { key, value });
      update({ note: null });
    },
  };
}

/** @param {string} ask @param {number} number */
export function draftFor(ask, number) {
  return jotting("draft", `${ask} ${number}`, "");
}

/** @typedef {ReturnType<typeof draftFor>} Draft */

export function isStill() {
  return Boolean(kept.get("still")) || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
