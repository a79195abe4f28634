"""A game in a room: its table, all that has been announced, and the pauses between moves."""

import asyncio
import time
from collections.abc import Iterable
from typing import Any

from parlour.core.game import Event, Game, Turn
from parlour.core.players import initials
from parlour.table.record import Record
from parlour.table.table import Table


class Pause:
    def __init__(self, number: int, seconds: float) -> None:
        self.number, self.seconds = number, seconds
        self.ready: set[int] = set()  # the seats that have tapped
        self.ended = asyncio.Event()


class RoomGame:
    def __init__(self, table: Table, pace: float) -> None:
        """Replays the game so far, so it is built off the event loop."""
        assert table.recorder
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
            seconds = round(self._pace * wanted.seconds, 2) if (wanted := table.pause) else 0
            self.pause = Pause(len(self.news), seconds) if seconds else None
        if pause := self.pause:
            unready = set(table.people).intersection(present) - pause.ready
            if not table.people or (pause.ready and not unready):
                pause.ended.set()

    def waited_for(self, seat: int) -> float:
        starts = [since for turn, since in self._awaited_since.items() if turn.seat == seat]
        return time.monotonic() - starts[0] if starts else 0.0


def replayed(record: Record) -> tuple[Table, list[Event]]:
    table = Table(record)
    return table, _all_news(table)


def _all_news(table: Table) -> list[Event]:
    return [event for moment in table.history() for event in moment.news]
