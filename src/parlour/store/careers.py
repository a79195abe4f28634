"""Statistics, as running totals: ten thousand games take no longer to read than ten."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import MsgspecError, Struct, field, json

from parlour.core.game import Result
from parlour.core.players import LEVELS, Level, name_key
from parlour.table.state import TableState


class Entry(Struct, frozen=True):
    """One person's part in one finished game."""

    name: str
    game: str
    level: Level | None  # of the strongest computer at the table
    helped: bool  # by a hint, or to a win by a stand-in
    won: bool
    drawn: bool
    result: Result


class Tally(Struct, kw_only=True):
    played: int = 0
    won: int = 0
    drawn: int = 0
    watched: int = 0  # of those played, the ones in which the person had no way to win
    streak: int = 0
    best_streak: int = 0

    def count(self, entry: Entry) -> None:
        self.played += 1
        self.watched += not entry.result.contested
        if entry.result.contested:
            self.won += entry.won
            self.drawn += entry.drawn
            self.streak = self.streak + 1 if entry.won else 0
            self.best_streak = max(self.best_streak, self.streak)


class Line(Tally):
    mode: str
    level: Level | None
    perfect_mean: float | None
    tries: dict[int, int] = field(default_factory=dict)  # games found in so many tries

    @property
    def mean_tries(self) -> float:
        return sum(tries * games for tries, games in self.tries.items()) / sum(self.tries.values())


class Career(Tally):
    """One name's games of one kind, either with help or without."""

    name: str
    game: str
    helped: bool  # by a hint, or to a win by a stand-in
    modes: list[Line] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        self.name = entry.name
        self.count(entry)
        mode, tries = entry.result.mode, entry.result.tries
        line = next((m for m in self.modes if (m.mode, m.level) == (mode, entry.level)), None)
        if line is None:
            self.modes.append(line := Line(mode, entry.level, entry.result.perfect))
            self.modes.sort(key=lambda line: (line.mode, (None, *LEVELS).index(line.level)))
        line.count(entry)
        if tries:
            line.tries = dict(sorted({**line.tries, tries: line.tries.get(tries, 0) + 1}.items()))


def entries(state: TableState) -> list[Entry]:
    game, found = state.game, []
    strongest = max(filter(None, (p.level for p in state.players)), key=LEVELS.index, default=None)
    for seat, player in enumerate(state.players):
        if player.level is None:
            won, result = seat in state.winners, state.spec.result(game, seat)
            # Handing over a lost game does not keep the loss off the record.
            hinted = any(turn.seat == seat for turn in state.hints)
            helped = hinted or result.helped or (won and seat in state.stood_in)
            level = strongest if result.levelled else None
            drawn = not state.winners
            found.append(Entry(player.name, state.spec.name, level, helped, won, drawn, result))
    return found


def read_careers(connection: sqlite3.Connection) -> list[Career]:
    rows = connection.execute("SELECT career FROM careers ORDER BY key").fetchall()
    try:
        return [json.decode(text, type=Career) for (text,) in rows]
    except MsgspecError:  # the totals are damaged, but the games can be counted again
        return [career for _, career in sorted(_count({}, _results(connection)).items())]


def add_to_careers(connection: sqlite3.Connection, new: list[Entry]) -> None:
    query = "SELECT key, career FROM careers WHERE key = ?"
    rows = [row for key in set(map(_key, new)) for row in connection.execute(query, (key,))]
    try:
        careers = {key: json.decode(text, type=Career) for key, text in rows}
    except MsgspecError:
        rebuild_careers(connection)
    else:
        _write(connection, _count(careers, new))


def rebuild_careers(connection: sqlite3.Connection) -> None:
    """Streaks depend on order, so an import or a deletion counts everything again."""
    connection.execute("DELETE FROM careers")
    _write(connection, _count({}, _results(connection)))


def _results(connection: sqlite3.Connection) -> Iterator[Entry]:
    query = "SELECT CAST(results AS BLOB) FROM games WHERE results NOTNULL ORDER BY played, id"
    for (text,) in connection.execute(query):
        with suppress(MsgspecError, UnicodeError):  # a damaged game must not stop the count
            yield from json.decode(text, type=list[Entry])


def _count(careers: dict[str, Career], new: Iterable[Entry]) -> dict[str, Career]:
    for entry in new:
        careers.setdefault(_key(entry), Career(entry.name, entry.game, entry.helped)).add(entry)
    return careers


def _write(connection: sqlite3.Connection, careers: dict[str, Career]) -> None:
    rows = ((key, json.encode(career).decode()) for key, career in careers.items())
    connection.executemany("REPLACE INTO careers VALUES (?, ?)", rows)


def _key(entry: Entry) -> str:
    return f"{name_key(entry.name)} {entry.game} {entry.helped}"
