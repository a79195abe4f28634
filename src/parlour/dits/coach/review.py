"""How good each guess of a finished game was, and how lucky.

For a side that found the number: tries = par + given away - luck.
"""

from collections import Counter
from textwrap import wrap

from msgspec import Struct

from parlour.core.errors import BadInput
from parlour.core.players import Names
from parlour.core.text import count
from parlour.dits.coach.remarks import remark
from parlour.dits.game import Game
from parlour.dits.numbers import Score, Try, Zero, candidates, quick_score
from parlour.dits.solver.best import REVIEW, best
from parlour.dits.solver.book import Choice
from parlour.dits.views import Board


class Row(Struct, frozen=True):
    guess: str
    dits: int
    dats: int
    before: int  # numbers that fitted the clues
    after: int
    best: str  # the guess itself, if none was better
    given_away: float  # expected tries, against the best guess
    luck: float  # expected tries that this score saved, against the guess's average score
    exact: bool
    ignored: tuple[int, ...]  # the earlier rows, from 1, that had ruled the guess out
    remark: str


class Side(Struct, frozen=True):
    seat: int
    rows: tuple[Row, ...]
    found: bool
    par: float  # the mean tries of the best play
    given_away: float
    luck: float
    exact: bool


class Review(Struct, frozen=True):
    sides: tuple[Side, ...]


def review(game: Game) -> Review:
    if not game.over:
        raise BadInput("A game can be reviewed once it is over.")
    boards = [(seat, board) for seat, board in enumerate(game.boards) if board]
    return Review(
        tuple(_side(seat, board, game.setup.digits, game.setup.zero) for seat, board in boards)
    )


def _side(seat: int, board: Board, digits: int, zero: Zero) -> Side:
    rows = tuple(
        review_row(board[:row], attempt, digits, zero) for row, attempt in enumerate(board)
    )
    return Side(
        seat=seat,
        rows=rows,
        found=board[-1].hit,
        par=_tidy(best((), digits, REVIEW, zero).total / rows[0].before),
        given_away=_tidy(sum(row.given_away for row in rows)),
        luck=_tidy(sum(row.luck for row in rows)),
        exact=all(row.exact for row in rows),
    )


def review_row(earlier: Board, attempt: Try, digits: int, zero: Zero) -> Row:
    guess, numbers = attempt.guess, candidates(earlier, digits, zero)
    sizes = Counter(quick_score(number, guess) for number in numbers)
    sequels = {score: _sequel(earlier, Try(guess, score), digits, zero) for score in sizes}
    total = len(numbers) + sum(sequel.total for sequel in sequels.values())
    ideal = best(earlier, digits, REVIEW, zero)
    given_away = max(0, total - ideal.total) / len(numbers)
    to_come = sequels[attempt.score].total / sizes[attempt.score]
    ignored = tuple(
        row for row, clue in enumerate(earlier, 1) if quick_score(guess, clue.guess) != clue.score
    )
    exact = ideal.exact and all(sequel.exact for sequel in sequels.values())
    return Row(
        guess=guess,
        dits=attempt.score.dits,
        dats=attempt.score.dats,
        before=len(numbers),
        after=sizes[attempt.score],
        best=ideal.guess if given_away else guess,
        given_away=_tidy(given_away),
        luck=_tidy(total / len(numbers) - 1 - to_come),
        exact=exact,
        ignored=ignored,
        remark=remark(earlier, attempt, ignored, len(numbers), given_away, exact),
    )


def _sequel(earlier: Board, attempt: Try, digits: int, zero: Zero) -> Choice:
    if attempt.hit:
        return Choice(attempt.guess, 0, exact=True)
    return best((*earlier, attempt), digits, REVIEW, zero)


def _tidy(tries: float) -> float:
    return round(tries, 4) + 0.0  # never -0.0


def describe(review: Review, names: Names) -> list[str]:
    """The review in lines of at most 80 columns."""
    lines: list[str] = []
    for side in review.sides:
        lines += ["", heading(side, names)]
        lines.append("Try  Guess  Score            Numbers left      Best   Gave away   Luck")
        for number, row in enumerate(side.rows, 1):
            left = f"{row.before:,} -> {row.after:,}"
            given_away = f"{'' if row.exact else '~'}{row.given_away:.2f}"
            lines.append(
                f"{number:3}  {row.guess:5}  {Score(row.dits, row.dats)!s:15}  {left:16}  "
                f"{row.best:5}  {given_away:>9}  {row.luck:+z.2f}"
            )
            lines += wrap(row.remark, 80, initial_indent=" " * 5, subsequent_indent=" " * 5)
        lines += wrap(summary(side), 80)
    return lines[1:]


def heading(side: Side, names: Names) -> str:
    tries = count(len(side.rows), "try", "tries")
    ending = f"found the number in {tries}" if side.found else f"had not found it after {tries}"
    return f"{names[side.seat]} {ending}."


def summary(side: Side) -> str:
    luck = (
        f"good luck saved {side.luck:.2f}" if side.luck >= 0 else f"bad luck cost {-side.luck:.2f}"
    )
    return (
        f"The best play takes {side.par:.2f} tries on average. "
        f"These guesses gave away {side.given_away:.2f}, and {luck}."
        f"{'' if side.exact else ' Rows marked ~ are estimates.'}"
    )
