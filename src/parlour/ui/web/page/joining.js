// Joining a room, and asking for a seat whose token is lost. Both outlast a lost connection.

import { send, sendOnce } from "./session.js";
import { app, kept, noteSeat, update } from "./state.js";
import * as transport from "./transport.js";
import { button } from "./widgets.js";

/** The join that got no reply. @type {Parameters<typeof joinRoom> | null} */
let unanswered = null;
/** @type {{room: string, name: string} | null} */
let asking = null;

/** @param {string} room @param {string} name @param {string} at where a refusal is shown */
export async function joinRoom(room, name, at) {
  if (app.busy) return;
  update({ busy: true, note: null });
  const reply = await transport.request({ type: "join", room, name, token: tokenFor(room) });
  unanswered = reply.code === "offline" ? [room, name, at] : null;
  if (reply.type === "ok") kept.set("joining", null);
  if (reply.type === "ok" || unanswered) return update({ busy: false });
  const ask = async () => (await sendOnce({ type: "watch", room }, at)) && knock(room, name);
  const remedy = reply.code === "refused" && button("small", "I had a seat here", ask);
  update({ busy: false, note: { text: reply.message, at, remedy } });
}

/** The same until a join succeeds, so that a second try finds the first one's seat. @param {string} room */
function tokenFor(room) {
  if (kept.get("joining")?.room !== room) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
    const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    kept.set("joining", { room, token });
  }
  return kept.get("joining").token;
}

/** On a new connection. */
export function joinAgain() {
  if (unanswered) joinRoom(...unanswered);
}

/** @param {string} room @param {string} name */
export async function knock(room, name) {
  asking = (await send({ type: "knock", name })) && { room, name };
  update();
}

/** A request lasts only as long as its connection. @param {Room} room @param {boolean} arriving */
export function followKnock(room, arriving) {
  if (asking?.room !== room.code) asking = null;
  else if (arriving) knock(asking.room, asking.name);
  else if (!room.knocks.length) asking = null;
}

export function isAsking() {
  return Boolean(asking && app.view);
}

/** @param {string} room @param {string} token */
export function takeSeat(room, token) {
  asking = null;
  noteSeat(room, { token });
  location.replace(`#${room}`);
}
