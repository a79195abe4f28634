// Addresses. A room's is its code; every other begins with a word, and no code has a vowel.

/** The address as words, without what a chat program may leave on the end of a link. */
export function here() {
  const text = location.hash.slice(1).replace(/%[\dA-F]{2}|\?.*/gi, "");
  const [name, ...args] = text.replace(/[^\p{L}\p{N}]+$/u, "").split("/");
  return { name: name.toLowerCase(), args };
}

let onMove = () => {};

/** @param {() => void} listener */
export function followAddress(listener) {
  onMove = listener;
  // Each entry in the browser's history knows whether the one before it is ours.
  if (!history.state) history.replaceState({ inner: false }, "");
  addEventListener("hashchange", () => {
    if (!history.state) history.replaceState({ inner: true }, "");
    onMove();
  });
}

/** @param {string} address */
export function go(address) {
  location.hash = address;
}

/** A new name for where we are already. @param {string} address */
export function rename(address) {
  history.replaceState(history.state, "", `#${address}`);
}

/** Goes on, and leaves nothing for Back to return to. @param {string} address */
export function goInstead(address) {
  rename(address);
  onMove();
}

/** @param {string} otherwise for a page that was opened at this address */
export function goBack(otherwise = "") {
  if (history.state?.inner) history.back();
  else goInstead(otherwise);
}
