// How to bring someone in: the code, the link and its QR code.

import { h } from "./dom.js";
import { codeTiles } from "./door.js";
import { app, update } from "./state.js";
import { button, icon } from "./widgets.js";

/** @param {View} view */
export function invitation(view) {
  const { link, qr } = app.invitation ?? {};
  const { code, locked } = view.room;
  return h(
    "div.invitation",
    null,
    qr && qrCode(qr),
    h(
      "div.how",
      null,
      h("p.eyebrow", null, locked ? "Locked: watching only" : "Room code"),
      codeTiles(code),
      link && h("p.link", null, link),
      link === null &&
        h(
          "p.aside",
          null,
          "Only this computer can open the room. For phones, start the server with ",
          h("code", null, "parlour serve --lan"),
          ".",
        ),
      view.you &&
        h(
          "div.actions",
          null,
          link && shareButton(link),
          h(
            "a.button.small",
            { href: `#${code}/tv`, target: "_blank" },
            icon("screen"),
            "Shared screen",
          ),
        ),
    ),
  );
}

/** @param {string} url */
function shareButton(url) {
  if (navigator.share !== undefined) {
    return button("small", "Share", () => navigator.share({ url }).catch(() => {}));
  }
  // Over plain HTTP, the only way to copy is to select the text.
  const copy = () => {
    const shown = [...document.querySelectorAll(".invitation .link")].at(-1);
    if (shown) getSelection()?.selectAllChildren(shown);
    update({ copied: document.execCommand("copy") });
    setTimeout(() => update({ copied: false }), 2_000);
  };
  return button("small", app.copied ? [icon("tick"), "Copied"] : "Copy link", copy);
}

/** @param {string[]} rows */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`,
    ),
  );
  const side = rows.length + 6;
  return h(
    "svg.qr",
    {
      viewBox: `-3 -3 ${side} ${side}`,
      role: "img",
      "aria-label": "QR code of the link to this room",
    },
    h("path", { d: runs.join("") }),
  );
}
