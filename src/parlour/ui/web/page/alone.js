// Playing alone: this browser's key, its last choices, and the addresses that lead into a game.

import { today } from "./days.js";
import { app, kept } from "./state.js";

/** Whoever holds it reaches this browser's history, so it goes nowhere but to the server. */
export function visitorKey() {
  if (!kept.get("key")) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    kept.set("key", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return kept.get("key");
}

/**
 * What was last chosen for a game, or for one of its shortcuts.
 * @param {string} game @param {string} [shortcut] @returns {Choices | undefined}
 */
export function choicesFor(game, shortcut) {
  const about = app.hello.games[game];
  const offered = shortcut
    ? about?.shortcuts.find(({ name }) => name === shortcut)
    : about && { settings: about.offers.alone, summary: about.summary };
  return offered && (kept.get(`choices ${wayOf(offered.settings)}`) ?? offered);
}

/** `GAME`, or `GAME/SHORTCUT`. @param {Settings & Loose} settings */
function wayOf(settings) {
  const fits = (/** @type {Shortcut} */ { options }) =>
    Object.entries(options).every(([key, value]) => settings[key] === value);
  const shortcut = app.hello.games[settings.game].shortcuts.find(fits);
  return shortcut ? `${settings.game}/${shortcut.name}` : settings.game;
}

/** Notes the choices that a solo room shows, and gives its address. @param {View} view */
export function followSolo({ room, you }) {
  if (you?.game) return `play/${you.game}`;
  const way = wayOf(room.settings);
  if (!room.lacking) kept.set(`choices ${way}`, { settings: room.settings, summary: room.label });
  return `setup/${way}`;
}

/** The request that an address stands for, if it is one of these. @param {string} address */
export function soloEntry(address) {
  const [word, first = "", second] = address.split("/");
  const { name } = app;
  if (word === "play") return { type: "continue", game: first };
  if (word === "accept") return { type: "challenge", code: first, name };
  if (word === "daily") return { type: "daily", game: first, day: second, today: today(), name };
  if (word !== "new" && word !== "setup") return null;
  const settings = choicesFor(first, second)?.settings ?? { game: first };
  return { type: "play", settings, name, start: word === "new" };
}
