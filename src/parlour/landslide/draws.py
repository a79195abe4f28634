"""Chance's moves. Each follows from the seed and the turn, so leaving a game redraws nothing."""

from parlour.core.chance import Seed, dice
from parlour.core.game import Lot, Move
from parlour.landslide.game import Game
from parlour.landslide.moves import AWARDS, Award, Region


def draw(game: Game, seed: Seed) -> Move:
    if game.phase == "start":
        return Lot(dice(seed, "first").randrange(game.setup.seats))
    if not game.open_states:
        return Lot(dice(seed, "tie-break").choice(game.front_runners))
    luck = dice(seed, "turn", game.turn)
    if luck.random() < 0.5:
        return Award(luck.choice(AWARDS))
    return Region(luck.choice(game.open_states).region)
