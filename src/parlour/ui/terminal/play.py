"""The screen at which any game is played. One coroutine drives the table from start to end."""

import asyncio
from collections.abc import Iterable
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from parlour.core.errors import BadInput, ParlourError
from parlour.core.game import Move, Question, Turn
from parlour.table.table import HINT_IS_PUBLIC, Stale, Table
from parlour.ui.terminal import keyboard
from parlour.ui.terminal.entry import Request
from parlour.ui.terminal.page import Page
from parlour.ui.terminal.preferences import PACES
from parlour.ui.terminal.tableau import Tableau

GO_ON = "Any key goes on"
ENDING_ACTIONS = ("rematch", "review", "replay")


class Play(Page):
    BINDINGS = [
        Binding(
            "exclamation_mark,f2",
            "hint",
            "Hint",
            key_display="!",
            tooltip="Ask the coach; games with hints are counted apart",
        ),
        Binding(
            "ctrl+o",
            "hand_over",
            "Hand over",
            key_display="^O",
            tooltip="Give up, and let the computer play your seat",
        ),
        Binding("r,R", "rematch", "Rematch"),
        Binding("v,V", "review", "Review", tooltip="Hear the coach on this game"),
        Binding("p,P", "replay", "Replay", tooltip="Step through this game again"),
        Binding("q,Q,escape", "back", "Leave", key_display="Esc/q", tooltip="Leave; all is saved"),
    ]
    AUTO_FOCUS = ""

    def __init__(self, table: Table, tableau: Tableau) -> None:
        super().__init__()
        self.table, self.tableau = table, tableau
        self.stage, self.entry = tableau.stage, tableau.stage.entry
        self.keyboard = keyboard.Keyboard()
        self.asking: tuple[Turn, Question] | None = None
        self.ended: float | None = None  # when the ending was shown
        self._deaf = False  # to a run of typing that began before the prompt
        self._asked_at = 0.0
        self._warned_of: Request | None = None  # it will be done if it is asked for again

    # What each game decides

    async def before_step(self) -> None:
        """Hold the table before chance or a computer moves."""

    async def present(self, news: list[str]) -> None:
        raise NotImplementedError

    async def finale(self) -> None:
        raise NotImplementedError

    def types_ahead(self, turn: Turn) -> bool:
        """Whether keys typed after this answer may go into the next one."""
        return False

    def on_typing(self) -> None:
        """The answer, or the question, has changed."""
        self.stage.refresh()

    def take_key(self, key: str) -> bool:
        """Use a key for something other than typing."""
        return False

    # The game

    def content(self) -> ComposeResult:
        yield self.tableau

    def about(self) -> Iterable[str]:
        now = self.asking[1].help if self.asking else "Every move is saved as you play."
        return (now, *self.ABOUT, *self.table.spec.rules)

    def on_mount(self) -> None:
        self.run_worker(self._drive())

    async def _drive(self) -> None:
        table = self.table
        await self._catch_up()
        while not table.over:
            try:
                if table.due:
                    if table.people:  # with nobody left, the game plays out at once
                        await self.before_step()
                    news = await asyncio.to_thread(table.step)
                else:
                    news = await self._ask(table.awaited[0])
            except Stale as stale:
                self.parlour.warn(str(stale))
                await self._catch_up()
            else:
                await self.present(news)
        self.entry.close()
        await self.finale()
        self.ended = monotonic()
        self.refresh_keys()

    async def _catch_up(self) -> None:
        self.entry.close()
        moments = await asyncio.to_thread(lambda: list(self.table.history()))
        self.tableau.recall(moments)
        self.show(next((moment.news for moment in reversed(moments) if moment.news), []))

    def show(self, news: list[str]) -> None:
        self.tableau.show(self.table.shared_scene(), news)

    async def nap(self, seconds: float) -> bool:
        """A pause for effect. Returns whether the rest of the effect should be skipped."""
        pace = PACES[self.parlour.preferences.pace]
        return not pace or await self.keyboard.nap(seconds * pace)

    async def wait_for_key(self, cue: str, among: tuple[str, ...] | None = None) -> None:
        self.entry.close()
        self.stage.cue = cue
        self.stage.refresh()
        await self.keyboard.fresh_key(among)
        self.stage.cue = ""

    async def _ask(self, turn: Turn) -> list[str]:
        table, stage = self.table, self.stage
        question = table.question(turn.seat)
        unseen = question.secret and len(table.people) > 1
        stage.seat = turn.seat
        if unseen:
            stage.prompt = f"Pass the keyboard to {table.names[turn.seat]}."
            await self.wait_for_key("Space or Enter when ready", ("space", "enter", "click"))
        self._deaf = not (unseen or self.entry.is_open)
        self.asking, self._asked_at, self._warned_of = (turn, question), monotonic(), None
        self.refresh_keys()
        try:
            return await self._get_answer(turn, question, unseen)
        finally:
            self.asking = None
            stage.prompt = stage.notice = ""
            self.refresh_keys()

    async def _get_answer(self, turn: Turn, question: Question, unseen: bool) -> list[str]:
        table, stage, entry = self.table, self.stage, self.entry
        first: Move | None = None  # of an answer that is typed twice
        while True:
            stage.prompt = "Once more, to catch a slip" if first else question.prompt
            entry.open(unseen=unseen, stays_open=question.twice or self.types_ahead(turn))
            self.on_typing()
            typed = await entry.lines.get()
            try:
                if typed is Request.HAND_OVER:
                    entry.close()
                    return await asyncio.to_thread(table.hand_over, turn.seat)
                if typed is Request.HINT:
                    stage.tell("The coach is thinking…")
                    hint = await asyncio.to_thread(table.hint, turn.seat)
                    stage.tell(f"{hint} (! for more)" if table.has_more_hints(turn.seat) else hint)
                    continue
                if question.twice:
                    earlier, first = first, None
                    move = table.read(turn.seat, typed)
                    if earlier is None:
                        first = move
                        stage.tell("")
                        continue
                    if move != earlier:
                        raise BadInput("The two did not match. Start again.")
                    entry.close()
                return await asyncio.to_thread(table.answer, turn.seat, typed)
            except Stale:
                raise
            except ParlourError as refusal:
                stage.tell(str(refusal), refused=True)
                entry.forget()
                if isinstance(typed, str) and not unseen:  # nobody can mend what they cannot see
                    entry.put(typed)

    # Keys and clicks

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        if bound := self.active_bindings.get(event.key):
            # Left to Textual, the action would run only after the keys that follow it.
            await self.app.run_action(bound.binding.action, bound.node)
            return
        self.keyboard.note(event.key, event.time)
        if self._warned_of:
            self._warned_of = None
            self.stage.tell("")
        too_soon = event.key == "enter" and event.time < self._asked_at + keyboard.READING
        self._deaf = self._deaf and (too_soon or self.keyboard.in_burst)
        if self._deaf and self.asking and event.key.isdigit():
            self.stage.tell("That began before the question. Pause, and type it again.")
        if not self.take_key(event.key) and self.entry.is_open and not self._deaf:
            self.entry.press(event.key, event.character)
        self.on_typing()

    def on_paste(self, event: events.Paste) -> None:
        if self.entry.is_open:
            self.entry.insert(event.text.strip())
            self.on_typing()

    def on_click(self, event: events.Click) -> None:
        self.keyboard.note("click", event.time)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ENDING_ACTIONS:
            return self.ended is not None
        if action == "hand_over":
            return self.asking is not None and self.table.spec.can_hand_over(
                self.table.record.setup
            )
        if action == "hint":
            return self.asking is not None and self.asking[0].ask in self.table.spec.coached
        return not action.startswith(("app.focus", "screen.copy"))

    def shown_keys(self) -> list[tuple[str, Binding]]:
        stuck = self.asking and not self.asking[1].escapable
        return [(key, b) for key, b in super().shown_keys() if not (stuck and b.action == "back")]

    def action_hint(self) -> None:
        if self.entry.unseen:
            self._confirm(Request.HINT, f"{HINT_IS_PUBLIC} Press ! again to see it.")
        else:
            self.entry.lines.put_nowait(Request.HINT)

    def action_hand_over(self) -> None:
        warning = "Press Ctrl-O again, and the computer plays your seat to the end."
        self._confirm(Request.HAND_OVER, warning)

    def _confirm(self, request: Request, warning: str) -> None:
        if self._warned_of is request:
            self.entry.lines.put_nowait(request)
        self._warned_of = request
        self.stage.tell(warning)

    def action_back(self) -> None:
        if self.asking and not self.asking[1].escapable:
            self.stage.tell("No leaving during a bid. Ctrl-C saves and quits.", refused=True)
        else:
            self.parlour.leave_game(self.table)

    @property
    def _ending_seen(self) -> bool:
        return self.ended is not None and monotonic() >= self.ended + keyboard.GLANCE

    def action_rematch(self) -> None:
        if self._ending_seen:
            self.parlour.play(self.table.rematch(self.parlour.store.recorder()), instead=True)

    def action_review(self) -> None:
        if self._ending_seen:
            self.parlour.review(self.table)

    def action_replay(self) -> None:
        if self._ending_seen:
            self.parlour.replay(self.table)
