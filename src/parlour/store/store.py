"""The saved games, as front ends use them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct, convert, json

from parlour.core.errors import BadInput, ParlourError
from parlour.core.players import Player
from parlour.core.text import tidy
from parlour.store.careers import Career, read_careers, rebuild_careers
from parlour.store.database import DamagedGame, Database, StoreError, home
from parlour.store.importing import add_games
from parlour.store.recorder import GameRecorder
from parlour.store.rooms import rooms_by_game
from parlour.store.rows import MOVE_COUNT, UNREADABLE, has_game, select_record
from parlour.store.writer import Writer
from parlour.table.record import Occasion, Record
from parlour.table.registry import GAMES
from parlour.table.state import TableState
from parlour.table.table import Table


class Listing(Struct, frozen=True):
    """A line of the history. It holds nothing that an onlooker may not know."""

    id: str
    game: str
    finished: bool
    moves: int
    played: datetime
    setup: str
    players: tuple[Player, ...]
    winner: int | None
    occasion: Occasion | None = None


class Store:
    """A thread runs only to retry a failed write, or to checkpoint if that is asked for."""

    def __init__(
        self,
        folder: Path | None = None,
        warn: Callable[[str], None] = print,
        *,
        checkpoint_when_idle: bool = False,
    ) -> None:
        self.database = Database(folder or home())
        self.warn = warn  # told of each outage, and of each damaged game that is passed over
        self.writer = Writer(self.database, lambda text: self.warn(text), checkpoint_when_idle)
        self.skipped: set[str] = set()  # the ids of those games

    def retry(self) -> bool:
        """Save what could not be saved, and say if all now is. With no threads, call it often."""
        self.writer.retry()
        return not self.writer.unsaved

    def close(self) -> None:
        """Tries once more to save what is unsaved."""
        self.writer.close()
        self.database.close()

    def recorder(
        self, room: str | None = None, visitors: Mapping[int, str] | None = None
    ) -> GameRecorder:
        """For a new game."""
        return GameRecorder(self.writer, room, visitors=visitors)

    def open(self, id: str, room: str | None = None) -> Table:
        """The game as it was left, ready to go on. While a room holds it, only that room may."""
        table = self._replayed(id)
        if room is None and not table.over:
            with self.database.reading() as connection:
                holder = rooms_by_game(connection).get(table.record.id)
            if holder:
                raise ParlourError(
                    f"Game {table.record.id} is being played in room {holder}, and opening it here "
                    "would show its players' secrets. Finish it in the browser: parlour serve"
                )
        table.recorder = GameRecorder(self.writer, room, table.record)
        return table

    def open_or_latest(self, id: str | None, *, finished: bool) -> Table:
        """The game with this id or, given none, the finished or unfinished one played last."""
        if id is not None:
            return self.open(id)
        if latest := self.latest(finished=finished):
            return self.open(latest.id)
        wanted = "finished game to review" if finished else "unfinished game to resume"
        raise ParlourError(f"There is no {wanted}.")

    def record(self, id: str) -> Record:
        self.retry()
        with self.database.reading() as connection:
            record = select_record(connection, _read_id(id))
        if record is None:
            raise _unknown(id)
        return record

    def latest(self, *, finished: bool) -> Listing | None:
        """The game played last. An unfinished one in a browser room is that room's to finish."""
        wanted = "results NOTNULL" if finished else "results IS NULL AND room IS NULL"
        return next(iter(self.listings(wanted, 1)), None)

    def to_continue(self) -> Listing | None:
        """What a menu offers first. A store that cannot be read must not stop a new game."""
        try:
            return self.latest(finished=False)
        except StoreError as fault:
            self.writer.report(fault)
            return None

    def games(self, most: int | None = None) -> list[Listing]:
        """Newest first."""
        return self.listings("true", most)

    def careers(self) -> list[Career]:
        with self.database.reading() as connection:
            return read_careers(connection)

    def ids(self, *, finished: bool) -> list[str]:
        """Oldest first."""
        query = "SELECT id FROM games WHERE (results NOTNULL) = ? ORDER BY played, id"
        with self.database.reading() as connection:
            return [id for (id,) in connection.execute(query, (finished,))]

    def sound_games(self, ids: Sequence[str]) -> Iterator[Table]:
        """Each of these that replays, and so could be imported. The others are skipped."""
        for id in ids:
            try:
                yield self._replayed(id)
            except DamagedGame as damage:
                self._skip(id, damage)

    def finished_records(self) -> list[Record]:
        """Oldest first. All are read before any is used, so a fault never leaves half an export."""
        records = []
        for table in self.sound_games(self.ids(finished=True)):
            if table.over:
                records.append(table.record)
            else:
                id = table.record.id
                self._skip(id, DamagedGame(id, "its last moves are missing"))
        return records

    def delete(self, ids: Sequence[str]) -> int:
        """All of them or, if one is unknown, none."""
        with self.database.writing() as connection:
            found = {_read_id(id) for id in ids}
            for id in found:
                if not has_game(connection, id):
                    raise _unknown(id)
            connection.executemany("DELETE FROM games WHERE id = ?", [(id,) for id in found])
            rebuild_careers(connection)
        return len(found)

    def add(self, games: Sequence[tuple[Record, TableState]]) -> int:
        """Take in these replayed games, or refuse them all. Returns how many were news."""
        return add_games(self.database, games)

    def _replayed(self, id: str) -> Table:
        record = self.record(id)
        try:
            return Table(record)
        except ParlourError as fault:
            raise DamagedGame(record.id, fault) from fault

    def listings(self, condition: str, most: int | None, **values: object) -> list[Listing]:
        """Newest first. The condition is SQL of our own, and takes its `values` by name."""
        query = f"""
            SELECT id, game, results NOTNULL, played, CAST(setup AS BLOB), CAST(players AS BLOB),
                   winner, {MOVE_COUNT},
                   (SELECT json_object('kind', kind, 'key', key) FROM occasions WHERE game = id)
            FROM games WHERE {condition} ORDER BY played DESC, id DESC"""
        damaged: dict[str, DamagedGame] = {}

        def readable(rows: Iterable[Any]) -> Iterator[Listing]:
            for row in rows:
                try:
                    yield _listing(*row)
                except UNREADABLE as fault:
                    damaged[row[0]] = DamagedGame(row[0], fault)

        with (
            self.database.reading() as connection,
            closing(connection.execute(query, values)) as rows,
        ):
            listings = list(islice(readable(rows), most))
        for id, damage in damaged.items():
            self._skip(id, damage)
        return listings

    def _skip(self, id: str, damage: DamagedGame) -> None:
        if id not in self.skipped:
            self.skipped.add(id)
            self.warn(str(damage))


def _listing(
    id: str,
    game: str,
    over: int,
    played: str,
    setup: str,
    players: str,
    winner: int,
    moves: int,
    occasion: str | None,
) -> Listing:
    if game not in GAMES:
        raise ValueError("it is of an unknown kind")
    label = GAMES[game].label(json.decode(setup, type=GAMES[game].setup_type))
    seated = json.decode(players, type=tuple[Player, ...])
    if winner not in (None, *range(len(seated))):
        raise ValueError("its winner is not one of its players")
    marked = json.decode(occasion, type=Occasion) if occasion else None
    when = convert(played, datetime)
    return Listing(id, game, bool(over), moves, when, label, seated, winner, marked)


def _read_id(typed: str) -> str:
    if not tidy(typed).isalnum():
        raise _unknown(typed)
    return tidy(typed)


def _unknown(id: str) -> BadInput:
    return BadInput(f"There is no saved game {id!r}; `parlour games --all` lists them.")
