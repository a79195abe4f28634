"""A second tap, or a tap on what has only just appeared, never does something else."""

import pytest
from playwright.sync_api import expect

from tests.ui.web.browsers import create, second_hand, view_of
from tests.ui.web.support import FROZEN, bidding, play
from tests.ui.web.tour import TOURS

# The page's time stands still between `moment += ...`, so a busy machine cannot stretch a gap.
BY_HAND = """
window.moment = 0;
performance.now = () => moment;
for (const type of ["click", "mousedown", "keydown", "input"]) {
  addEventListener(type, (e) => Object.defineProperty(e, "timeStamp", { value: moment }), true);
}
"""
GAP = 220  # ms, the slowest second tap that was seen

STATES = """async () => {
  const { app } = await import("./state.js");
  const folders = Object.keys(app.hello.games);
  const locals = await Promise.all(folders.map((name) => import(`./${name}/state.js`)));
  return [app, ...locals.map(({ local }) => local)];
}"""
COPY = f"""async () => JSON.stringify({{
  states: await ({STATES})(), hash: location.hash, local: {{ ...localStorage }},
  session: {{ ...sessionStorage }},
}})"""
# A page on which any screen can be set up again and again. Its requests are noted, and not sent.
DOUBLE = f"""async () => {{
  const states = await ({STATES})();
  const {{ update }} = await import("./state.js");
  const done = [];
  WebSocket.prototype.send = function (text) {{
    const {{ id, type }} = JSON.parse(text);
    if (!["ping", "chances", "invite"].includes(type)) done.push(type);
    const data = JSON.stringify({{ type: "error", code: "late", message: "", id }});
    queueMicrotask(() => this.onmessage({{ data }}));
  }};
  let staging = false;
  navigation.onnavigate = (event) => staging || (done.push("go"), event.preventDefault());
  addEventListener("click", (event) => {{
    if (event.target.closest("a[target], a[download]")) event.preventDefault();
    done.push("click");
  }});
  window.setUp = (copy) => {{
    const {{ states: wanted, hash, local, session }} = JSON.parse(copy);
    for (const [storage, items] of [[localStorage, local], [sessionStorage, session]]) {{
      storage.clear();
      Object.assign(storage, items);
    }}
    staging = true;
    history.replaceState(null, "", hash || "#");
    staging = false;
    update({{ sheet: null }});
    states.forEach((state, index) => Object.assign(state, wanted[index]));
    update();
    const within = document.querySelector("dialog") ?? document;
    const all = within.querySelectorAll("a, button, [type=radio], [type=checkbox]");
    return [...all].filter((one) => one.checkVisibility() && !one.disabled);
  }};
  window.traces = async (gap) => {{
    await new Promise((resolve) => setTimeout(resolve));
    if (document.querySelector("dialog:not([open])")) return traces(gap);
    moment += gap;
    return done.splice(0);
  }};
}}"""
NAMES = """(copy) => {
  const controls = setUp(copy);
  const scene = ["main", ".stage", "dialog h2"].map((part) => document.querySelector(part));
  const place = `${scene[0].classList[0]} ${scene[1]?.className} ${scene[2]?.textContent}`;
  // A pad's keys are all alike, so one stands for the rest.
  const name = (one) => one.matches(".key") ? `key of ${one.parentElement.className}`
    : one.name || one.ariaLabel || (one.closest("label") ?? one).textContent;
  return controls.map((one) => `${one.closest(".bar") ? "bar" : place}: ${name(one)}`);
}"""
AIM = """([copy, index]) => {
  const control = setUp(copy)[index];
  control.scrollIntoView({ block: "center" });
  moment += 1000;
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_control_on_every_screen_ignores_a_second_tap(devices, serve, tour):
    server = serve(pace=FROZEN, url="http://192.168.1.20:8432")
    double = devices.open(server.url, clock=BY_HAND)
    devices.pages.remove(double)  # the tour must leave it alone
    double.wait_for_selector(".home")
    double.evaluate(DOUBLE)
    found = {}
    for _, page in tour(server, devices):
        copy = page.evaluate(COPY)
        for index, name in enumerate(double.evaluate(NAMES, copy)):
            if name not in found:
                spot, found[name] = double.evaluate(AIM, [copy, index]), []
                for _ in range(2):
                    double.mouse.click(*spot)
                    found[name].append(double.evaluate("gap => traces(gap)", GAP))
    double.context.close()
    assert sum(bool(first) for first, _ in found.values()) > 0.9 * len(found) > 20
    repeated = {name for name, (_, second) in found.items() if second}
    assert repeated == {name for name in found if ": key of" in name and found[name][0]}


def thumb(page, target, taps=2):
    """Taps the place where the target is now. A later tap comes once the page has changed."""
    if isinstance(target, str):
        target = page.get_by_role("button", name=target, exact=True)
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    page.evaluate("moment += 1000")
    for _ in range(taps):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.evaluate("import('./transport.js').then(({request}) => request({type: 'ping'}))")
        page.evaluate("gap => moment += gap", GAP)


@pytest.fixture
def owner(devices):
    def open_lobby(server, game):
        page = devices.open(server.url)
        code = create(page, game, "Ada")
        page.add_init_script(BY_HAND)  # after the unhurried clock, so that it has the last word
        page.reload()
        page.wait_for_selector(".lobby")
        return page, code

    return open_lobby


def test_two_taps_neither_remove_anyone_nor_leave_the_room(server, owner):
    page, code = owner(server, "Landslide!")
    for name in ("Ben", "Cy"):
        server.client().do("join", room=code, name=name)
    thumb(page, "Remove Ben")
    expect(page.get_by_role("dialog")).to_contain_text("Remove Ben?")
    thumb(page, "Remove")
    thumb(page, "Room and settings")
    thumb(page, "Leave the room")
    expect(page.get_by_role("dialog")).to_contain_text("Leave for good?")
    assert [member["name"] for member in view_of(page)["room"]["members"]] == ["Ada", "Cy"]


def test_a_tap_aimed_at_what_a_newcomer_has_just_pushed_aside_does_nothing(server, owner):
    page, code = owner(server, "Landslide!")
    page.wait_for_selector(".invitation .aside")
    box = page.get_by_role("button", name="Add a computer", exact=True).bounding_box()
    spot = box["x"] + box["width"] - 8, box["y"] + box["height"] / 2
    page.evaluate("moment += 1000")
    server.client().do("join", room=code, name="Ben")
    page.get_by_role("button", name="Remove Ben").wait_for()
    page.touchscreen.tap(*spot)
    assert page.get_by_role("dialog").count() == 0
    page.evaluate("moment += 1000")
    page.touchscreen.tap(*spot)
    expect(page.get_by_role("dialog")).to_contain_text("Remove Ben?")


def test_two_taps_pass_no_warning_skip_no_hint_and_start_no_game(server, owner):
    page, code = owner(server, "Dits and Dats")
    hand = second_hand(server, page)
    hand.do("configure", settings={"game": "dits", "mode": "passive", "hints": True})
    thumb(page, "Start")
    hand.answer("0123")
    page.get_by_label("Your guess 2").fill("0123")
    thumb(page, "Guess")
    assert len(hand.look()["game"]["boards"][0]) == 1
    thumb(page, "Hint")
    moves = server.store.record(server.store.games()[0].id).moves
    assert [type(move).__name__ for move in moves].count("Hint") == 1
    play([hand])
    thumb(page, "Change game or players")
    assert server.watch(code).look()["game"] is None


def test_an_enter_meant_for_continue_picks_no_state_and_two_escapes_stay_in_the_room(serve, owner):
    server = serve(pace=FROZEN)
    page, code = owner(server, "Landslide!")
    hands = [second_hand(server, page), server.client()]
    hands[1].do("join", room=code, name="Ben")
    hands[0].do("start")
    play(hands, lambda game: game["phase"] == "choose" and game["host"] == 0)
    page.wait_for_selector(".picking")
    page.keyboard.press("Enter")
    thumb(page, "Rules", taps=1)
    assert hands[0].look()["game"]["phase"] == "choose"
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Escape")
    thumb(page, page.locator(".picking .primary"))
    assert hands[0].until(lambda view: bidding(view["game"]))
