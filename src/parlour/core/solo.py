"""What a game adds for someone who plays alone: a daily, a result to share, and second tries."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from parlour.core.game import G, Move, Turn
from parlour.core.players import Level, Names


class Feat(NamedTuple):
    """How a game went, in as little as a challenge's code can carry."""

    won: bool
    figure: int  # tries or electors, say; under 600


class Mistake(NamedTuple):
    turn: Turn
    summary: str


class Solo(ABC, Generic[G]):
    daily_title: str
    # These three must never change: a day or a code would stand for another game.
    daily_setup: Any
    daily_computers: tuple[Level, ...]
    coded: Mapping[str, tuple[Any, ...]]  # a challenge's set-up: its fields, and their values

    progress_title: str | None = None  # what `progress` measures; lower is better

    @abstractmethod
    def feat(self, game: G, seat: int) -> Feat: ...

    @abstractmethod
    def describe(self, feat: Feat) -> str:
        """Words that follow a name: `found it in 5 tries`."""

    @abstractmethod
    def merit(self, feat: Feat) -> tuple[int, ...]:
        """Greater for the better feat."""

    @abstractmethod
    def picture(self, game: G, seat: int, *, plain: bool) -> list[str]:
        """The game in shapes that spoil nothing. `plain` ones are ASCII."""

    @abstractmethod
    def skill_and_luck(self, review: Any, seat: int) -> str | None: ...

    @abstractmethod
    def mistakes(self, review: Any, positions: Sequence[G], seat: int) -> list[Mistake]:
        """The seat's costly moves, the worst first."""

    @abstractmethod
    def judge(self, view: Any, tried: Move, played: Move, names: Names) -> str:
        """A move against the one that was played, going by what the seat could know then."""

    @abstractmethod
    def is_turning_point(self, review: Any, before: Any, after: Any) -> bool:
        """Whether a replay should stop at the move between these two scenes."""

    def progress(self, review: Any, seat: int) -> float | None:
        return None
