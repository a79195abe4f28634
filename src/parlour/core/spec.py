"""All that comes with a game. Shared code knows a game by this alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Generic

from msgspec import Struct

from parlour.core.chance import Seed
from parlour.core.errors import IllegalMove
from parlour.core.game import Event, G, Help, Move, Pause, Question, Result, Turn
from parlour.core.options import Option, Seats, Shortcut, Values
from parlour.core.players import Level, Names, Player, name_key
from parlour.core.solo import Solo

Json = dict[str, Any]


class GameSpec(ABC, Generic[G]):
    """Only `chance` is given a whole position while play goes on."""

    name: str
    title: str
    blurb: str
    in_brief: str  # the least that a newcomer must know
    rules: tuple[str, ...]  # how to play, in paragraphs
    rules_version = 1
    setup_type: type[Any]
    move_types: tuple[type[Move], ...]
    options: tuple[Option, ...] = ()
    # What a menu offers first, where that differs from the defaults. `computers` is a count.
    # A game whose offer to friends seats only two may add one for a "crowd".
    offers: ClassVar[Mapping[str, Values]] = {"alone": {}, "friends": {}}
    coached: Mapping[str, int] = MappingProxyType({})  # the asks that have hints, and how many
    shortcuts: tuple[Shortcut, ...] = ()
    solo: Solo[Any] | None = None

    # Setting up

    @abstractmethod
    def seats(self, options: Values) -> Seats: ...

    @abstractmethod
    def set_up(self, options: Values, players: int) -> Any:
        """The set-up that a record holds. Options that do not go together are refused."""

    @abstractmethod
    def start(self, setup: Any, players: Sequence[Player]) -> G: ...

    @abstractmethod
    def label(self, setup: Any) -> str:
        """The set-up in a few words."""

    def rematch(self, setup: Any, game: G) -> Any:
        """The set-up for playing again."""
        return setup

    def computer_name(self, taken: Names, seed: Seed) -> str:
        names = ("Computer", "Machine", *(f"Computer {n}" for n in range(2, len(taken) + 2)))
        return next(name for name in names if name_key(name) not in map(name_key, taken))

    # Playing

    @abstractmethod
    def chance(self, game: G, seed: Seed) -> Move: ...

    @abstractmethod
    def think(self, view: Any, turn: Turn, name: str, level: Level, seed: int) -> Move:
        """A computer's move."""

    @abstractmethod
    def question(self, scene: Any, turn: Turn, names: Names) -> Question: ...

    @abstractmethod
    def read(self, scene: Any, turn: Turn, typed: str) -> Move: ...

    @abstractmethod
    def news(
        self, before: Any, after: Any, players: Sequence[Player], help: Help
    ) -> Iterable[Event]:
        """What changed between two of an onlooker's scenes."""

    @abstractmethod
    def result(self, game: G, seat: int) -> Result: ...

    def winners(self, game: G) -> tuple[int, ...]:
        """More than one if they share the win, and none in a draw."""
        return () if game.winner is None else (game.winner,)

    def caution(self, scene: Any, move: Move) -> str | None:
        """Why a legal move is probably a slip."""
        return None

    def pause(self, scene: Any, people: Sequence[int]) -> Pause | None:
        """How to hold an onlooker's scene before chance or a computer moves on."""
        return None

    def can_hand_over(self, setup: Any) -> bool:
        return True

    def may_call(self, scene: Any, seat: int) -> bool:
        """Whether the game is so far decided that a stand-in's result would be the seat's own."""
        return False

    # In a room

    def hello(self) -> Json:
        """Facts that never change, which a client is sent once."""
        return {}

    def on_the_wire(self, scene: Any, players: Sequence[Player], news: Sequence[Event]) -> Json:
        """An onlooker's scene, as the protocol gives it."""
        return {}

    def private(self, scene: Any) -> Json:
        """What the protocol gives to one seat alone, from that seat's scene."""
        return {}

    # Coaching

    def hint(self, view: Any, names: Names, step: int) -> str:
        """Advice on the seat's turn. `step` counts the hints already given on it."""
        raise IllegalMove(f"{self.title} has no hints.")

    def hint_count(self, view: Any, turn: Turn) -> int:
        # A question with no hints counts as having one, so that asking for it is refused.
        return self.coached.get(turn.ask, 1)

    def solve(self, state: Json | None, typed: str | None) -> Json:
        """A page's solver, for a game played elsewhere. The reply's `state` comes back next."""
        raise IllegalMove(f"{self.title} has no solver.")

    def chances(self, scene: Any) -> Sequence[float]:
        """Each seat's chance of winning, from an onlooker's scene."""
        raise IllegalMove(f"{self.title} has no win chances.")

    def review(self, positions: Sequence[G], help: Help) -> Struct:
        """The analysis of a finished game, from each of its positions."""
        raise IllegalMove(f"{self.title} has no review.")

    def describe_review(self, review: Any, names: Names) -> list[str]:
        return []

    def review_words(self, review: Any, names: Names) -> Json | None:
        """The sentences that a page shows beside the analysis."""
        return None
