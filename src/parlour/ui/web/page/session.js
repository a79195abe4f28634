// Entering and leaving rooms, and what each message from the server does to the page.

import { followResult } from "./afterwards.js";
import { followSolo, soloEntry, visitorKey } from "./alone.js";
import { announce, clearAnnouncements } from "./announcer.js";
import { loadGames, pageOf } from "./games.js";
import { followKnock, joinAgain, takeSeat } from "./joining.js";
import { followNotebook } from "./notebook.js";
import { followNotices } from "./notices.js";
import { followAddress, go, goInstead, here, rename } from "./places.js";
import { screenHere } from "./screens.js";
import { play } from "./sound.js";
import { app, kept, noteSeat, seats, update } from "./state.js";
import * as transport from "./transport.js";

/** The address of the room that this socket is in: `CODE`, `CODE/tv`, or one of alone.js. */
let entered = "";
let openHome = () => {};

const OUTSIDE = { view: null, rehearsal: null, sheet: null, invitation: null };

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

/** The address of the room that we are in, if any. */
export const roomAddress = () => entered;

/** The page's address, spelt as `entered` is. */
function address() {
  const { name, args } = here();
  const words = [name, ...args].join("/");
  if (soloEntry(words)) return words;
  const { code, watching } = route();
  return watching ? `${code}/tv` : code;
}

/** The request that takes us to an address, if that needs no asking. @param {string} place */
function entryTo(place) {
  const { code: room, watching } = readPlace(place);
  const token = seats().find(({ code }) => code === room)?.token;
  const shared = watching ? { type: "watch", room } : token && { type: "resume", room, token };
  return soloEntry(place) ?? shared;
}

export const isEntering = () => Boolean(entryTo(address()));

/** @param {() => void} onHome called whenever the front page needs its facts afresh */
export function begin(onHome) {
  openHome = onHome;
  app.name = kept.get("name") ?? "";
  transport.open({ message: receive, lost: () => update({ online: false }) });
  followAddress(onMove);
}

function onMove() {
  if (!app.hello) return; // the hello will look at the address
  const screen = screenHere();
  const staying = entered && (screen ? screen.keepsRoom : entered === address());
  if (staying && !screen && app.view === app.live) return;
  clearAnnouncements();
  Object.assign(app, OUTSIDE, { note: app.note?.at === "home" && !address() ? app.note : null });
  if (entered && !staying) {
    [entered, app.live] = ["", null];
    transport.reconnect();
  } else if (staying && !screen && app.live) {
    show(app.live);
  } else if (app.online) {
    arrive();
  }
  update();
}

/** @param {string} [why] */
export function goHome(why) {
  app.note = why ? { text: why, at: "home" } : null;
  if (why)
    goInstead(""); // Back must not lead to a place that would send us here again
  else go("");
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
  if (app.rehearsal) return app.rehearsal.answer?.(text) ?? false;
  const { ask, number } = question;
  const accepted = await sendOnce({ type: "answer", ask, number, text }, "dock");
  if (accepted && draft?.value) draft.write("");
  return Boolean(accepted);
}

/** Asks for whatever the address needs. */
function arrive() {
  const screen = screenHere();
  if (screen) screen.open?.(here().args);
  else if (!address()) openHome();
  else if (!entered) enter(address());
}

/** @param {string} place */
async function enter(place) {
  const entry = entryTo(place);
  if (!entry && !app.hello.friends) return goHome("This edition has no rooms for friends.");
  if (!entry) return update({ view: null });
  entered = place;
  const reply = await transport.request(entry);
  if (reply.type === "ok" || reply.code === "offline") return;
  [entered, app.live] = ["", null];
  if (reply.code === "no-seat") noteSeat(readPlace(place).code, null);
  if (!screenHere()) goHome(reply.message);
}

/** @param {Hello} hello */
async function greet(hello) {
  const left = entered;
  entered = "";
  transport.request({ type: "identify", key: visitorKey() });
  await loadGames(hello);
  // In a room, the page is only back once it has a fresh view.
  update({ hello, online: !app.view || Boolean(app.rehearsal), trouble: "" });
  if (left && screenHere()?.keepsRoom) enter(left);
  arrive();
  joinAgain();
}

/** @param {Loose} message */
function receive(message) {
  if (message.type === "hello") {
    greet(/** @type {Hello} */ (message));
  } else if (message.type === "welcome") {
    const { room, token } = message;
    if (token) noteSeat(room, { token });
    if (!entered) {
      // A button led here, and not an address.
      entered = token ? room : `${room}/tv`;
      (route().code === room ? rename : go)(entered);
    } else if (token) {
      settleAt(room);
    }
  } else if (message.type === "seat") {
    takeSeat(message.room, message.token);
  } else if (message.type === "view") {
    follow(/** @type {View} */ (message));
  } else if (message.type === "bye") {
    if (app.live?.you) noteSeat(app.live.room.code, null);
    if (screenHere())
      update({ live: null }); // a review outlasts its room
    else goHome(message.message);
  } else if (message.type === "error") {
    update(
      app.online ? { note: { text: message.message, at: "page" } } : { trouble: message.message },
    );
  }
}

/** @param {View} view */
function follow(view) {
  app.live = view;
  if (view.room.solo) settleAt(followSolo(view));
  if (screenHere()) update({ online: true });
  else show(view);
}

/** The room's address from now on. The page's follows, unless it has moved on. @param {string} place */
function settleAt(place) {
  if (place !== entered && address() === entered) rename(place);
  entered = place;
}

/** @param {View} view */
function show(view) {
  const before = app.view;
  const sameGame = before?.room.round === view.room.round && !before.game === !view.game;
  if (!sameGame) {
    Object.assign(app, { justEnded: false, note: null });
    clearAnnouncements();
  }
  if (!sameQuestion(before, view) && app.note?.at === "dock") app.note = null;
  const changed = !sameGame || before.room.settings.game !== view.room.settings.game;
  if (view.you && !view.room.solo && (changed || before.game?.over !== view.game?.over)) {
    const ended = view.game && !view.game.over ? null : Date.now();
    noteSeat(view.room.code, { game: view.room.settings.game, ended });
  }
  followNotebook(view, sameGame ? before : null);
  followResult(view, sameGame ? before : null);
  if (before && view.game) announce(view.game, sameGame ? (before.game?.news_count ?? 0) : 0);
  if (sameGame && view.game?.over && !before.game?.over) app.justEnded = true;
  const awaited = view.room.members.length > 1 || !before?.you?.question; // alone, only after a wait
  if (before && view.you?.question && awaited && !sameQuestion(before, view)) play("turn");
  if (view.game) pageOf(view.game)?.onView?.(view, view.game, sameGame ? before : null);
  const arriving = !before || !app.online;
  if (before) followNotices(before, view);
  followKnock(view.room, arriving);
  update({ view, online: true });
  if (arriving && !app.invitation && !view.room.solo) fetchInvitation();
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
