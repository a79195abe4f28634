// A game's screens are found by its name. `GamePage` in types.d.ts says what they give.

import { app } from "./state.js";

/** @type {Map<string, GamePage>} */
const pages = new Map();

/** A game that the server has no screens for is not offered. @param {Hello} hello */
export function loadGames(hello) {
  const missing = Object.keys(hello.games).filter((name) => !pages.has(name));
  return Promise.allSettled(missing.map(load));
}

/** @param {string} name */
async function load(name) {
  /** @type {GamePage} */
  const page = (await import(`./${name}/index.js`)).default;
  page.load?.();
  await Promise.all(
    page.styles.map((file) => addStyle(new URL(`${name}/${file}`, import.meta.url).href)),
  );
  pages.set(name, page);
}

/** @param {string} href */
function addStyle(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** The games on offer, in order. */
export function games() {
  return Object.entries(app.hello.games).flatMap(([name, about]) => {
    const page = pages.get(name);
    return page ? [{ name, page, ...about }] : [];
  });
}

/** @param {Game | null | undefined} game */
export function pageOf(game) {
  return game ? pages.get(game.name) : undefined;
}
