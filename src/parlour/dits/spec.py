"""Dits and Dats, as the table sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from parlour.core.chance import Seed, derive, dice
from parlour.core.errors import BadInput
from parlour.core.game import Lot, Move, Result, Turn
from parlour.core.players import Level, Names, Player, name_key
from parlour.dits import parsing, wording
from parlour.dits.computers import computer
from parlour.dits.game import Game
from parlour.dits.moves import MOVES, Guess, Pick, Seal, Setup
from parlour.dits.numbers import all_numbers
from parlour.dits.plan import people_in
from parlour.dits.views import Scene, View

if TYPE_CHECKING:
    from parlour.dits.coach.review import Review

# The least possible total of tries over all numbers, as `parlour prove` derives it.
PERFECT_TOTALS = {3: 3_575, 4: 26_274}


class DitsSpec:
    name = "dits"
    title = "Dits and Dats"
    blurb = "crack a four-digit number"
    in_brief = wording.MEANING
    rules: tuple[str, ...] = wording.RULES
    rules_version = 1
    setup_type: type[Any] = Setup
    move_types: tuple[type[Move], ...] = MOVES
    coached: Mapping[str, int] = MappingProxyType({"guess": 3})

    question = staticmethod(wording.question)
    read = staticmethod(parsing.read_move)
    caution = staticmethod(wording.caution)
    label = staticmethod(wording.label)

    def start(self, setup: Setup, players: Sequence[Player]) -> Game:
        are_people = [player.level is None for player in players]
        if are_people != [True, people_in(setup.mode) == 2]:
            seats = "two people" if people_in(setup.mode) == 2 else "one person and the computer"
            raise BadInput(f"The {setup.mode} mode seats {seats}.")
        return Game(setup)

    def rematch(self, game: Game) -> Setup:
        return (
            replace(game.setup, starter=0 if game.starter else 1) if game.setup.race else game.setup
        )

    def chance(self, game: Game, seed: Seed) -> Move:
        if game.starter is None:
            return Lot(dice(seed, "starter").randrange(2))
        number = dice(seed, "number").choice(all_numbers(game.setup.digits))
        return Seal(number, f"{derive(seed, 'salt'):032x}")

    def computer_name(self, taken: Names, seed: Seed) -> str:
        return "Machine" if "computer" in map(name_key, taken) else "Computer"

    def think(self, view: View, turn: Turn, name: str, level: Level, seed: int) -> Move:
        if turn.ask == "pick":  # only in a seat that a person has handed over
            return Pick(turn.seat, dice(seed, "number").choice(all_numbers(view.digits)))
        return Guess(turn.seat, computer(level, seed).guess(view))

    def can_hand_over(self, setup: Setup) -> bool:
        return not setup.in_my_head

    def news(self, before: Scene, after: Scene, players: Sequence[Player]) -> list[str]:
        return list(wording.news(before, after, [player.name for player in players]))

    def result(self, game: Game, seat: int) -> Result:
        digits, board = game.setup.digits, game.boards[seat]
        total = PERFECT_TOTALS.get(digits)
        return Result(
            mode=wording.label(Setup(game.setup.mode, digits)),
            tries=len(board) if board and board[-1].hit else None,
            perfect=total and total / len(all_numbers(digits)),
            contested=seat in game.setup.guessers,
            levelled=game.setup.mode != "passive",
        )

    # The coach needs numpy, so it loads only when asked for.

    def hint(self, view: View, names: Names, step: int) -> str:
        from parlour.dits.coach.hints import hint

        return hint(view, step)

    def review(self, positions: Sequence[Game]) -> "Review":
        from parlour.dits.coach.review import review

        return review(positions[-1])

    def describe_review(self, review: "Review", names: Names) -> list[str]:
        from parlour.dits.coach.review import describe

        return describe(review, names)
