// Entering and leaving rooms, and what each message from the server does to the page.

import { loadGames, pageOf } from "./games.js";
import { followKnock, joinAgain, takeSeat } from "./joining.js";
import { followNotices } from "./notices.js";
import { play } from "./sound.js";
import { app, kept, noteSeat, seats, update } from "./state.js";
import * as transport from "./transport.js";

/** The address of the room that this socket is in: `CODE`, or `CODE/tv` for an onlooker. */
let entered = "";

const OUTSIDE = { view: null, sheet: null, invitation: null };
const FRESH_GAME = { reviewing: false, review: null, justEnded: false };

/** A code or a link, as it may be typed, pasted or left at the end of a sentence. @param {string} text */
export function readPlace(text) {
  const place = text.normalize("NFKC").toUpperCase().split("#").at(-1) ?? "";
  const [code, kind] = place
    .replace(/%[\dA-F]{2}|\?.*/g, "")
    .replace(/[^\p{L}\p{N}/]/gu, "")
    .split("/");
  return { code: code.slice(0, 12), watching: kind === "TV" };
}

export function route() {
  return readPlace(location.hash);
}

export function hasSeatIn(/** @type {string} */ code) {
  return seats().some((seat) => seat.code === code);
}

export function begin() {
  app.name = kept.get("name") ?? "";
  transport.open({ message: receive, lost: () => update({ online: false }) });
  addEventListener("hashchange", () => {
    const { code, watching } = route();
    if (entered && entered === (watching ? `${code}/tv` : code)) return;
    if (entered) {
      entered = "";
      transport.reconnect();
    } else if (app.online) {
      enterByRoute();
    }
    update({ ...OUTSIDE, note: app.note?.at === "home" && !code ? app.note : null });
  });
}

/** @param {string} [why] */
export function goHome(why) {
  app.note = why ? { text: why, at: "home" } : null;
  if (why)
    location.replace("#"); // Back must not lead to a place that would send us here again
  else location.hash = "";
}

/**
 * Sends a request, and shows a refusal at the place named.
 * @param {Loose} message @param {string} [at] @returns {Promise<Loose | null>} null if refused
 */
export async function send(message, at = "page") {
  const reply = await transport.request(message);
  if (reply.type === "ok") return reply;
  const quiet = reply.code === "offline" || reply.code === "late"; // the screen shows both
  update(quiet ? {} : { note: { text: reply.message, at } });
  return null;
}

/** The same, for a request that a double tap must not send twice. @type {typeof send} */
export async function sendOnce(message, at) {
  if (app.busy) return null;
  update({ busy: true, note: null });
  const reply = await send(message, at);
  update({ busy: false });
  return reply;
}

/** @param {string} text @param {import("./state.js").Draft} [draft] emptied only if accepted */
export async function answer(text, draft) {
  const question = app.view?.you?.question;
  if (!question) return false;
  const { ask, number } = question;
  const accepted = await sendOnce({ type: "answer", ask, number, text }, "dock");
  if (accepted && draft?.value) draft.write("");
  return Boolean(accepted);
}

export async function askForHint() {
  const reply = await send({ type: "hint" }, "dock");
  if (reply && app.view?.you?.question) {
    update({ note: { text: reply.hint, at: "dock", hint: true } });
  }
}

export async function openReview() {
  update({ reviewing: true });
  const round = app.view?.room.round;
  const review = app.review ?? (await send({ type: "review" }));
  if (round === app.view?.room.round) update(review ? { review } : { reviewing: false });
}

async function enterByRoute() {
  const { code, watching } = route();
  const seat = seats().find((one) => one.code === code);
  if (!code || !(seat || watching)) return update({ view: null });
  entered = watching ? `${code}/tv` : code;
  const reply = await transport.request(
    watching ? { type: "watch", room: code } : { type: "resume", room: code, token: seat?.token },
  );
  if (reply.type === "ok" || reply.code === "offline") return;
  entered = "";
  if (reply.code === "no-seat") noteSeat(code, null);
  goHome(reply.message);
}

/** @param {Hello} hello */
async function greet(hello) {
  entered = "";
  await loadGames(hello);
  // In a room, the page is only back once it has a fresh view.
  update({ hello, online: !app.view, trouble: "" });
  if (!entered) enterByRoute();
  joinAgain();
}

/** @param {Loose} message */
function receive(message) {
  if (message.type === "hello") {
    greet(/** @type {Hello} */ (message));
  } else if (message.type === "welcome") {
    const { room, token } = message;
    if (token) noteSeat(room, { token });
    entered ||= token ? room : `${room}/tv`;
    if (route().code === room) location.replace(`#${entered}`);
    else location.hash = entered;
  } else if (message.type === "seat") {
    takeSeat(message.room, message.token);
  } else if (message.type === "view") {
    show(/** @type {View} */ (message));
  } else if (message.type === "bye") {
    if (app.view?.you) noteSeat(app.view.room.code, null);
    goHome(message.message);
  } else if (message.type === "error") {
    update(
      app.online ? { note: { text: message.message, at: "page" } } : { trouble: message.message },
    );
  }
}

/** @param {View} view */
function show(view) {
  const before = app.view;
  const sameGame = before?.room.round === view.room.round && !before.game === !view.game;
  if (!sameGame) Object.assign(app, FRESH_GAME, { note: null });
  if (!sameQuestion(before, view) && app.note?.at === "dock") app.note = null;
  if (view.you && before?.room.settings.game !== view.room.settings.game) {
    noteSeat(view.room.code, { game: view.room.settings.game });
  }
  if (before && view.game) announce(view.game, sameGame ? (before.game?.news_count ?? 0) : 0);
  if (sameGame && view.game?.over && !before.game?.over) app.justEnded = true;
  const awaited = view.room.members.length > 1 || !before?.you?.question; // alone, only after a wait
  if (before && view.you?.question && awaited && !sameQuestion(before, view)) play("turn");
  if (view.game) pageOf(view.game)?.onView?.(view, view.game, sameGame ? before : null);
  const arriving = !before || !app.online;
  if (before) followNotices(before, view);
  followKnock(view.room, arriving);
  update({ view, online: true });
  if (arriving && !app.invitation) fetchInvitation();
}

/** @param {View | null} before @param {View} after */
export function sameQuestion(before, after) {
  const [was, now] = [before?.you?.question, after.you?.question];
  return was?.ask === now?.ask && was?.number === now?.number;
}

async function fetchInvitation() {
  const reply = await transport.request({ type: "invite" });
  if (reply.type === "ok") update({ invitation: /** @type {Invitation} */ (reply) });
  else if (reply.code === "limit") setTimeout(() => app.view && fetchInvitation(), 2_000);
}

/** Each line goes to a screen reader once. @param {Game} game @param {number} heard */
function announce(game, heard) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  const spoken = pageOf(game)?.spoken ?? {};
  const first = Math.max(0, game.news.length - (game.news_count - heard));
  for (let line = first; line < game.news.length; line++) {
    const said = spoken[game.events[line].kind] ?? game.news[line];
    announcer.appendChild(document.createElement("p")).textContent = said;
  }
  while (announcer.children.length > 40) announcer.firstChild?.remove();
}
