"""All the rooms of one server: opening them, finding them again, and putting idle ones away."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from parlour.core.chance import Seed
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


class Directory:
    def __init__(
        self,
        storage: Storage,
        workers: Workers,
        limits: Limits | None = None,
        pace: float = 1,
        seed: Seed | None = None,
    ) -> None:
        self.limits = limits = limits or Limits()
        self.services = Services(storage, workers, Saver(storage, workers), limits, pace, seed)
        self.rooms: dict[str, LiveRoom] = {}
        self.connections: Counter[str] = Counter()  # by address
        self.wrong_codes = Rations(limits.wrong_codes_a_minute, "wrong room codes")
        self.deals = Rations(limits.deals_a_minute, "new rooms and games")
        self.hints = Rations(limits.hints_a_minute, "hints")
        self._opening = asyncio.Lock()  # so that no room is ever in memory twice

    async def enter(self, client: Outbox, address: str, entry: protocol.Entry) -> LiveRoom:
        async with self._opening:
            if isinstance(entry, protocol.Create):
                room = await self._create(address, entry)
            elif isinstance(entry, protocol.Resume):
                room = await self._find_seat(entry)
            else:
                room = await self._find_code(address, entry.room)
        await room.enter(client, entry)
        return room

    async def keep_tidy(self) -> None:
        while True:
            await self.services.workers.write(self.services.storage.delete_old_rooms)
            await asyncio.sleep(self.limits.idle_seconds / 10)
            self._put_away(self.limits.idle_seconds)
            for rations in (self.wrong_codes, self.deals, self.hints):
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
        self._make_space()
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
        if room := await self._find(entry.room, entry.token):
            return room
        raise no_seat()

    async def _find_code(self, address: str, code: str) -> LiveRoom:
        # Look-ups take turns, so guesses sent all at once are each counted before the next.
        self.wrong_codes.check(address)
        if room := await self._find(code):
            return room
        self.wrong_codes.spend(address)
        raise Refusal("no-room", "There is no room with that code. A code is five letters.")

    async def _find(self, typed: str, token: str | None = None) -> LiveRoom | None:
        code, (storage, workers, *_) = seating.read_code(typed), self.services
        if live := self.rooms.get(code):
            return None if live.closed else live
        text = await workers.write(storage.load_room, code)
        room = read_room(text) if text else None
        if room is None or (token is not None and not seating.holder(room, token)):
            return None
        self._make_space()
        match = await workers.think(self._reopen_game, room)
        room = room if match else seating.in_lobby(room)
        await workers.write(storage.save_room, code, protocol.encode(room))  # in use, so not old
        self.rooms[code] = LiveRoom(self.services, room, match)
        return self.rooms[code]

    def _reopen_game(self, room: Room) -> RoomGame | None:
        table = room.game_id and self.services.storage.open_game(room.game_id, room.code)
        return RoomGame(table, self.services.pace) if table else None

    def _make_space(self) -> None:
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
