"""Dits and Dats in the arena: solo games for one entrant, and races between two of any more."""

from functools import partial

from parlour.core.chance import derive, dice
from parlour.core.contest import Contest
from parlour.core.game import Move
from parlour.core.players import LEVELS, Player
from parlour.dits.computers import computer
from parlour.dits.game import Game
from parlour.dits.moves import PERSON, Guess, Pick, Seal, Setup
from parlour.dits.numbers import all_numbers, check_number
from parlour.dits.views import Bot, View

BUILT_IN = {str(level): partial(computer, level) for level in LEVELS}


class DitsContest(Contest[Game]):
    entrants = range(1, 13)
    built_in = BUILT_IN
    methods = ("guess",)

    def seats(self, entrants: int) -> int:
        return min(entrants, 2)

    def set_up(self, seats: int, length: str) -> Setup:
        return Setup("passive") if seats == 1 else Setup("two-player", starter=0)

    def start(self, setup: Setup) -> Game:
        return Game(setup)

    def house_players(self, setup: Setup) -> tuple[Player, ...]:
        return () if setup.race else (Player("Computer", "normal"),)

    def opening(self, game: Game, seed: int) -> tuple[Move, ...]:
        numbers = [dice(seed, "number", s).choice(all_numbers(game.setup.digits)) for s in (0, 1)]
        if game.setup.race:
            return Pick(0, numbers[0]), Pick(1, numbers[1])
        return (Seal(numbers[1], f"{derive(seed, 'salt'):032x}"),)

    def ask(self, bot: Bot, view: View, seat: int) -> Move:
        return Guess(seat, str(check_number(bot.guess(view), view.digits)))  # numpy has its own str

    def tries(self, game: Game) -> int | None:
        return None if game.setup.race else len(game.boards[PERSON])


CONTEST = DitsContest()
