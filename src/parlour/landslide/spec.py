"""Landslide!, as the table sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from parlour.core.errors import BadInput
from parlour.core.game import Move, Result, Turn
from parlour.core.players import Level, Names, Player
from parlour.landslide import parsing, wording
from parlour.landslide.bot_games import ask
from parlour.landslide.computers import candidate
from parlour.landslide.draws import draw
from parlour.landslide.game import Game, start
from parlour.landslide.moves import MOVES, Setup
from parlour.landslide.temperaments import next_candidate
from parlour.landslide.views import Scene, View

if TYPE_CHECKING:
    from parlour.landslide.coach.review import Review


class LandslideSpec:
    name = "landslide"
    title = "Landslide!"
    blurb = "win the presidency by sealed bids"
    in_brief = wording.IN_BRIEF
    rules: tuple[str, ...] = wording.RULES
    rules_version = 1
    setup_type: type[Any] = Setup
    move_types: tuple[type[Move], ...] = MOVES
    coached: Mapping[str, int] = MappingProxyType({"choose": 1, "bid": 1})

    chance = staticmethod(draw)
    computer_name = staticmethod(next_candidate)
    question = staticmethod(wording.question)
    read = staticmethod(parsing.read_move)
    label = staticmethod(wording.label)

    def start(self, setup: Setup, players: Sequence[Player]) -> Game:
        if len(players) != setup.seats:
            raise BadInput(f"The set-up has {setup.seats} seats for {len(players)} players.")
        if all(player.level for player in players):
            raise BadInput("At least one player must be a person.")
        return start(setup)

    def rematch(self, game: Game) -> Setup:
        return game.setup

    def think(self, view: View, turn: Turn, name: str, level: Level, seed: int) -> Move:
        return ask(candidate(name, level, seed), view)

    def can_hand_over(self, setup: Setup) -> bool:
        return True

    def caution(self, scene: Scene, move: Move) -> None:
        return None

    def news(self, before: Scene, after: Scene, players: Sequence[Player]) -> list[str]:
        return list(wording.news(before, after, players))

    def result(self, game: Game, seat: int) -> Result:
        return Result(mode=wording.label(Setup(game.setup.seats)))

    # The coach needs numpy, so it loads only when asked for.

    def hint(self, view: View, names: Names, step: int) -> str:
        from parlour.landslide.coach.hints import hint

        return hint(view, names)

    def review(self, positions: Sequence[Game]) -> "Review":
        from parlour.landslide.coach.review import review

        return review(positions)

    def describe_review(self, review: "Review", names: Names) -> list[str]:
        from parlour.landslide.coach.review import describe

        return describe(review, names)
