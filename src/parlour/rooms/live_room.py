"""A room in memory. Its changes take turns; each is saved, and only then shown to everyone."""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.chance import Seed
from parlour.core.errors import IllegalMove
from parlour.core.game import Turn
from parlour.core.players import read_name
from parlour.rooms import evening, protocol, seating, views
from parlour.rooms.audience import Audience
from parlour.rooms.game_runner import GameRunner
from parlour.rooms.limits import Limits
from parlour.rooms.outbox import Outbox
from parlour.rooms.protocol import Refusal, encode
from parlour.rooms.room import Member, Room
from parlour.rooms.room_game import RoomGame
from parlour.rooms.saver import Saver
from parlour.rooms.services import Storage, Workers
from parlour.rooms.settings import Settings, clock, read_settings, with_one_changed
from parlour.table.table import Table


class Services(NamedTuple):
    """What all the rooms of a server share."""

    storage: Storage
    workers: Workers
    saver: Saver
    limits: Limits
    pace: float  # scales every pause
    seed: Seed | None  # for repeatable games in tests and pictures


class LiveRoom:
    def __init__(self, services: Services, room: Room, game: RoomGame | None = None) -> None:
        self.services, self.room = services, room
        self.audience = Audience()
        self.closed = False
        self.emptied = time.monotonic()
        self._lock = asyncio.Lock()
        self._runner: GameRunner | None = None
        self._succession: asyncio.Task[None] | None = None
        self._recovery: asyncio.Task[None] | None = None
        self._set_game(game)

    @property
    def game(self) -> RoomGame | None:
        return self._runner.game if self._runner else None

    @property
    def idle(self) -> bool:
        moving = self._runner and self._runner.busy
        return not (self.audience.clients or self._lock.locked() or moving)

    @property
    def all_saved(self) -> bool:
        saved = self.services.storage.is_saved(self.room.code)
        return saved and (not self.game or self.game.recorder.up_to_date)

    def close(self) -> None:
        self.closed = True
        if self._runner:
            self._runner.stop()
        for task in filter(None, (self._succession, self._recovery)):
            task.cancel()

    # Coming and going

    async def enter(self, client: Outbox, entry: protocol.Entry) -> None:
        async with self._lock:
            if self.closed:
                raise Refusal("failed", "That room was being put away. Try again.")
            id, token = None, entry.token if isinstance(entry, protocol.Join) else None
            if isinstance(entry, protocol.Resume):
                if not (member := seating.holder(self.room, entry.token)):
                    raise no_seat()
                id = member.id
            elif isinstance(entry, protocol.Watch):
                if len(self.audience.clients) >= (most := self.services.limits.connections_a_room):
                    raise Refusal("limit", f"A room takes at most {most} screens.")
            elif token and (member := seating.holder(self.room, token)):
                id = member.id
            else:
                room, token = seating.admit(self.room, entry.name, token)
                await self._save(room)
                id = room.joined
            client.put(encode({"type": "welcome", "room": self.room.code, "token": token}))
            await self._connect(client, id)
            self._publish()

    async def readmit(self, client: Outbox, visitor: str) -> None:
        """A visitor needs no token. In a room of friends, they get one in place of the lost."""
        async with self._lock:
            if self.closed or not (member := seating.member_for(self.room, visitor)):
                raise no_seat()
            token = None
            if not self.room.solo:
                room, token = seating.with_new_token(self.room, member.id)
                await self._save(room)
            client.put(encode({"type": "welcome", "room": self.room.code, "token": token}))
            await self._connect(client, member.id)
            self._publish()

    async def exit(self, client: Outbox) -> None:
        async with self._lock:
            self.audience.drop(client)
            self.emptied = time.monotonic()
            self._publish()

    async def _connect(self, client: Outbox, id: int | None) -> None:
        if id and id == self.room.lent_by:
            await self._save(seating.owned_by(self.room, id))
        member = seating.find_member(self.room, id)
        if member and client.visitor and client.visitor != member.visitor:
            await self._claim(member, client.visitor)
        self.audience.clients[client] = id

    async def _claim(self, member: Member, visitor: str) -> None:
        """Whoever holds a seat has its games in their history, from the one that is on."""
        storage, game_id = self.services.storage, self.room.game_id
        if game_id and member.seat is not None:
            await self.services.workers.write(storage.claim, game_id, member.seat, visitor)
        await self._save(seating.with_member(self.room, replace(member, visitor=visitor)))

    async def _remove(self, member: Member, farewell: str, notice: str) -> None:
        room = seating.without(self.room, member.id, self.audience.present)
        table = self.game.table if self.game else None
        if room.members and table and not table.over and member.seat in table.people:
            if table.people == (member.seat,):
                await self._give_seats_back(room.members)
            await self._require_runner().move(Table.hand_over, member.seat)
        self.audience.tell(notice)
        await self._save(room)
        self.audience.dismiss(member.id, farewell)
        if not room.members:
            self.audience.dismiss(None, "Everyone has left, so the room has closed.")
            self.close()

    async def _give_seats_back(self, members: tuple[Member, ...]) -> None:
        """With no person playing, the game would be over before they could take them."""
        seated = [one for one in members if one.seat is not None]
        for member in [one for one in seated if one.id in self.audience.present] or seated:
            with suppress(IllegalMove):  # it has been taken back too often
                await self._require_runner().move(Table.reclaim, member.seat)

    def _knock(self, client: Outbox, name: str) -> None:
        member = seating.find_member(self.room, self.audience.clients.get(client))
        if member and member.seat is not None:
            raise IllegalMove("You have a seat already.")
        if all(one.id in self.audience.present for one in self.room.members):
            raise IllegalMove("Nobody is away. Close the page that has your seat, and ask again.")
        self.audience.knock(client, read_name(name))

    async def _give_seat(self, client: Outbox, member: Member) -> None:
        audience = self.audience
        if member.id in audience.present:
            raise IllegalMove(f"{member.name} is here. Only the seat of someone away can be given.")
        room, token = seating.with_new_token(self.room, member.id)
        if spare := audience.clients[client]:  # they came in under another name meanwhile
            room = seating.without(room, spare, {member.id})
        audience.tell(f"The owner has given {member.name}'s seat to a new browser.")
        await self._save(room)
        audience.drop(client)
        if spare:
            audience.dismiss(spare, "You have another seat in that room now.")
        client.put(encode({"type": "seat", "room": room.code, "token": token}))
        await self._connect(client, member.id)

    # Requests

    async def change(self, client: Outbox, request: protocol.Change) -> None:
        async with self._lock:
            match request:
                case protocol.Knock(name=name):
                    self._knock(client, name)
                case protocol.Answer(ask=ask, number=number, text=text):
                    seat = self._seat(client)
                    if Turn(seat, ask, number) not in self._require_runner().game.table.awaited:
                        raise Refusal("late", "That question is not being asked of you now.")
                    await self._require_runner().move(Table.answer, seat, text)
                case protocol.Next(pause=number):
                    seat, pause = self._seat(client), self._require_runner().game.pause
                    if not pause or pause.number != number or seat in pause.ready:
                        return  # the timer, or an earlier tap, got there first
                    pause.ready.add(seat)
                case protocol.HandOver(seat=seat):
                    await self._hand_over(self.member(client), seat)
                case protocol.Reclaim():
                    seat = self._seat(client)
                    await self._require_runner().move(Table.reclaim, seat)
                case protocol.Remove(member=id) if id == (member := self.member(client)).id:
                    await self._remove(
                        member, "You have left the room.", f"{member.name} has left."
                    )
                case _ if self.member(client).id != self.room.owner:
                    raise IllegalMove("Only the room's owner can do that.")
                case _:
                    await self._manage(request)
            self._publish()

    async def hint(self, client: Outbox) -> str:
        async with self._lock:
            seat = self._seat(client)
            self.check_hints()
            return await self._require_runner().hint(seat)

    def check_hints(self) -> None:
        if not self.room.settings["hints"]:
            raise IllegalMove("This room plays without hints.")

    def member(self, client: Outbox) -> Member:
        if member := seating.find_member(self.room, self.audience.clients.get(client)):
            return member
        raise IllegalMove("You are only watching this room.")

    def _seat(self, client: Outbox) -> int:
        if (seat := self.member(client).seat) is None:
            raise IllegalMove("You have no seat in a game yet.")
        return seat

    def _require_runner(self) -> GameRunner:
        if self._runner is None:
            raise IllegalMove("No game is being played.")
        return self._runner

    async def _hand_over(self, member: Member, seat: int) -> None:
        entitled = seat == member.seat or member.id == self.room.owner
        if seat not in self._require_runner().game.overdue and not entitled:
            patience = self.services.limits.patience_seconds
            raise IllegalMove(
                f"Only the owner can do that, until a player has been awaited for {patience:g} "
                "seconds."
            )
        await self._require_runner().move(Table.hand_over, seat)

    async def _manage(self, request: protocol.Change) -> None:
        match request:
            case protocol.Lock(locked=locked):
                await self._save(replace(self.room, locked=locked))
            case protocol.Remove(member=id):
                member = seating.named_member(self.room, id)
                notice = f"The owner has removed {member.name}."
                await self._remove(member, "The owner has removed you from the room.", notice)
            case protocol.PassRoom(member=id):
                await self._save(
                    seating.owned_by(self.room, seating.named_member(self.room, id).id)
                )
            case protocol.GiveSeat(knock=knock, member=id):
                await self._give_seat(
                    self.audience.knocker(knock), seating.named_member(self.room, id)
                )
            case protocol.TurnAway(knock=knock):
                name = self.audience.knocks.pop(self.audience.knocker(knock)).name
                self.audience.tell(f"The owner has no seat for {name}.")
            case protocol.CallOff():
                if self._require_runner().game.table.over:
                    raise IllegalMove("The game is over.")
                await self._configure(self.room.settings)
                self.audience.tell("The owner has called the game off.")
            case _ if self.game and not self.game.table.over:
                raise IllegalMove("A game is being played.")
            case protocol.Start():
                await self.start()
            case protocol.Configure(settings=settings):
                await self._configure(read_settings(settings))
            case protocol.Set(option=key, value=value):
                await self._configure(with_one_changed(self.room.settings, key, value))
            case protocol.Lobby():
                await self._configure(self.room.settings)

    # From one game to the next

    async def start(self) -> None:
        game = await self.services.workers.write(self._deal)
        await self._save(seating.seated(self._scored(), game.table.record.id))
        self._set_game(game)

    async def _configure(self, settings: Settings) -> None:
        await self._save(seating.in_lobby(seating.configure(self._scored(), settings)))
        self._set_game(None)

    def _scored(self) -> Room:
        """The room as it will be once its game is put away."""
        return evening.after_a_break(evening.with_result(self.room, self.game))

    def _deal(self) -> RoomGame:
        deal, members = seating.deal(self.room), enumerate(self.room.members)
        visitors = {seat: member.visitor for seat, member in members if member.visitor}
        recorder = self.services.storage.recorder(self.room.code, visitors)
        last = self.game and self.game.table
        if last and tuple(p.name for p in last.record.players if not p.level) == deal.people:
            table = last.rematch(recorder)
        else:
            table = Table.new(*deal._replace(seed=self.services.seed), recorder=recorder)
        return RoomGame(table, self.services.pace)

    def _set_game(self, game: RoomGame | None) -> None:
        if self._runner:
            self._runner.stop()
        workers, saver = self.services.workers, self.services.saver
        self._runner = GameRunner(game, workers, saver, self._lock, self._publish) if game else None

    # Saving and showing

    async def _save(self, room: Room) -> None:
        if not room.solo:
            text = encode(room) if room.members else None
            await self.services.workers.write(self.services.storage.save_room, room.code, text)
        if room.owner != self.room.owner:
            self.audience.tell(f"{seating.named_member(room, room.owner).name} now owns the room.")
        self.room = room

    def _publish(self) -> None:
        if self.closed:
            return
        room, game, present = self.room, self.game, self.audience.present
        members: dict[int | None, Member] = {member.id: member for member in room.members}
        if game:
            seats = [member.seat for member in room.members if member.id in present]
            game.settle(seats, clock(room.settings), self.services.limits.patience_seconds)
            self._require_runner().keep_going()
        if not (saved := self.all_saved) and not self._recovery:
            self._recovery = asyncio.create_task(self._announce_recovery())
        shared = views.shared_view(room, game, self.audience, saved)
        for client, id in self.audience.clients.items():
            client.put(views.view(shared, members.get(id), game), is_view=True)
        if room.owner in present or not present:
            if self._succession:
                self._succession.cancel()
            self._succession = None
        elif not self._succession:
            self._succession = asyncio.create_task(self._lend_room())

    async def _announce_recovery(self) -> None:
        while not self.all_saved:  # the storage retries by itself
            await asyncio.sleep(0.25)
        async with self._lock:
            self._recovery = None
            self._publish()

    async def _lend_room(self) -> None:
        await asyncio.sleep(self.services.limits.owner_away_seconds)
        async with self._lock:
            self._succession = None
            await self._save(seating.lent(self.room, self.audience.present))
            self._publish()


def no_seat() -> Refusal:
    """The same whether or not the room exists, so that it cannot be used to find codes."""
    return Refusal("no-seat", "That seat is gone: its room has closed, or you were removed.")
