// The socket: it reconnects by itself, and pairs each request with its reply.

const PATIENCE = 6_000; // ms of silence after which a socket is taken for dead
const HEARTBEAT = 15_000;
const QUICK = ["ping", "answer", "next"]; // the rest may wait for a thread

/** @type {WebSocket | null} */
let socket = null;
/** @type {Map<number, (reply: Loose) => void>} */
const waiting = new Map();
let nextId = 1;
let failures = 0;
let retry = 0;
let handlers = { message: (/** @type {Loose} */ _) => {}, lost: () => {} };

const OFFLINE = { type: "error", code: "offline", message: "Not connected. Trying again…" };

/** @param {typeof handlers} given */
export function open(given) {
  handlers = given;
  reconnect();
  // A phone that wakes up often holds a socket that has died without a word.
  const check = () => (socket ? waiting.size || request({ type: "ping" }) : probe());
  setInterval(check, HEARTBEAT);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

export function reconnect() {
  hangUp();
  const address = new URL("v1", location.href);
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  retry = setTimeout(lose, PATIENCE);
  socket.onclose = lose;
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    if (message.type === "hello") {
      clearTimeout(retry);
      failures = 0;
    }
    const settle = waiting.get(message.id);
    waiting.delete(message.id);
    (settle ?? handlers.message)(message);
  };
}

/** @param {Loose} message @returns {Promise<Loose>} the `ok` or the `error` */
export function request(message) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
  const id = nextId++;
  socket.send(JSON.stringify({ ...message, id }));
  const slow = !QUICK.includes(message.type) || waiting.size > 0;
  const timer = setTimeout(lose, slow ? 20 * PATIENCE : PATIENCE);
  return new Promise((resolve) => {
    waiting.set(id, (reply) => {
      clearTimeout(timer);
      resolve(reply);
    });
  });
}

/** Firefox makes each socket wait longer for every one that failed, so a fetch goes first. */
async function probe() {
  clearTimeout(retry);
  const asking = { method: "HEAD", signal: AbortSignal.timeout(PATIENCE) };
  const reply = await fetch("icon.svg", { ...asking, cache: "no-store" }).catch(() => null);
  if (socket) return;
  if (reply?.ok) reconnect();
  else lose();
}

function lose() {
  hangUp();
  retry = setTimeout(probe, Math.min(3_000, 200 * 2 ** failures++) * (0.5 + Math.random()));
  handlers.lost();
}

function hangUp() {
  clearTimeout(retry);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = null;
  for (const settle of waiting.values()) settle(OFFLINE);
  waiting.clear();
}
