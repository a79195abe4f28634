import { keepAwake } from "./awake.js";
import { onNewDay } from "./days.js";
import { typeIntoDock } from "./dock.js";
import { draw, h } from "./dom.js";
import { doorScreen } from "./door.js";
import { pageOf } from "./games.js";
import { homeScreen, openHome } from "./home.js";
import { lobbyScreen } from "./lobby.js";
import { notices } from "./notices.js";
import { here } from "./places.js";
import { drawScreen, leaveScreen, screenHere } from "./screens.js";
import { begin, goHome, isEntering, route } from "./session.js";
import { sheet, topBar } from "./sheets.js";
import { allowSound } from "./sound.js";
import { app, isStill, onUpdate } from "./state.js";
import { guardTaps, noteLayout } from "./taps.js";
import { noteAt, ruleList } from "./widgets.js";
import "./progress.js";
import "./replay.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

function screen() {
  const { view } = app;
  const { code } = route();
  const named = screenHere();
  if (app.hello && named) return drawScreen(named);
  if (!app.hello || (!view && isEntering())) return splash();
  if (!view) return code ? doorScreen(code) : homeScreen();
  return [topBar(view), roomScreen(view)];
}

/** A game that is slow to open shows its rules meanwhile. */
function splash() {
  const about = app.hello?.games[here().args[0]];
  return h(
    "main.splash",
    { key: "splash" },
    h("h1.wordmark", null, "Parlour"),
    about?.rules &&
      h("section.card", null, h("h2", null, `How to play ${about.title}`), ruleList(about.rules)),
  );
}

/** @param {View} view */
function roomScreen(view) {
  const { game } = view;
  if (!game) return lobbyScreen(view);
  const page = pageOf(game);
  if (!page)
    return h("main.splash", null, h("p", null, "This game did not load. Reload the page."));
  return page.screen(view, game);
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
  classList.toggle("tv", Boolean(view && !view.you && !app.rehearsal));
  classList.toggle("still", isStill());
  const place = screenHere()?.title ?? (view && app.hello.games[view.room.settings.game].title);
  document.title = [app.live?.you?.question && "Your turn", place, "Parlour"]
    .filter(Boolean)
    .join(" · ");
  keepAwake(Boolean(view && !view.game?.over));
  noteLayout();
  draw(root, [banner(), screen(), noteAt("page"), app.hello && sheet()]);
}

guardTaps();
allowSound();
addEventListener("keydown", (event) => {
  const named = screenHere();
  (named ?? pageOf(app.view?.game))?.onKey?.(event);
  typeIntoDock(event);
  if (event.key !== "Escape" || app.sheet) return;
  if (named) leaveScreen();
  else if (app.view && (app.view.you?.question?.escapable ?? true)) goHome();
});

matchMedia("(prefers-reduced-motion: reduce)").onchange = render;
onUpdate(render);
onNewDay(() => here().name || openHome());
begin(openHome);
render();
