"""What the table needs of a game: its rules as a value, and all that comes with them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from msgspec import Struct

from parlour.core.chance import Seed
from parlour.core.players import Level, Names, Player


class Move(
    Struct,
    frozen=True,
    tag_field="move",
    tag=str.lower,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    """Anything that happens in a game. Class and field names are those of the saved record."""


class Lot(Move, frozen=True):
    """Chance singles out a seat."""

    seat: int


class Turn(NamedTuple):
    """A seat that is awaited, and for what."""

    seat: int
    ask: str
    number: int  # of the try or election, so that a late answer is known for one


class Question(NamedTuple):
    """How to ask a person for their move."""

    prompt: str
    help: str
    secret: bool = False  # others at the keyboard must not see the answer
    twice: bool = False  # a slip typed unseen would spoil the game
    escapable: bool = True  # Esc leaves the game here


class Result(Struct, frozen=True):
    """How a finished game went for one seat, as the statistics count it."""

    mode: str
    tries: int | None = None
    perfect: float | None = None  # the mean tries of perfect play
    contested: bool = True  # the seat's own play could win it, so it counts for streaks
    levelled: bool = True  # the computer's level made a difference


class Deal(NamedTuple):
    """All that it takes to start a game."""

    game: str
    setup: Any
    people: tuple[str, ...]
    computers: tuple[Level, ...]


class Plan(Protocol):
    """What a person has asked for so far."""

    @property
    def ready(self) -> bool: ...

    def deal(self) -> Deal: ...


class Game(Protocol):
    """An immutable position. With nobody awaited and the game not over, chance moves next."""

    @property
    def awaited(self) -> tuple[Turn, ...]: ...

    @property
    def over(self) -> bool: ...

    @property
    def winner(self) -> int | None: ...

    def play(self, move: Move) -> Self: ...

    def view(self, seat: int) -> Any:
        """What the seat may know, for a computer or a coach."""

    def scene(self, seat: int | None) -> Any:
        """What the seat, or with None an onlooker, may know, for a screen."""


G = TypeVar("G", bound=Game)


class GameSpec(Protocol[G]):
    """All that comes with a game. Only `chance` is given a whole position while play goes on."""

    name: str
    title: str
    blurb: str
    in_brief: str  # the least that a newcomer must know
    rules: tuple[str, ...]  # how to play, in paragraphs
    rules_version: int
    setup_type: type[Any]
    move_types: tuple[type[Move], ...]
    coached: Mapping[str, int]  # the asks that have hints, and how many each

    def start(self, setup: Any, players: Sequence[Player]) -> G: ...

    def rematch(self, game: G) -> Any:
        """The set-up for playing again."""

    def chance(self, game: G, seed: Seed) -> Move: ...

    def computer_name(self, taken: Names, seed: Seed) -> str: ...

    def think(self, view: Any, turn: Turn, name: str, level: Level, seed: int) -> Move:
        """A computer's move."""

    def can_hand_over(self, setup: Any) -> bool: ...

    def question(self, scene: Any, turn: Turn, names: Names) -> Question: ...

    def read(self, scene: Any, turn: Turn, typed: str) -> Move: ...

    def caution(self, scene: Any, move: Move) -> str | None:
        """Why a legal move is probably a slip."""

    def news(self, before: Any, after: Any, players: Sequence[Player]) -> list[str]:
        """What changed between two of an onlooker's scenes."""

    def label(self, setup: Any) -> str:
        """The set-up in a few words."""

    def result(self, game: G, seat: int) -> Result: ...

    def hint(self, view: Any, names: Names, step: int) -> str:
        """Advice on the seat's turn. `step` counts the hints already given on it."""

    def review(self, positions: Sequence[G]) -> Struct:
        """The analysis of a finished game, from each of its positions."""

    def describe_review(self, review: Any, names: Names) -> list[str]: ...
