import { keepAwake } from "./awake.js";
import { typeIntoDock } from "./dock.js";
import { draw, h } from "./dom.js";
import { pageOf } from "./games.js";
import { doorScreen, homeScreen } from "./home.js";
import { lobbyScreen } from "./lobby.js";
import { notices } from "./notices.js";
import { reviewScreen } from "./review.js";
import { begin, goHome, hasSeatIn, route } from "./session.js";
import { sheet, topBar } from "./sheets.js";
import { allowSound } from "./sound.js";
import { app, isStill, onUpdate, update } from "./state.js";
import { guardTaps, noteLayout } from "./taps.js";
import { noteAt } from "./widgets.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

function screen() {
  const { view } = app;
  const { code, watching } = route();
  if (!app.hello || (!view && (watching || hasSeatIn(code)))) {
    return h("main.splash", { key: "splash" }, h("h1.wordmark", null, "Parlour"));
  }
  if (!view) return code ? doorScreen(code) : homeScreen();
  return [topBar(view), roomScreen(view)];
}

/** @param {View} view */
function roomScreen(view) {
  const { game } = view;
  if (!game) return lobbyScreen(view);
  const page = pageOf(game);
  if (!page)
    return h("main.splash", null, h("p", null, "This game did not load. Reload the page."));
  return app.reviewing ? reviewScreen(page, game) : page.screen(view, game);
}

function banner() {
  const offline = !app.online && (app.trouble || (app.hello ? "Reconnecting…" : "Connecting…"));
  const text = offline || (app.view?.room.saved === false && "This game is not being saved.");
  return h(
    "div.banners",
    { role: "status" },
    text && h("p.banner", { class: offline && "offline" }, text),
    notices(),
  );
}

function render() {
  const { view } = app;
  const { classList } = document.documentElement;
  classList.toggle("tv", Boolean(view && !view.you));
  classList.toggle("still", isStill());
  const place = view ? `${app.hello.games[view.room.settings.game].title} · ` : "";
  document.title = `${view?.you?.question ? "Your turn · " : ""}${place}Parlour`;
  keepAwake(Boolean(view && !view.game?.over));
  noteLayout();
  draw(root, [banner(), screen(), noteAt("page"), app.hello && sheet()]);
}

guardTaps();
allowSound();
addEventListener("keydown", (event) => {
  pageOf(app.view?.game)?.onKey?.(event);
  typeIntoDock(event);
  const escapable = app.view?.you?.question?.escapable ?? true;
  if (event.key === "Escape" && !app.sheet && app.view && escapable) {
    if (app.reviewing) update({ reviewing: false });
    else goHome();
  }
});

matchMedia("(prefers-reduced-motion: reduce)").onchange = render;
onUpdate(render);
begin();
render();
