// Starting Pyodide from parts that are already in memory, so that it fetches nothing itself.

import { pyodideFacts } from "./built.js";
import { loadPyodide } from "./pyodide.js";

/** @param {ArrayBuffer[]} parts the WebAssembly, its script and Python's library */
export async function startPython([wasm, glue, library]) {
  const script = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  // Pyodide has no option for its WebAssembly. And if that will not compile, it waits for ever.
  globalThis.fetch = async (url, options) =>
    `${url}`.endsWith("pyodide.asm.wasm") ? new Response() : fetch(url, options);
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiated = WebAssembly.instantiate(wasm, imports);
      instantiated.catch(reject);
      return instantiated;
    };
  });
  try {
    const loading = loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      createPyodideModule: (await import(script)).default,
      lockFileContents: JSON.stringify({ info: pyodideFacts, packages: {} }),
      stdLibURL,
      stderr: console.error,
    });
    return /** @type {Awaited<typeof loading>} */ (await Promise.race([loading, refused]));
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    for (const url of [script, stdLibURL]) URL.revokeObjectURL(url);
  }
}
