// Word of who has left, who plays a seat, who owns the room and who asks for a seat.

import { h } from "./dom.js";
import { isAsking } from "./joining.js";
import { app, update } from "./state.js";
import { button } from "./widgets.js";

const SHOWN_FOR = 5_000; // ms
const ABOUT_SEATS = ["hand-over", "reclaim", "time-out"];

/** @type {{text: string, key: number, heard: boolean}[]} */
let shown = [];
let count = 0;

/** @param {View} before @param {View} view of the same room */
export function followNotices(before, { room, game }) {
  const texts = latest(room.notices, room.notice_count - before.room.notice_count);
  const firstNews = texts.length; // a screen reader gets the news by itself
  if (game && before.game && before.room.round === room.round) {
    const lines = latest([...game.news.keys()], game.news_count - before.game.news_count);
    const aboutSeats = lines.filter((line) => ABOUT_SEATS.includes(game.events[line].kind));
    texts.push(...aboutSeats.map((line) => game.news[line]));
  }
  for (const [index, text] of texts.entries()) {
    const notice = { text, key: count++, heard: index >= firstNews };
    shown = [...shown.slice(-2), notice];
    setTimeout(() => {
      shown = shown.filter((one) => one !== notice);
      update();
    }, SHOWN_FOR);
  }
}

/** @template T @param {T[]} all @param {number} fresh */
function latest(all, fresh) {
  return fresh > 0 ? all.slice(-fresh) : [];
}

export function notices() {
  if (!app.view) return null;
  const { room, you } = app.view;
  const knock = you?.id === room.owner && room.knocks[0];
  return [
    knock &&
      h(
        "p.banner.asking",
        { key: `knock ${knock.id}` },
        h("span", null, h("bdi", null, knock.name), " asks for a seat."),
        button("small", "Answer", () => update({ sheet: `knock ${knock.id}`, note: null })),
      ),
    isAsking() && h("p.banner", null, "Waiting for the owner to give you a seat…"),
    shown.map(({ text, key, heard }) => h("p.banner.notice", { key, "aria-hidden": heard }, text)),
  ];
}
