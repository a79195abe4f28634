"""A room in memory. Its changes take turns; each is saved, and only then shown to everyone."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.chance import Seed
from parlour.core.errors import IllegalMove, ParlourError
from parlour.core.game import Event, Turn
from parlour.rooms import protocol, seating, views
from parlour.rooms.limits import Limits
from parlour.rooms.outbox import Outbox
from parlour.rooms.protocol import Refusal, encode
from parlour.rooms.room import Member, Room
from parlour.rooms.room_game import RoomGame, replayed
from parlour.rooms.saver import Saver
from parlour.rooms.services import Storage, Workers
from parlour.rooms.settings import Settings, read_settings, with_one_changed
from parlour.table.table import Stale, Table

log = logging.getLogger(__name__)


class Services(NamedTuple):
    """What all the rooms of a server share."""

    storage: Storage
    workers: Workers
    saver: Saver
    limits: Limits
    pace: float  # scales every pause
    seed: Seed | None  # for repeatable games in tests and pictures


class LiveRoom:
    def __init__(self, services: Services, room: Room, match: RoomGame | None = None) -> None:
        self.services, self.room, self.match = services, room, match
        self.clients: dict[Outbox, int | None] = {}  # each one's member; None for an onlooker
        self.closed = False
        self.emptied = time.monotonic()
        self._turn = asyncio.Lock()
        self._driver: asyncio.Task[None] | None = None
        self._succession: asyncio.Task[None] | None = None
        self._recovery: asyncio.Task[None] | None = None

    @property
    def idle(self) -> bool:
        return not (self.clients or self._turn.locked() or self._driver)

    @property
    def all_saved(self) -> bool:
        saved = self.services.storage.is_saved(self.room.code)
        return saved and (not self.match or self.match.recorder.up_to_date)

    def close(self) -> None:
        self.closed = True
        for task in filter(None, (self._driver, self._succession, self._recovery)):
            task.cancel()

    # Coming and going

    async def enter(self, client: Outbox, entry: protocol.Entry) -> None:
        async with self._turn:
            if self.closed:
                raise Refusal("failed", "That room was being put away. Try again.")
            id, token = None, None
            if isinstance(entry, protocol.Resume):
                if not (member := seating.holder(self.room, entry.token)):
                    raise no_seat()
                id = member.id
            elif isinstance(entry, protocol.Watch):
                if len(self.clients) >= (most := self.services.limits.connections_a_room):
                    raise Refusal("limit", f"A room takes at most {most} screens.")
            else:
                room, token = seating.admit(self.room, entry.name)
                await self._save(room)
                id = room.joined
            client.put(encode({"type": "welcome", "room": self.room.code, "token": token}))
            self.clients[client] = id
            self._publish()

    async def exit(self, client: Outbox) -> None:
        async with self._turn:
            self.clients.pop(client, None)
            self.emptied = time.monotonic()
            self._publish()

    # Requests

    async def change(self, client: Outbox, request: protocol.Change) -> None:
        async with self._turn:
            member = self.member(client)
            match request:
                case protocol.Answer(ask=ask, number=number, text=text):
                    match, seat = self._playing(member)
                    if Turn(seat, ask, number) not in match.table.awaited:
                        raise Refusal("late", "That question is not being asked of you now.")
                    await self._move(match, Table.answer, seat, text)
                case protocol.Next(pause=number):
                    match, seat = self._playing(member)
                    if not match.pause or match.pause.number != number:
                        return  # the timer got there first
                    if seat in match.pause.ready:
                        return
                    match.pause.ready.add(seat)
                case protocol.HandOver(seat=seat):
                    await self._hand_over(member, seat)
                case protocol.Reclaim():
                    match, seat = self._playing(member)
                    await self._move(match, Table.reclaim, seat)
                case protocol.Remove(member=id) if id == member.id:
                    await self._remove(member, "You have left the room.")
                case _ if member.id != self.room.owner:
                    raise IllegalMove("Only the room's owner can do that.")
                case _:
                    await self._manage(request)
            self._publish()

    async def hint(self, client: Outbox) -> str:
        async with self._turn:
            match, seat = self._playing(self.member(client))
            self.check_hints()
            table = copy(match.table)
            hint = await self.services.workers.analyse(table.hint, seat)
            await self._adopt(match, table, [])  # the statistics count hints
            return hint

    def check_hints(self) -> None:
        if not self.room.settings["hints"]:
            raise IllegalMove("This room plays without hints.")

    def member(self, client: Outbox) -> Member:
        if member := seating.find_member(self.room, self.clients.get(client)):
            return member
        raise IllegalMove("You are only watching this room.")

    def _playing(self, member: Member) -> tuple[RoomGame, int]:
        if self.match is None or member.seat is None:
            raise IllegalMove("You have no seat in a game yet.")
        return self.match, member.seat

    async def _manage(self, request: protocol.Change) -> None:
        match request:
            case protocol.Lock(locked=locked):
                await self._save(replace(self.room, locked=locked))
            case protocol.Remove(member=id):
                if not (member := seating.find_member(self.room, id)):
                    raise IllegalMove("That player is not in this room.")
                await self._remove(member, "The owner has removed you from the room.")
            case _ if self.match and not self.match.table.over:
                raise IllegalMove("A game is being played.")
            case protocol.Start():
                match = await self.services.workers.write(self._deal)
                await self._save(seating.seated(self.room, match.table.record.id))
                self.match = match
            case protocol.Configure(settings=settings):
                await self._configure(read_settings(settings))
            case protocol.Set(option=key, value=value):
                await self._configure(with_one_changed(self.room.settings, key, value))
            case protocol.Lobby():
                await self._configure(self.room.settings)

    async def _configure(self, settings: Settings) -> None:
        await self._save(seating.in_lobby(seating.configure(self.room, settings)))
        self.match = None

    def _deal(self) -> RoomGame:
        deal, recorder = seating.deal(self.room), self.services.storage.recorder(self.room.code)
        last = self.match and self.match.table
        if last and tuple(p.name for p in last.record.players if not p.level) == deal.people:
            table = last.rematch(recorder)
        else:
            table = Table.new(*deal._replace(seed=self.services.seed), recorder=recorder)
        return RoomGame(table, self.services.pace)

    async def _hand_over(self, member: Member, seat: int) -> None:
        if self.match is None:
            raise IllegalMove("No game is being played.")
        patience = self.services.limits.patience_seconds
        entitled = seat == member.seat or member.id == self.room.owner
        if not entitled and self.match.waited_for(seat) < patience:
            raise IllegalMove(
                f"Only the owner can do that, until a player has been awaited for {patience:g} "
                "seconds."
            )
        await self._move(self.match, Table.hand_over, seat)

    async def _remove(self, member: Member, farewell: str) -> None:
        room, match = seating.without(self.room, member.id, set(self.clients.values())), self.match
        if room.members and match and not match.table.over and member.seat in match.table.people:
            await self._move(match, Table.hand_over, member.seat)
        await self._save(room)
        for client, id in list(self.clients.items()):
            if id == member.id or not room.members:
                message = farewell if id else "Everyone has left, so the room has closed."
                client.put(encode({"type": "bye", "message": message}))
                client.close()
                del self.clients[client]
        if not room.members:
            self.close()

    # Saving and showing

    async def _save(self, room: Room) -> None:
        text = encode(room) if room.members else None
        await self.services.workers.write(self.services.storage.save_room, room.code, text)
        self.room = room

    async def _move(self, match: RoomGame, move: Callable[..., list[Event]], *how: object) -> None:
        table = copy(match.table)
        try:
            news = move(table, *how)
        except ParlourError:
            match.table = table  # the same game, but it remembers a slip that it has queried
            raise
        await self._adopt(match, table, news)

    async def _adopt(self, match: RoomGame, table: Table, news: list[Event]) -> None:
        if stale := await self.services.saver.save(match.recorder, table):
            match.table, match.news = await self.services.workers.think(replayed, stale.latest)
            self._publish()
            raise stale
        match.table = table
        match.news += news

    def _publish(self) -> None:
        if self.closed:
            return
        room, match, present = self.room, self.match, set(self.clients.values())
        members: dict[int | None, Member] = {member.id: member for member in room.members}
        if match:
            match.settle(member.seat for member in room.members if member.id in present)
            if not self._driver and match.table.due:
                self._driver = asyncio.create_task(self._drive(match))
        if not (saved := self.all_saved) and not self._recovery:
            self._recovery = asyncio.create_task(self._announce_recovery())
        shared = views.shared_view(room, match, present, saved)
        for client, id in self.clients.items():
            client.put(views.view(shared, members.get(id), match), is_view=True)
        if room.owner in present or not present - {None}:
            if self._succession:
                self._succession.cancel()
            self._succession = None
        elif not self._succession:
            self._succession = asyncio.create_task(self._pass_on())

    # What happens by itself

    async def _drive(self, match: RoomGame) -> None:
        """Play chance and the computers, until a person is awaited."""
        try:
            while await self._step(match):
                pass
        except Exception:
            log.exception("A computer could not move in room %s.", self.room.code)
            self._driver = None  # the next change to the room tries again

    async def _step(self, match: RoomGame) -> bool:
        if (pause := match.pause) and not pause.ended.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(pause.seconds):
                    await pause.ended.wait()
            pause.ended.set()
        # People may bid, or take a seat back, while a computer thinks. Then it thinks again.
        table, move = match.table, None
        if table.due:
            by_chance = not table.state.game.awaited
            move = table.think() if by_chance else await self.services.workers.think(table.think)
        async with self._turn:
            if move and match.table.state is table.state and match.pause is pause:
                with suppress(Stale):
                    await self._move(match, Table.play, move)
                self._publish()
            if match is not self.match or not match.table.due:
                self._driver = None
                if match is not self.match:  # a new game began meanwhile, and needs its driver
                    self._publish()
            return self._driver is not None

    async def _announce_recovery(self) -> None:
        while not self.all_saved:  # the storage retries by itself
            await asyncio.sleep(0.25)
        async with self._turn:
            self._recovery = None
            self._publish()

    async def _pass_on(self) -> None:
        await asyncio.sleep(self.services.limits.owner_away_seconds)
        async with self._turn:
            self._succession = None
            await self._save(seating.pass_on(self.room, set(self.clients.values())))
            self._publish()


def no_seat() -> Refusal:
    """The same whether or not the room exists, so that it cannot be used to find codes."""
    return Refusal("no-seat", "That seat is gone: its room has closed, or you were removed.")
