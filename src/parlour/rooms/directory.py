"""All the rooms of one server: opening them, finding them again, and putting idle ones away."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from parlour.core.chance import Seed
from parlour.core.errors import IllegalMove
from parlour.rooms import protocol, seating
from parlour.rooms.limits import Limits, Rations
from parlour.rooms.live_room import LiveRoom, Services, no_seat
from parlour.rooms.outbox import Outbox
from parlour.rooms.protocol import Refusal
from parlour.rooms.room import Room, read_room
from parlour.rooms.room_game import RoomGame
from parlour.rooms.saver import Saver
from parlour.rooms.services import Storage, Workers
from parlour.rooms.settings import read_settings
from parlour.rooms.solo_rooms import SoloRooms
from parlour.rooms.study import Study


class Directory:
    def __init__(
        self,
        storage: Storage,
        workers: Workers,
        limits: Limits | None = None,
        pace: float = 1,
        seed: Seed | None = None,
        *,
        friends: bool = True,
    ) -> None:
        """Without `friends`, every client is the store's one owner, and plays only alone."""
        self.friends = friends
        self.limits = limits = limits or Limits()
        self.services = Services(storage, workers, Saver(storage, workers), limits, pace, seed)
        self.rooms: dict[str, LiveRoom] = {}
        self.connections: Counter[str] = Counter()  # by address
        self.wrong_codes = Rations(limits.wrong_codes_a_minute, "wrong room codes")
        self.deals = Rations(limits.deals_a_minute, "new rooms and games")
        self.hints = Rations(limits.hints_a_minute, "hints")
        self.lookups = Rations(limits.lookups_a_minute, "notes and look-ups")
        self.studies: dict[str, asyncio.Future[Study]] = {}  # of the games last looked back on
        self._opening = asyncio.Lock()  # so that no room is ever in memory twice

    async def enter(self, client: Outbox, address: str, entry: protocol.Entry) -> LiveRoom:
        if not self.friends:
            raise IllegalMove("This edition has no rooms for friends.")
        async with self._opening:
            if isinstance(entry, protocol.Create):
                room = await self._create(address, entry)
            elif isinstance(entry, protocol.Resume):
                room = await self._find_seat(entry)
            else:
                room = await self._find_code(address, entry.room)
        await room.enter(client, entry)
        return room

    async def enter_alone(
        self, client: Outbox, address: str, entry: protocol.SoloEntry, visitor: str
    ) -> LiveRoom:
        async with self._opening:  # also so that two tabs cannot each begin the same daily
            room = await SoloRooms(self, address, visitor).find(entry)
        await room.readmit(client, visitor)
        return room

    def add(self, live: LiveRoom) -> LiveRoom:
        self.rooms[live.room.code] = live
        return live

    def rooms_of(self, visitor: str) -> list[LiveRoom]:
        rooms = (live for live in self.rooms.values() if not live.closed)
        return [live for live in rooms if seating.member_for(live.room, visitor)]

    def playing(self, visitor: str, id: str) -> LiveRoom | None:
        """The room in memory in which this visitor has that game."""
        return next((live for live in self.rooms_of(visitor) if live.room.game_id == id), None)

    async def keep_tidy(self) -> None:
        while True:
            await self.services.workers.write(self.services.storage.delete_old_rooms)
            await asyncio.sleep(self.limits.idle_seconds / 10)
            self._put_away(self.limits.idle_seconds)
            for rations in (self.wrong_codes, self.deals, self.hints, self.lookups):
                rations.tidy()

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self.services.workers.close()

    async def _create(self, address: str, entry: protocol.Create) -> LiveRoom:
        settings = read_settings(entry.settings)
        room = seating.configure(Room("", settings), settings)
        seating.admit(room, entry.name)  # a bad name is refused before anything is made
        self.deals.spend(address)
        self.make_space()
        code = await self.services.workers.write(self._free_code)
        self.rooms[code] = LiveRoom(self.services, Room(code, settings))
        return self.rooms[code]

    def _free_code(self) -> str:
        while True:
            code, stored = seating.new_code(), None
            with suppress(OSError):
                stored = self.services.storage.load_room(code)
            if not stored and code not in self.rooms:
                return code

    async def _find_seat(self, entry: protocol.Resume) -> LiveRoom:
        if room := await self.find(entry.room, entry.token):
            return room
        raise no_seat()

    async def _find_code(self, address: str, code: str) -> LiveRoom:
        # Look-ups take turns, so guesses sent all at once are each counted before the next.
        self.wrong_codes.check(address)
        if room := await self.find(code):
            return room
        self.wrong_codes.spend(address)
        raise Refusal("no-room", "There is no room with that code. A code is five letters.")

    async def find(self, typed: str, token: str | None = None) -> LiveRoom | None:
        code = seating.read_code(typed)
        storage, workers = self.services.storage, self.services.workers
        if live := self.rooms.get(code):
            return None if live.closed else live
        text = await workers.write(storage.load_room, code)
        room = read_room(text) if text else None
        if room is None or (token is not None and not seating.holder(room, token)):
            return None
        self.make_space()
        game = await workers.think(self._reopen_game, room)
        room = room if game else seating.in_lobby(room)
        await workers.write(storage.save_room, code, protocol.encode(room))  # in use, so not old
        self.rooms[code] = LiveRoom(self.services, room, game)
        return self.rooms[code]

    def _reopen_game(self, room: Room) -> RoomGame | None:
        table = room.game_id and self.services.storage.open_game(room.game_id, room.code)
        return RoomGame(table, self.services.pace) if table else None

    def make_space(self) -> None:
        if len(self.rooms) >= self.limits.rooms:
            self._put_away(0)
        if len(self.rooms) >= self.limits.rooms:
            raise Refusal("limit", f"The server is full: it holds {self.limits.rooms} rooms.")

    def _put_away(self, idle_seconds: float) -> None:
        """A room that the store could not take stays, since memory is all that it has."""
        before = time.monotonic() - idle_seconds
        for code, room in list(self.rooms.items()):
            if room.closed or (room.idle and room.all_saved and room.emptied <= before):
                room.close()
                del self.rooms[code]
