"""Landslide! for someone alone: the daily election, a result to share, and second tries."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from parlour.core.game import Move, Turn
from parlour.core.players import Names
from parlour.core.solo import Feat, Mistake, Solo
from parlour.core.text import count
from parlour.landslide.game import Game
from parlour.landslide.moves import Bid, Setup
from parlour.landslide.views import Scene, View

if TYPE_CHECKING:
    from parlour.landslide.coach.findings import Review

ROW = 13  # contests


class LandslideSolo(Solo[Game]):
    daily_title = "Today's election"
    daily_setup = Setup(4, 2020, "quick")
    daily_computers = ("normal", "normal", "normal")
    coded = MappingProxyType(
        {
            "seats": (2, 3, 4, 5, 6),
            "census": (1980, 1990, 2000, 2010, 2020),
            "length": ("full", "quick"),
        }
    )

    def feat(self, game: Game, seat: int) -> Feat:
        return Feat(game.winner == seat, game.electors[seat])

    def describe(self, feat: Feat) -> str:
        return f"{'won' if feat.won else 'lost'} with {count(feat.figure, 'elector')}"

    def merit(self, feat: Feat) -> tuple[int, ...]:
        return feat

    def picture(self, game: Game, seat: int, *, plain: bool) -> list[str]:
        won, sold, lost = "#$." if plain else "🟩💰➖"
        marks = "".join(
            won if one.winner == seat else sold if one.host == seat else lost
            for one in game.elections
        )
        return [marks[start : start + ROW] for start in range(0, len(marks), ROW)]

    def skill_and_luck(self, review: "Review", seat: int) -> str:
        own = review.seats[seat]
        return f"Skill: {100 * own.skill:+z.0f} points of win chance. Luck: {100 * own.luck:+z.0f}."

    def mistakes(self, review: "Review", positions: Sequence[Game], seat: int) -> list[Mistake]:
        return [
            Mistake(
                Turn(seat, "bid", costly.election),
                f"Turn {costly.turn}: your bid of {costly.bid:,} for {costly.state}.",
            )
            for costly in review.seats[seat].costliest_bids
        ]

    def judge(self, view: View, tried: Move, played: Move, names: Names) -> str:
        from parlour.landslide.coach.retry import judge_bid

        assert isinstance(tried, Bid) and isinstance(played, Bid)  # only bids are retried
        return judge_bid(view, tried.votes, played.votes)

    def is_turning_point(self, review: "Review", before: Scene, after: Scene) -> bool:
        settled = after.phase in ("award", "result") and after != before
        return settled and any(point.turn == after.turn for point in review.turning_points)
