// The engine's parts: from the browser's cache if it has them, or else from the host.

import { parts } from "./built.js";

const CACHE = `${new URL("../../", import.meta.url)} engine`; // the service worker shares it
const PATIENCE = 30_000; // ms of silence after which a download is taken for dead

/** @type {Map<string, Promise<ArrayBuffer>>} those in hand or on their way, for a second try */
const begun = new Map();
/** @type {Map<string, number>} */
const received = new Map();

/**
 * The parts, unpacked. `report` is called only while something comes over the network.
 * @param {string[]} names @param {(done: number, total: number) => void} report in bytes
 */
export async function download(names, report) {
  const sum = (/** @type {(name: string) => number} */ size) =>
    names.reduce((bytes, name) => bytes + size(name), 0);
  const total = sum((name) => parts[name].bytes);
  let failed = false;
  const progress = () => {
    const done = sum((name) => received.get(name) ?? 0);
    if (!failed) report(done, total); // the other parts go on, for the next try
  };
  const unpacked = await Promise.all(
    names.map((name) => {
      // What failed may be a wrong answer that the browser has kept, so the host is asked afresh.
      const afresh = () => obtain(name, "reload", progress);
      const part = begun.get(name) ?? obtain(name, "default", progress).catch(afresh);
      begun.set(name, part);
      part.catch(() => {
        failed = true;
        begun.delete(name);
      });
      return part;
    }),
  );
  for (const name of names) begun.delete(name);
  return unpacked;
}

/** @param {string} name @param {RequestCache} mode @param {() => void} progress */
async function obtain(name, mode, progress) {
  const url = new URL(parts[name].url, import.meta.url);
  // There is no cache on plain HTTP, and a browser may refuse one or have no room in it.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const stored = await cache?.match(url).catch(() => undefined);
  const packed = await (stored?.blob() ?? fetchPart(name, url, mode, progress));
  received.set(name, packed.size);
  try {
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const whole = await new Response(stream).arrayBuffer(); // gzip's checksum has held
    if (!stored) await cache?.put(url, new Response(packed)).catch(() => {});
    return whole;
  } catch (fault) {
    await cache?.delete(url);
    throw fault;
  }
}

/** @param {string} name @param {URL} url @param {RequestCache} cache @param {() => void} progress */
async function fetchPart(name, url, cache, progress) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), PATIENCE);
  received.set(name, 0);
  progress();
  const response = await fetch(url, { signal: stop.signal, cache });
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  const counter = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), PATIENCE);
      received.set(name, (received.get(name) ?? 0) + chunk.length);
      progress();
      output.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}
