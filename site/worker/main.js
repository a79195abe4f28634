// The Web Worker. It runs `parlour_site.engine`, and stores each change before the page hears of it.

import { download } from "./downloads.js";
import { startPython } from "./python.js";
import { Displaced, StoredFile } from "./storage.js";

const FIRST = ["wasm", "glue", "library", "parlour"];
const LATER = ["numpy", "weights"]; // for the experts and the coach
const SAVE_AGAIN = 3_000; // ms

/** @type {import("./pyodide.js").Engine} */
let engine;
/** @type {StoredFile | null} null if nothing can be stored */
let file = null;
/** @type {Uint8Array | undefined} the store, if that has changed since it was last written */
let unsaved;
let saving = Promise.resolve();
let saveTimer = 0;
/** @type {(() => void)[]} */
const awaitingTry = [];

/** @param {Partial<Status>} status */
const tell = (status) => postMessage({ status });

function stop() {
  tell({ fault: "displaced" });
  close();
  return new Promise(() => {}); // whatever was about to be shown never is
}

/** Null if it failed. @param {string[]} names @param {"first" | "later"} stage */
async function obtain(names, stage) {
  const report = (/** @type {number} */ done, /** @type {number} */ total) =>
    tell({ [stage]: { done, total } });
  const parts = await download(names, report).catch(() => null);
  tell({ [stage]: parts ? null : "failed" });
  return parts;
}

/** The player asks for it, or the network comes back. @returns {Promise<void>} */
const nextTry = () => new Promise((resume) => awaitingTry.push(resume));

async function write() {
  const changed = engine.changed_store();
  unsaved = changed?.toJs() ?? unsaved;
  changed?.destroy();
  if (!file || !unsaved) return;
  try {
    await file.write(unsaved);
    unsaved = undefined;
    tell({ storage: "sound" });
  } catch (fault) {
    if (fault instanceof Displaced) await stop();
    tell({ storage: "full" });
    clearTimeout(saveTimer);
    saveTimer = setTimeout(save, SAVE_AGAIN);
  }
}

function save() {
  saving = saving.then(write);
  return saving;
}

/** @param {string} page its address */
async function start(page) {
  const opening = StoredFile.open(stop).catch(() => null);
  let parts = await obtain(FIRST, "first");
  while (!parts) parts = await nextTry().then(() => obtain(FIRST, "first"));
  const [wasm, glue, library, parlour] = parts;
  const python = await startPython([wasm, glue, library]);
  const packages = python.runPython("import site; site.getsitepackages()[0]");
  const unpack = (/** @type {ArrayBuffer} */ part) =>
    python.unpackArchive(part, "zip", { extractDir: packages });
  unpack(parlour);
  file = await opening;
  /** @type {Promise<ArrayBuffer[] | null> | undefined} */
  let later;
  const host = {
    page,
    stored: file?.bytes ?? new Uint8Array(),
    /** @param {number} connection @param {string} text */
    async send(connection, text) {
      await save();
      postMessage({ connection, text });
    },
    async fetch_numpy() {
      later ??= obtain(LATER, "later");
      const whole = Boolean(await later);
      if (!whole) later = undefined;
      tell({ whole });
      return whole;
    },
    next_try: nextTry,
    async unpack_numpy() {
      (await later)?.splice(0).forEach(unpack);
    },
    awaiting_numpy: (/** @type {boolean} */ needed) => tell({ needed }),
  };
  engine = python.pyimport("parlour_site.engine").Engine(host);
  if (!file) tell({ storage: "refused" });
  if (engine.unreadable) {
    file = null;
    tell({ storage: "unreadable" });
  }
  tell({ ready: true });
}

self.onmessage = ({ data }) => {
  if (data.start) {
    start(data.start).catch((fault) => {
      console.error(fault);
      tell({ fault: fault instanceof WebAssembly.CompileError ? "unsupported" : "crashed" });
    });
  } else if (data.tryAgain) {
    for (const resume of awaitingTry.splice(0)) resume();
  } else {
    engine.receive(data.connection, data.text, data.file);
  }
};
