"""Landslide! in the arena: every entrant plays in every game."""

from collections.abc import Callable
from functools import partial

from parlour.core.contest import Contest
from parlour.core.game import Move
from parlour.core.players import LEVELS
from parlour.landslide.bot_games import ask
from parlour.landslide.computers import computer
from parlour.landslide.game import Game, start
from parlour.landslide.moves import (
    FEWEST_PLAYERS,
    LENGTHS,
    MOST_PLAYERS,
    Bid,
    Choose,
    Setup,
    check_length,
)
from parlour.landslide.sparring import SPARRING
from parlour.landslide.views import Bot, View

BUILT_IN: dict[str, Callable[[int], Bot]] = {
    **{level: partial(computer, level) for level in LEVELS},
    **SPARRING,
}


class LandslideContest(Contest[Game]):
    entrants = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    built_in = BUILT_IN
    methods = ("choose", "bid")
    lengths = LENGTHS

    def set_up(self, seats: int, length: str) -> Setup:
        return Setup(seats, length=check_length(length))

    def start(self, setup: Setup) -> Game:
        return start(setup)

    def ask(self, bot: Bot, view: View, seat: int) -> Move:
        return ask(bot, view)

    def stand_in(self, game: Game, seat: int) -> Move:
        return Bid(seat, 0) if game.state else Choose(game.choices[0].code)

    def score(self, game: Game, seat: int) -> int:
        return game.electors[seat]


CONTEST = LandslideContest()
