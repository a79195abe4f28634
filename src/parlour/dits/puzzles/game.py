"""A puzzle's rules. Chance deals the clues, and one person answers."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.errors import IllegalMove
from parlour.core.game import Move, Turn
from parlour.dits.moves import MOST_TRIES, PERSON, Clues, GiveUp, Guess, Setup
from parlour.dits.numbers import Try, candidates, check_number, score
from parlour.dits.views import Board

# One turn lasts the whole puzzle, so its hints go on from where they were after a wrong answer.
SOLVING = Turn(PERSON, "solve", 1)


class PuzzleScene(Struct, frozen=True):
    """All of a puzzle is in plain sight, so this is its view too."""

    setup: Setup
    awaited: tuple[Turn, ...]
    clues: Board
    answers: tuple[str, ...]
    number: str | None  # at the end
    gave_up: bool
    over: bool
    winner: int | None

    def broken_by(self, answer: str) -> list[int]:
        """The clues, from 1, that the answer does not fit."""
        clues = enumerate(self.clues, 1)
        return [row for row, clue in clues if score(answer, clue.guess) != clue.score]


class Puzzle(Struct, frozen=True):
    setup: Setup
    number: str | None = None
    clues: Board = ()
    answers: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def awaited(self) -> tuple[Turn, ...]:
        return (SOLVING,) if self.clues and not self.over else ()

    @property
    def over(self) -> bool:
        return self.winner is not None or self.gave_up or len(self.answers) == MOST_TRIES

    @property
    def winner(self) -> int | None:
        return PERSON if self.number in self.answers else None

    def play(self, move: Move) -> Self:
        if self.over:
            raise IllegalMove("The game is over.")
        digits, zero = self.setup.digits, self.setup.zero
        match move:
            case Clues(number, guesses) if not self.clues and len(guesses) <= MOST_TRIES:
                clues = tuple(Try(guess, score(number, guess)) for guess in guesses)
                if candidates(clues, digits, zero) != (number,):
                    raise IllegalMove("A puzzle's clues must fit just one number.")
                return replace(self, number=number, clues=clues)
            case Guess(SOLVING.seat, number) if self.clues:
                if number in self.answers:
                    raise IllegalMove(f"You already tried {number}.")
                return replace(self, answers=(*self.answers, check_number(number, digits, zero)))
            case GiveUp(SOLVING.seat) if self.clues:
                return replace(self, gave_up=True)
        raise IllegalMove("That move is out of turn.")

    def view(self, seat: int) -> PuzzleScene:
        return self.scene(seat)

    def scene(self, seat: int | None) -> PuzzleScene:
        return PuzzleScene(
            setup=self.setup,
            awaited=self.awaited,
            clues=self.clues,
            answers=self.answers,
            number=self.number if self.over else None,
            gave_up=self.gave_up,
            over=self.over,
            winner=self.winner,
        )
