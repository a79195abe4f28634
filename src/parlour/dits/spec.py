"""Dits and Dats, as the table sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from parlour.core.chance import Seed, dice, salt
from parlour.core.errors import BadInput
from parlour.core.game import THINKING, Help, Lot, Move, Pause, Result, Turn
from parlour.core.options import Values
from parlour.core.players import Level, Names, Player
from parlour.core.spec import GameSpec
from parlour.dits import parsing, wire, wording
from parlour.dits.computers import computer
from parlour.dits.game import Game
from parlour.dits.moves import MOVES, Guess, Pick, Seal, Setup
from parlour.dits.numbers import all_numbers
from parlour.dits.options import OPTIONS, people_in, seats, set_up
from parlour.dits.solo import DitsSolo
from parlour.dits.solver.book import perfect_mean
from parlour.dits.views import Scene, View

if TYPE_CHECKING:
    from parlour.dits.coach.review import Review


class DitsSpec(GameSpec[Game]):
    name = "dits"
    title = "Dits and Dats"
    blurb = "crack a four-digit number"
    in_brief = wording.MEANING
    rules = wording.RULES
    setup_type = Setup
    move_types = MOVES
    options = OPTIONS
    solo = DitsSolo()
    offers: ClassVar[Mapping[str, Values]] = {"alone": {}, "friends": {"mode": "two-player"}}
    coached = MappingProxyType({"guess": 3})

    seats = staticmethod(seats)
    set_up = staticmethod(set_up)
    question = staticmethod(wording.question)
    read = staticmethod(parsing.read_move)
    caution = staticmethod(wording.caution)
    label = staticmethod(wording.label)
    news = staticmethod(wording.news)
    hello = staticmethod(wire.hello)
    on_the_wire = staticmethod(wire.public)
    private = staticmethod(wire.private)

    def start(self, setup: Setup, players: Sequence[Player]) -> Game:
        are_people = [player.level is None for player in players]
        if are_people != [True, people_in(setup.mode) == 2]:
            seats = "two people" if people_in(setup.mode) == 2 else "one person and the computer"
            raise BadInput(f"The {setup.mode} mode seats {seats}.")
        return Game(setup)

    def rematch(self, setup: Setup, game: Game) -> Setup:
        return replace(setup, starter=0 if game.starter else 1) if setup.race else setup

    def chance(self, game: Game, seed: Seed) -> Move:
        if game.starter is None:
            return Lot(dice(seed, "starter").randrange(2))
        number = dice(seed, "number").choice(all_numbers(game.setup.digits, game.setup.zero))
        return Seal(number, salt(seed))

    def think(self, view: View, turn: Turn, name: str, level: Level, seed: int) -> Move:
        if turn.ask == "pick":  # only in a seat that a person has handed over
            return Pick(turn.seat, dice(seed, "number").choice(all_numbers(view.digits, view.zero)))
        return Guess(turn.seat, computer(level, seed).guess(view))

    def can_hand_over(self, setup: Setup) -> bool:
        return not setup.in_my_head

    def pause(self, scene: Scene, people: Sequence[int]) -> Pause | None:
        return THINKING if any(turn.ask == "guess" for turn in scene.awaited) else None

    def result(self, game: Game, seat: int) -> Result:
        digits, zero, board = game.setup.digits, game.setup.zero, game.boards[seat]
        return Result(
            mode=wording.label(Setup(game.setup.mode, digits, zero=zero)),
            tries=len(board) if board and board[-1].hit else None,
            perfect=perfect_mean(digits, zero),
            contested=seat in game.setup.guessers,
            levelled=game.setup.mode != "passive",
        )

    # The coach needs numpy, so it loads only when asked for.

    def hint(self, view: View, names: Names, step: int) -> str:
        from parlour.dits.coach.hints import hint

        return hint(view, step)

    def review(self, positions: Sequence[Game], help: Help) -> "Review":
        from parlour.dits.coach.review import review

        return review(positions[-1])

    def describe_review(self, review: "Review", names: Names) -> list[str]:
        from parlour.dits.coach.review import describe

        return describe(review, names)
