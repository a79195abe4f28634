"""A player's notes and hints, which stay with the game from one page to the next."""

from copy import copy

from parlour.core.errors import IllegalMove
from parlour.core.spec import Json
from parlour.rooms.directory import Directory
from parlour.rooms.live_room import LiveRoom
from parlour.rooms.outbox import Outbox
from parlour.rooms.protocol import Refusal
from parlour.rooms.room import Member
from parlour.table.table import Table


async def keep_notes(room: LiveRoom, member: Member, id: str, notes: object) -> None:
    table, seat = _seated(room, member)
    if id != table.record.id:
        raise Refusal("late", "Those notes are for another game.")
    await room.services.workers.write(table.keep_notes, seat, notes)


async def recall(directory: Directory, address: str, room: LiveRoom, client: Outbox) -> Json:
    table, seat = _seated(room, room.member(client))
    hinted = any(turn.seat == seat and turn in table.state.hints for turn in table.awaited)
    (directory.hints if hinted else directory.lookups).spend(address)
    workers = room.services.workers
    notes = await workers.write(table.notes, seat)
    hints = await workers.analyse(table.hints_given, seat) if hinted else []
    return {"notes": notes, "hints": hints}


def _seated(room: LiveRoom, member: Member) -> tuple[Table, int]:
    if room.game is None or member.seat is None:
        raise IllegalMove("You have no seat in a game yet.")
    table = copy(room.game.table)
    table.recorder = room.game.recorder
    return table, member.seat
