"""A room's membership and settings. Each function gives a new room, or says why not."""

import re
import secrets
from hmac import compare_digest

from msgspec.structs import replace

from parlour.core.errors import IllegalMove
from parlour.core.game import Deal
from parlour.core.players import read_name
from parlour.core.text import LONGEST_ANSWER, count, tidy
from parlour.dits.moves import Setup as DitsSetup
from parlour.dits.plan import people_in
from parlour.landslide.moves import FEWEST_PLAYERS, MOST_PLAYERS
from parlour.landslide.moves import Setup as LandslideSetup
from parlour.landslide.states import check_census
from parlour.rooms.room import Member, Room, hash_token
from parlour.rooms.settings import DitsSettings, LandslideSettings, Settings

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words
CODE_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    return re.sub(r"[ -]", "", tidy(typed[:LONGEST_ANSWER])).upper()


def most_people(settings: Settings) -> int:
    return people_in(settings.mode) if isinstance(settings, DitsSettings) else MOST_PLAYERS


def admit(room: Room, name: str) -> tuple[Room, str]:
    """The room with one more member, and that member's token."""
    if room.locked:
        raise IllegalMove("This room is locked. You can still watch.")
    if len(room.members) >= most_people(room.settings):
        raise IllegalMove("This room is full. You can still watch.")
    token = secrets.token_urlsafe(24)
    name = read_name(name, (member.name for member in room.members))
    members = (*room.members, Member(room.joined + 1, name, hash_token(token)))
    settings = room.settings
    if isinstance(settings, LandslideSettings):  # a computer gives up its chair to a person
        settings = replace(settings, computers=settings.computers[: MOST_PLAYERS - len(members)])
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
    people = max(1, len(room.members))
    if isinstance(settings, DitsSettings):
        _dits_setup(settings)
        if people > (most := most_people(settings)):
            seats = count(most, "person", "people")
            raise IllegalMove(f"That game seats {seats}, and this room has {people}.")
    else:
        check_census(settings.census)
        if people + len(settings.computers) > MOST_PLAYERS:
            raise IllegalMove(f"Landslide! takes at most {MOST_PLAYERS} players.")
    return replace(room, settings=settings)


def lacking(room: Room) -> str | None:
    """Why a game cannot start yet."""
    settings, people = room.settings, len(room.members)
    if isinstance(settings, DitsSettings):
        return "Waiting for a friend to join." if people < most_people(settings) else None
    if people + len(settings.computers) < FEWEST_PLAYERS:
        return "Invite a friend, or add a computer."
    return None


def deal(room: Room) -> Deal:
    if reason := lacking(room):
        raise IllegalMove(reason)
    settings, people = room.settings, tuple(member.name for member in room.members)
    if isinstance(settings, DitsSettings):
        return Deal("dits", _dits_setup(settings), people, (settings.level,) * (2 - len(people)))
    setup = LandslideSetup(len(people) + len(settings.computers), settings.census)
    return Deal("landslide", setup, people, settings.computers)


def seated(room: Room, game_id: str) -> Room:
    """People take the first seats, in the order in which they joined."""
    members = tuple(replace(member, seat=seat) for seat, member in enumerate(room.members))
    return replace(room, members=members, game_id=game_id, round=room.round + 1)


def in_lobby(room: Room) -> Room:
    members = tuple(replace(member, seat=None) for member in room.members)
    return replace(room, members=members, game_id=None)


def _dits_setup(settings: DitsSettings) -> DitsSetup:
    return DitsSetup(settings.mode, settings.digits, settings.equal_turns, settings.in_my_head)
