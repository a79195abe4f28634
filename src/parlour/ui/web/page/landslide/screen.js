// Landslide!: the scoreboard, the map, the dock and the news.

import { dock } from "../dock.js";
import { h } from "../dom.js";
import { invitation } from "../invite.js";
import { app } from "../state.js";
import { figure, icon, isAway, mark, nameOf, unseen } from "../widgets.js";
import { callButton } from "./calling.js";
import { followChances } from "./chances.js";
import { ticker } from "./log.js";
import { map } from "./map.js";
import { selection, stage } from "./stages.js";
import { local } from "./state.js";

/** @param {View} view @param {Landslide} game */
export function landslideScreen(view, game) {
  followChances(view, game);
  const shown = local.held ?? game;
  const choosing = view.you?.question?.ask === "choose" ? selection(game) : null;
  const justWon = shown.phase === "result" ? shown.elections.at(-1)?.state : null;
  const remark = shown.stakes ?? shown.lesson;
  const onTurn = shown.winner ?? shown.host;
  return h(
    "main.table.landslide",
    { key: "landslide", class: `seat-${onTurn}`, mounted: () => scrollTo(0, 0) },
    h(
      "ul.scoreboard",
      { "aria-label": "Scoreboard", class: `of-${game.players.length}` },
      game.players.map((_, seat) => candidate(view, shown, seat)),
    ),
    h(
      "div.country",
      null,
      h(
        "p.standing",
        null,
        h(
          "b.turn",
          null,
          shown.over
            ? "Final result"
            : shown.turn
              ? [`Turn ${shown.turn} · `, nameOf(game, shown.host)]
              : "The campaign begins",
        ),
        !shown.over &&
          h(
            "span",
            null,
            h("b", null, shown.needed),
            " to win",
            h(
              "span",
              { class: shown.held && "optional" },
              " · ",
              h("b", null, shown.open_electors),
              " open",
            ),
            shown.held && [" · ", h("b", null, `★ ${shown.held}`), " last"],
          ),
      ),
      h(
        "div.aloft",
        null,
        remark && h("p", { key: remark, class: shown.stakes && "stakes" }, remark),
        callButton(view, shown),
      ),
      map(shown, choosing?.value ?? shown.state ?? justWon ?? null, choosing?.write ?? null),
      ticker(shown),
    ),
    h(
      "div.side",
      null,
      dock(stage(view, game)),
      news(shown),
      !view.you && app.invitation?.link && invitation(view),
    ),
  );
}

/** @param {View} view @param {Landslide} game @param {number} seat */
function candidate(view, game, seat) {
  const hosting = seat === game.host && game.phase !== "start" && !game.over;
  const sealed = game.sealed[seat];
  const chance = game.over ? undefined : local.chances?.[seat];
  return h(
    "li.candidate",
    {
      class: [
        `seat-${seat}`,
        hosting && "on-turn",
        seat === game.winner && "elected",
        seat === view.you?.seat && "own",
      ],
      style: { "--progress": Math.min(1, game.electors[seat] / game.needed) },
    },
    h(
      "span.name",
      null,
      mark(game, seat),
      h("span.flash", null, nameOf(game, seat)),
      hosting && unseen(", the host"),
      isAway(view, seat)
        ? h("span.tag.away", null, "away")
        : seat === view.you?.seat && h("span.tag.you", null, "you"),
    ),
    h("b.electors", null, game.electors[seat], h("small", null, " electors")),
    chance !== undefined && h("span.chance", null, percent(chance), h("small", null, " chance")),
    h("span.purse", null, figure(game.purses[seat]), h("small", null, " votes")),
    game.phase === "bid" &&
      h(
        "span.sealing",
        { class: sealed && "sealed" },
        icon(sealed ? "tick" : "dots"),
        unseen(sealed ? "bid sealed" : "still to bid"),
      ),
  );
}

/** Only a certainty reads 0% or 100%. @param {number} chance */
function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** @param {Landslide} game */
function news(game) {
  const lines = game.news.map((text, index) =>
    h("li", { key: game.news_count - game.news.length + index }, text),
  );
  return h("section.news", { "aria-label": "Latest news" }, h("ul", null, lines.reverse()));
}
