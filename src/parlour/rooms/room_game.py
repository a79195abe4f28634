"""A game in a room: its table, all that has been announced, and the pauses between moves."""

import asyncio
import time
from collections.abc import Iterable
from typing import Any

from parlour.core.game import Game, Turn
from parlour.core.players import initials
from parlour.store.recorder import GameRecorder
from parlour.table.record import Record
from parlour.table.table import Table

# Seconds. A tap from everyone who is playing cuts any of them short.
LOT, OWN_AWARD, COMPUTERS_AWARD, COMPUTERS_TURN = 4.0, 2.5, 1.5, 0.9
RESULT, RESULT_A_BID = 3.2, 0.3


class Pause:
    def __init__(self, number: int, seconds: float) -> None:
        self.number, self.seconds = number, seconds
        self.ready: set[int] = set()  # the seats that have tapped
        self.ended = asyncio.Event()


class RoomGame:
    def __init__(self, table: Table, pace: float) -> None:
        """Replays the game so far, so it is built off the event loop."""
        assert isinstance(table.recorder, GameRecorder)
        # A move is made on a copy, which takes this table's place only once it has been saved.
        self.table, self.recorder, self._pace = table, table.recorder, pace
        table.recorder = None
        self.marks = initials(table.names)
        self.news = _all_news(table)
        self.pause: Pause | None = None
        self.analyses: dict[object, asyncio.Future[Any]] = {}  # each is worked out only once
        self._awaited_since: dict[Turn, float] = {}
        self._position: Game | None = None
        self.scene = table.scene(None)

    def settle(self, present: Iterable[int | None]) -> None:
        """Take stock after any change. `present` is the seats whose players are connected."""
        table, now = self.table, time.monotonic()
        if table.state.game is not self._position:
            self._position, self.scene = table.state.game, table.scene(None)
            since = self._awaited_since
            self._awaited_since = {turn: since.get(turn, now) for turn in self.scene.awaited}
            if self.pause:
                self.pause.ended.set()
            seconds = self._pace and round(self._pace * self._seconds_to_pause(), 2)
            self.pause = Pause(len(self.news), seconds) if seconds else None
        if pause := self.pause:
            unready = set(table.people).intersection(present) - pause.ready
            if not table.people or (pause.ready and not unready):
                pause.ended.set()

    def waited_for(self, seat: int) -> float:
        starts = [since for turn, since in self._awaited_since.items() if turn.seat == seat]
        return time.monotonic() - starts[0] if starts else 0.0

    def _seconds_to_pause(self) -> float:
        table, scene = self.table, self.scene
        if not table.due or not table.people:
            return 0
        if any(turn.ask in ("guess", "choose") for turn in scene.awaited):
            return COMPUTERS_TURN
        match getattr(scene, "phase", None):
            case "lot":
                return LOT
            case "award":
                return OWN_AWARD if scene.host in table.people else COMPUTERS_AWARD
            case "result":
                return RESULT + RESULT_A_BID * len(table.names)
        return 0


def replayed(record: Record) -> tuple[Table, list[str]]:
    table = Table(record)
    return table, _all_news(table)


def _all_news(table: Table) -> list[str]:
    return [line for moment in table.history() for line in moment.news]
