// Going back into a finished game: move by move, or to try a costly move again.
// Each position is drawn by its game's own screen, with something else in the dock.

import { h } from "./dom.js";
import { pageOf } from "./games.js";
import { goInstead, here, rename } from "./places.js";
import { gameOf, newGameNotice, openStudy, study } from "./review.js";
import { addScreen, leaveScreen, pending } from "./screens.js";
import { sendOnce } from "./session.js";
import { app, update } from "./state.js";
import { request } from "./transport.js";
import { button, icon, key, noteAt, typing } from "./widgets.js";

const trouble = { refusal: "" };
const replay = { id: "", wanted: 0, step: 0, news: /** @type {string[]} */ ([]), fetching: false };
let renaming = 0;

const shared = {
  whole: true,
  keepsRoom: true,
  parent: (/** @type {string[]} */ [id]) => `review/${id}`,
  draw(/** @type {string[]} */ [id]) {
    const { view } = app;
    if (view?.game) return [newGameNotice(id), pageOf(view.game)?.screen(view, view.game)];
    return h("main.leaf", { key: "pending" }, pending(study.refusal ? study : trouble));
  },
};

addScreen("replay", {
  ...shared,
  title: "Replay",
  async open([id = "", step]) {
    trouble.refusal = "";
    if (!(await openStudy(id))) return;
    replay.id = id;
    seek(Number.parseInt(step, 10) || 0);
  },
  onKey({ key: pressed, target }) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[pressed];
    if (way && app.rehearsal && !(target instanceof HTMLInputElement)) seek(replay.wanted + way);
  },
});

addScreen("retry", {
  ...shared,
  title: "Try again",
  async open([id = "", number]) {
    trouble.refusal = "";
    const mistake = Number.parseInt(number, 10) || 0;
    const [address, asking] = [location.hash, { type: "retry", game: id, mistake }];
    const found = await openStudy(id);
    const reply = found && (await request(asking));
    if (!reply || address !== location.hash || refused(reply)) return;
    let judgement = "";
    const answer = async (/** @type {string} */ text) => {
      const judged = await sendOnce({ ...asking, text }, "dock");
      judgement = judged?.judgement ?? judgement;
      update();
      return Boolean(judged);
    };
    const onward =
      mistake + 1 < found.mistakes.length
        ? button("small", "Next", () => goInstead(`retry/${id}/${mistake + 1}`))
        : button("small", "Done", leaveScreen);
    const dock = (/** @type {Child} */ stage) => [
      h(
        "div.advice",
        { class: judgement && "judged" },
        h("p", { role: "status", tabindex: 0 }, judgement || found.mistakes[mistake]),
        judgement && onward,
      ),
      noteAt("dock"),
      stage,
    ];
    update({ view: reply.view, rehearsal: { answer, dock } });
  },
});

/** @param {Loose} reply */
function refused(reply) {
  if (reply.type === "ok") return false;
  if (reply.code === "offline") return true;
  trouble.refusal = reply.message;
  update(app.view ? { note: { text: reply.message, at: "page" } } : {});
  return true;
}

/** One request at a time, however fast the slider moves. @param {number} step */
async function seek(step) {
  replay.wanted = Math.max(0, Math.min(step, study.value?.steps - 1));
  update();
  if (replay.fetching) return;
  const { id, wanted } = replay;
  replay.fetching = true;
  const [reply] = await Promise.all([
    request({ type: "replay", game: gameOf(id), step: wanted }),
    new Promise((resolve) => setTimeout(resolve, 50)), // within the server's limit on speed
  ]);
  replay.fetching = false;
  if (here().name !== "replay" || refused(reply)) return;
  if (id === replay.id) {
    Object.assign(replay, { step: wanted, news: reply.news });
    update({ view: reply.view, rehearsal: { dock: controls } });
    clearTimeout(renaming); // browsers limit how often an address may change
    renaming = setTimeout(() => here().name === "replay" && rename(`replay/${id}/${wanted}`), 300);
  }
  if (id !== replay.id || wanted !== replay.wanted) seek(replay.wanted);
}

function controls() {
  const { steps, turning_points: points } = /** @type {Study} */ (study.value);
  const { wanted, step, news } = replay;
  /** @param {Child} face @param {string} label @param {number | undefined} to */
  const jump = (face, label, to = -1) => {
    const idle = to < 0 || to >= steps;
    return key(face, () => idle || seek(to), { "aria-label": label, "aria-disabled": idle });
  };
  const [earlier, later] = [points.filter((n) => n < wanted), points.filter((n) => n > wanted)];
  return h(
    "div.stage.replaying",
    { key: "replay" },
    h(
      "p.eyebrow",
      null,
      `Step ${step + 1} of ${steps}`,
      points.includes(step) && h("span.tag.turning", null, icon("star"), "Turning point"),
    ),
    h("p.told", { role: "status", tabindex: 0 }, news.join(" ")),
    h(
      "div.timeline",
      null,
      points.map((n) => h("i", { style: { "--at": n / Math.max(1, steps - 1) } })),
      h("input", {
        type: "range",
        max: steps - 1,
        value: String(wanted),
        oninput: typing((to) => seek(Number(to))),
        "aria-label": "Step",
      }),
    ),
    h(
      "div.keypad",
      null,
      jump([icon("back"), icon("star")], "Previous turning point", earlier.at(-1)),
      jump(icon("back"), "Previous step", wanted - 1),
      jump(icon("next"), "Next step", wanted + 1),
      jump([icon("star"), icon("next")], "Next turning point", later[0]),
    ),
  );
}
