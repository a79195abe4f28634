// node draw_icon.mjs SVG COLOUR FOLDER SIZE...
// Writes icon-SIZE.png. The colour fills the corners, since a phone cuts an icon to its own shape.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [svg, background, folder, ...sizes] = process.argv.slice(2);
const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
await initWasm(readFileSync(wasm));
for (const size of sizes) {
  const options = { background, fitTo: { mode: "width", value: Number(size) } };
  const picture = new Resvg(readFileSync(svg, "utf8"), options).render();
  writeFileSync(`${folder}/icon-${size}.png`, picture.asPng());
}
