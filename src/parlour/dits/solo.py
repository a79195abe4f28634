"""Dits and Dats for someone alone: the daily number, a result to share, and second tries."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from parlour.core.game import Move, Turn
from parlour.core.players import Names
from parlour.core.solo import Feat, Mistake, Solo
from parlour.core.text import count
from parlour.dits.game import Game
from parlour.dits.moves import Guess, Setup
from parlour.dits.party.game import Party, PartyScene
from parlour.dits.puzzles.game import Puzzle
from parlour.dits.views import Scene, View

if TYPE_CHECKING:
    from parlour.dits.coach.review import Review, Side

COSTLY, LUCKY = 0.1, 0.5  # tries


class DitsSolo(Solo[Game | Party | Puzzle]):
    daily_title = "Today's number"
    daily_setup = Setup("passive")
    daily_computers = ("normal",)
    coded = MappingProxyType(
        {
            "mode": ("passive", "one-on-one"),
            "digits": (3, 4, 5),
            "equal_turns": (False, True),
            "starter": (None, 0, 1),
            "zero": ("anywhere", "not-first", "never"),
        }
    )
    progress_title = "Tries given away in a game"

    def feat(self, game: Game | Party | Puzzle, seat: int) -> Feat:
        if isinstance(game, Puzzle):
            return Feat(game.winner == seat, len(game.answers))
        board = game.boards[seat]
        return Feat(bool(board) and board[-1].hit, len(board))

    def describe(self, feat: Feat) -> str:
        tries = count(feat.figure, "try", "tries")
        if feat.won:
            return f"found it in {tries}"
        return f"had not found it after {tries}" if feat.figure else "did not find it"

    def merit(self, feat: Feat) -> tuple[int, ...]:
        return (-feat.figure,) if feat.won else (-99,)

    def picture(self, game: Game | Party | Puzzle, seat: int, *, plain: bool) -> list[str]:
        if isinstance(game, Puzzle):
            wrong, right = "x#" if plain else "❌✅"
            return ["".join(right if one == game.number else wrong for one in game.answers)]
        dat, dit, miss = "#o." if plain else "🟩🟡➖"
        scores = (attempt.score for attempt in game.boards[seat])
        return [(dat * dats + dit * dits).ljust(game.setup.digits, miss) for dits, dats in scores]

    def skill_and_luck(self, review: "Review", seat: int) -> str | None:
        if not (side := _side(review, seat)):
            return None
        perfect = side.found and side.given_away < 0.005
        skill = "perfect" if perfect else f"gave away {side.given_away:.2f} tries"
        return (
            f"Skill: {skill}. Luck: {'saved' if side.luck >= 0 else 'cost'} {abs(side.luck):.2f}."
        )

    def mistakes(
        self, review: "Review", positions: Sequence[Game | Party | Puzzle], seat: int
    ) -> list[Mistake]:
        rows = enumerate(side.rows if (side := _side(review, seat)) else (), 1)
        return [
            Mistake(
                Turn(seat, "guess", number),
                f"Try {number}: {row.guess} gave away {row.given_away:.2f} of a try, "
                f"with {count(row.before, 'number')} left.",
            )
            for number, row in sorted(rows, key=lambda pair: -pair[1].given_away)
            if row.given_away >= COSTLY and row.by == "player"
        ]

    def judge(self, view: View, tried: Move, played: Move, names: Names) -> str:
        from parlour.dits.coach.retry import judge

        if not (isinstance(tried, Guess) and isinstance(played, Guess)):
            return "Only a guess can be judged."
        return judge(view, tried.number, played.number)

    def is_turning_point(
        self, review: "Review", before: Scene | PartyScene, after: Scene | PartyScene
    ) -> bool:
        rows = (
            row
            for side in review.sides
            for row in side.rows[_tries(before, side.seat) : _tries(after, side.seat)]
        )
        return any(row.given_away >= COSTLY or abs(row.luck) >= LUCKY for row in rows)

    def progress(self, review: "Review", seat: int) -> float | None:
        side = _side(review, seat)
        return side.given_away if side and len(side.rows) > 1 else None


def _tries(scene: Scene | PartyScene, seat: int) -> int:
    return len(scene.scores[seat] if isinstance(scene, PartyScene) else scene.boards[seat])


def _side(review: "Review", seat: int) -> "Side | None":
    return next((side for side in review.sides if side.seat == seat), None)
