"""Who sits at a table: their names, and for computers their level."""

import unicodedata
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Literal, get_args

from msgspec import Struct

from parlour.core.errors import BadInput
from parlour.core.text import LONGEST_ANSWER, listed, width

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
LEVEL_BLURBS: dict[str, str] = {
    "easy": "friendly, and makes mistakes",
    "normal": "a fair match for most people",
    "hard": "misses very little",
    "expert": "as well as we know how to play",
}
Names = Sequence[str]  # by seat

WIDEST_NAME = 16  # columns: six of them fit an 80-column scoreboard
_NON_JOINER = "\u200c"  # invisible, but part of ordinary Persian spelling


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    level: Level | None = None  # None for a person


def check_level(level: str) -> Level:
    for known in LEVELS:
        if level == known:
            return known
    raise BadInput(f"There is no level {level!r}: choose {listed(LEVELS, 'or')}.")


def read_name(typed: str, taken: Iterable[str] = ()) -> str:
    """The name as it will be shown, unless it cannot be shown or told from one already taken."""
    name = " ".join(unicodedata.normalize("NFC", typed[: LONGEST_ANSWER + 1]).split())
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c != _NON_JOINER for c in name):
        raise BadInput("A name cannot hold control or invisible characters.")
    if not width(name):
        raise BadInput("A name cannot be empty.")
    if len(typed) > LONGEST_ANSWER or width(name) > WIDEST_NAME or len(name) > 2 * WIDEST_NAME:
        raise BadInput(f"A name has at most {WIDEST_NAME} characters (wide ones count as two).")
    for other in taken:
        if name_key(other) == name_key(name):
            raise BadInput(f"The name {other} is taken; case and spacing do not tell names apart.")
    return name


def read_names(typed: Iterable[str]) -> tuple[str, ...]:
    names: list[str] = []
    for text in typed:
        names.append(read_name(text, names))
    return tuple(names)


def name_key(name: str) -> str:
    """Equal for two names that people would take for the same player."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().replace(_NON_JOINER, "").split())


def default_names(people: int, given: Names = ()) -> tuple[str, ...]:
    """The given names, and then Player 2, Player 3 and so on for the people left."""
    if people == 1 and not given:
        return ("Player",)
    taken = set(map(name_key, given))
    spare = (f"Player {n}" for n in range(len(given) + 1, 2 * people + 1))
    return (*given, *(name for name in spare if name_key(name) not in taken))[:people]


def initials(names: Names) -> tuple[str, ...]:
    """A different one-column mark for each seat, so that colour never carries a meaning alone."""
    marks: list[str] = []
    for name in names:
        letters = [c for c in unicodedata.normalize("NFKD", name).upper() if c.isalnum()]
        # The last character comes second, so that Player 2 is marked 2.
        wishes = [*letters[:1], *filter(str.isdigit, letters[-1:]), *letters, *ascii_uppercase]
        marks.append(next(mark for mark in wishes if width(mark) == 1 and mark not in marks))
    return tuple(marks)
