"""A room's membership and settings. Each function gives a new room, or says why not."""

import re
import secrets
from hmac import compare_digest

from msgspec.structs import replace

from parlour.core.errors import IllegalMove
from parlour.core.game import Deal
from parlour.core.players import read_name
from parlour.core.text import LONGEST_ANSWER, count, tidy
from parlour.rooms.room import Member, Room, hash_token
from parlour.rooms.settings import Settings, computers, seats_of, spec_of

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words
CODE_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    return re.sub(r"[ -]", "", tidy(typed[:LONGEST_ANSWER])).upper()


def admit(room: Room, name: str) -> tuple[Room, str]:
    """The room with one more member, and that member's token."""
    if room.locked:
        raise IllegalMove("This room is locked. You can still watch.")
    seats = seats_of(room.settings)
    if len(room.members) >= seats.people[-1]:
        raise IllegalMove("This room is full. You can still watch.")
    token = secrets.token_urlsafe(24)
    name = read_name(name, (member.name for member in room.members))
    members = (*room.members, Member(room.joined + 1, name, hash_token(token)))
    # A computer gives up its chair to a person.
    staying = room.settings["computers"][: seats.players[-1] - len(members)]
    settings = room.settings | {"computers": staying}
    return replace(room, members=members, joined=room.joined + 1, settings=settings), token


def holder(room: Room, token: str) -> Member | None:
    wanted = hash_token(token)
    return next((one for one in room.members if compare_digest(one.token_hash, wanted)), None)


def find_member(room: Room, id: int | None) -> Member | None:
    return next((member for member in room.members if member.id == id), None)


def without(room: Room, id: int, present: set[int | None]) -> Room:
    members = tuple(member for member in room.members if member.id != id)
    room = replace(room, members=members)
    return pass_on(room, present) if members and room.owner == id else room


def pass_on(room: Room, present: set[int | None]) -> Room:
    """The room goes to whoever has been in it longest, of those who are present if any is."""
    heir = min(room.members, key=lambda member: member.id not in present)
    return replace(room, owner=heir.id)


def configure(room: Room, settings: Settings) -> Room:
    spec, seats, people = spec_of(settings), seats_of(settings), max(1, len(room.members))
    if people > seats.people[-1]:
        most = count(seats.people[-1], "person", "people")
        raise IllegalMove(f"That game seats {most}, and this room has {people}.")
    if people + len(computers(settings, people)) > seats.players[-1]:
        raise IllegalMove(f"{spec.title} takes at most {seats.players[-1]} players.")
    spec.set_up(settings, seats.players[0])  # refuses options that do not go together
    return replace(room, settings=settings)


def lacking(room: Room) -> str | None:
    """Why a game cannot start yet."""
    seats, people = seats_of(room.settings), len(room.members)
    if people < seats.people[0]:
        return "Waiting for a friend to join."
    if people + len(computers(room.settings, people)) < seats.players[0]:
        return "Invite a friend, or add a computer."
    return None


def deal(room: Room) -> Deal:
    if reason := lacking(room):
        raise IllegalMove(reason)
    spec, people = spec_of(room.settings), tuple(member.name for member in room.members)
    levels = computers(room.settings, len(people))
    return Deal(spec.name, spec.set_up(room.settings, len(people) + len(levels)), people, levels)


def seated(room: Room, game_id: str) -> Room:
    """People take the first seats, in the order in which they joined."""
    members = tuple(replace(member, seat=seat) for seat, member in enumerate(room.members))
    return replace(room, members=members, game_id=game_id, round=room.round + 1)


def in_lobby(room: Room) -> Room:
    members = tuple(replace(member, seat=None) for member in room.members)
    return replace(room, members=members, game_id=None)
