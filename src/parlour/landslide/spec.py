"""Landslide!, as the table sees it."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from parlour.core.errors import BadInput
from parlour.core.game import Help, Move, Result, Turn
from parlour.core.players import Level, Names, Player
from parlour.core.spec import GameSpec, Json
from parlour.landslide import parsing, wire, wording
from parlour.landslide.bot_games import ask
from parlour.landslide.calling import callers
from parlour.landslide.computers import candidate
from parlour.landslide.draws import draw
from parlour.landslide.game import Game, start
from parlour.landslide.moves import MOVES, Setup
from parlour.landslide.news import news
from parlour.landslide.options import OFFERS, OPTIONS, seats, set_up
from parlour.landslide.pauses import pause
from parlour.landslide.solo import LandslideSolo
from parlour.landslide.temperaments import next_candidate
from parlour.landslide.views import Scene, View

if TYPE_CHECKING:
    from parlour.landslide.coach.review import Review


class LandslideSpec(GameSpec[Game]):
    name = "landslide"
    title = "Landslide!"
    blurb = "win the presidency by sealed bids"
    in_brief = wording.IN_BRIEF
    rules = wording.RULES
    setup_type = Setup
    move_types = MOVES
    options = OPTIONS
    offers = OFFERS
    solo = LandslideSolo()
    coached = MappingProxyType({"choose": 1, "bid": 1})

    seats = staticmethod(seats)
    set_up = staticmethod(set_up)
    chance = staticmethod(draw)
    computer_name = staticmethod(next_candidate)
    question = staticmethod(wording.question)
    read = staticmethod(parsing.read_move)
    label = staticmethod(wording.label)
    news = staticmethod(news)
    pause = staticmethod(pause)
    hello = staticmethod(wire.hello)
    on_the_wire = staticmethod(wire.public)
    private = staticmethod(wire.private)

    def start(self, setup: Setup, players: Sequence[Player]) -> Game:
        if len(players) != setup.seats:
            raise BadInput(f"The set-up has {setup.seats} seats for {len(players)} players.")
        if all(player.level for player in players):
            raise BadInput("At least one player must be a person.")
        return start(setup)

    def think(self, view: View, turn: Turn, name: str, level: Level, seed: int) -> Move:
        return ask(candidate(name, level, seed), view)

    def may_call(self, scene: Scene, seat: int) -> bool:
        return seat in callers(scene)

    def result(self, game: Game, seat: int) -> Result:
        return Result(mode=wording.label(Setup(game.setup.seats, length=game.setup.length)))

    # The coach needs numpy, so it loads only when asked for.

    def hint(self, view: View, names: Names, step: int) -> str:
        from parlour.landslide.coach.hints import hint

        return hint(view, names)

    def chances(self, scene: Scene) -> Sequence[float]:
        from parlour.landslide.coach.chances import chances

        return chances(scene)

    def review(self, positions: Sequence[Game], help: Help) -> "Review":
        from parlour.landslide.coach.review import review

        return review(positions, help.people, help.stood_in)

    def describe_review(self, review: "Review", names: Names) -> list[str]:
        from parlour.landslide.coach.review import describe

        return describe(review, names)

    def review_words(self, review: "Review", names: Names) -> Json:
        from parlour.landslide.coach.wire import review_words

        return review_words(review, names)
