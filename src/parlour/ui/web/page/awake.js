// Keeps the screen on. Browsers allow it only over HTTPS and on the server's own computer.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** @param {boolean} on */
export function keepAwake(on) {
  wanted = on;
  if (on && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null); // a flat battery refuses
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// A hidden page loses its lock, and has to ask again.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
