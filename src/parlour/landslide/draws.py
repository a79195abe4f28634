"""Chance's moves. Each follows from the seed and the turn, so leaving a game redraws nothing."""

from collections.abc import Sequence
from typing import TypeVar

from parlour.core.chance import Seed, derive, dice
from parlour.core.game import Lot, Move
from parlour.landslide.game import Game
from parlour.landslide.moves import AWARDS, Award, Battlegrounds, Region
from parlour.landslide.states import ALWAYS, BATTLEGROUNDS, MAY_BE_LAST, SOMETIMES, states

T = TypeVar("T")


def draw(game: Game, seed: Seed) -> Move:
    if game.setup.length == "quick":
        return _quick_draw(game, seed)
    if game.phase == "start":
        return Lot(dice(seed, "first").randrange(game.setup.seats))
    if not game.open_states:
        return Lot(dice(seed, "tie-break").choice(game.front_runners))
    luck = dice(seed, "turn", game.turn)
    if luck.random() < 0.5:
        return Award(luck.choice(AWARDS))
    return Region(luck.choice(game.open_states).region)


def _quick_draw(game: Game, seed: Seed) -> Move:
    """The same for all who share a seed, whatever they pick or bid, and in every release.

    So it uses hashes alone: Python does not promise to keep the methods of `random` as they are.
    """
    if game.held is None:
        return battlegrounds(game.setup.census, seed)
    if game.phase == "start":
        return Lot(_one_of(range(game.setup.seats), seed, "first"))
    if not game.open_states:
        return Lot(_one_of(game.front_runners, seed, "tie-break"))
    if _one_of((True, False), seed, "kind", game.turn):
        return Award(_one_of(AWARDS, seed, "award", game.turn))
    regions = sorted(state.region for state in game.available)
    return Region(_one_of(regions, seed, "region", game.turn))


def battlegrounds(census: int, seed: Seed) -> Battlegrounds:
    codes = [state.code for state in states(census)]
    shuffled = sorted(codes[SOMETIMES], key=lambda code: derive(seed, "battleground", code))
    drawn = (codes[ALWAYS] + shuffled)[:BATTLEGROUNDS]
    return Battlegrounds(
        tuple(sorted(drawn, key=codes.index)), _one_of(codes[MAY_BE_LAST], seed, "last")
    )


def _one_of(choices: Sequence[T], seed: Seed, *purpose: object) -> T:
    return choices[derive(seed, *purpose) % len(choices)]
