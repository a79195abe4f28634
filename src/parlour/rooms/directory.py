"""All the rooms of one server: opening them, finding them again, and putting idle ones away."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from functools import cache

from parlour.core.chance import Seed
from parlour.core.errors import BadInput
from parlour.rooms import protocol, seating
from parlour.rooms.limits import Limits, Rations
from parlour.rooms.live_room import LiveRoom, Services, no_seat
from parlour.rooms.outbox import Outbox
from parlour.rooms.protocol import Refusal
from parlour.rooms.room import Room, read_room
from parlour.rooms.room_game import RoomGame
from parlour.rooms.saver import Saver
from parlour.rooms.settings import read_settings
from parlour.store.database import StoreError
from parlour.store.rooms import delete_old_rooms, load_room, save_room
from parlour.store.store import Store
from parlour.ui.web.workers import Workers


class Directory:
    def __init__(
        self, store: Store, limits: Limits | None = None, pace: float = 1, seed: Seed | None = None
    ) -> None:
        self.limits = limits = limits or Limits()
        workers = Workers(limits.analyses_waiting)
        saver = Saver(store.writer, workers)
        self.services = Services(store, cache(store.warn), workers, saver, limits, pace, seed)
        self.rooms: dict[str, LiveRoom] = {}
        self.connections: Counter[str] = Counter()  # by address
        self.wrong_codes = Rations(limits.wrong_codes_a_minute, "wrong room codes")
        self.deals = Rations(limits.deals_a_minute, "new rooms and games")
        self.hints = Rations(limits.hints_a_minute, "hints")
        self._opening = asyncio.Lock()  # so that no room is ever in memory twice

    async def enter(self, client: Outbox, address: str, entry: protocol.Entry) -> LiveRoom:
        room: LiveRoom | None
        if isinstance(entry, protocol.Create):
            room = await self._create(address, entry)
        elif isinstance(entry, protocol.Resume):
            if not (room := await self._find(entry.room, entry.token)):
                raise no_seat()
        else:
            # Paid in advance, or guesses sent all at once would all be looked up.
            allowance = self.wrong_codes.spend(address)
            if not (room := await self._find(entry.room)):
                raise Refusal("no-room", "There is no room with that code. A code is five letters.")
            allowance.refund()
        await room.enter(client, entry)
        return room

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(self.limits.idle_seconds / 10)
            with suppress(StoreError):  # a save will report it
                database = self.services.store.database
                await self.services.workers.write(delete_old_rooms, database, time.time())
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
        async with self._opening:
            self._make_space()
            code = await self.services.workers.write(self._free_code)
            self.rooms[code] = LiveRoom(self.services, Room(code, settings))
            return self.rooms[code]

    def _free_code(self) -> str:
        while True:
            code, stored = seating.new_code(), None
            with suppress(StoreError):
                stored = load_room(self.services.store.database, code)
            if not stored and code not in self.rooms:
                return code

    async def _find(self, typed: str, token: str | None = None) -> LiveRoom | None:
        code, workers = seating.read_code(typed), self.services.workers
        async with self._opening:
            if live := self.rooms.get(code):
                return None if live.closed else live
            text = await workers.write(load_room, self.services.store.database, code)
            room = read_room(text) if text else None
            if room is None or (token is not None and not seating.holder(room, token)):
                return None
            self._make_space()
            self.rooms[code] = await workers.think(self._reopen, room)
            return self.rooms[code]

    def _reopen(self, room: Room) -> LiveRoom:
        store, match = self.services.store, None
        if room.game_id:
            try:
                match = RoomGame(store.open(room.game_id, room.code), self.services.pace)
            except BadInput:  # the game was deleted from the history
                room = seating.in_lobby(room)
        with suppress(StoreError):
            # A room in use does not grow old.
            save_room(store.database, room.code, protocol.encode(room))
        return LiveRoom(self.services, room, match)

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
