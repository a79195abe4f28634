// The score across the games of one evening.

import { h } from "./dom.js";

/** @param {Room} room */
export function eveningScore({ members, evening }) {
  const { games, computer_wins } = evening;
  if (!games || members.length < 2) return null;
  const computers = computer_wins ? [{ name: "Computers", wins: computer_wins }] : [];
  const ranked = [...members, ...computers].sort((a, b) => b.wins - a.wins);
  return h(
    "div.evening",
    null,
    h("p.eyebrow", null, `Wins after ${games} ${games === 1 ? "game" : "games"}`),
    h(
      "ul",
      null,
      ranked.map(({ name, wins }) =>
        h(
          "li",
          { class: wins > 0 && wins === ranked[0].wins && "leading" },
          h("bdi", null, name),
          " ",
          h("b", null, wins),
        ),
      ),
    ),
  );
}
