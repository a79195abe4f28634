"""One game of a tournament. Its seed alone decides the seating, the luck and the bots' seeds."""

import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import permutations
from typing import Any, NamedTuple

from msgspec import Struct

from parlour import dits, landslide
from parlour.arena.entrants import Maker, explain
from parlour.core.chance import derive, dice
from parlour.core.players import LEVELS
from parlour.dits.bot_games import open_race
from parlour.dits.moves import Guess, Seal
from parlour.dits.moves import Setup as DitsSetup
from parlour.dits.numbers import all_numbers
from parlour.landslide.bot_games import ask, play_out
from parlour.landslide.game import start
from parlour.landslide.moves import FEWEST_PLAYERS, MOST_PLAYERS, Bid, Choose, Setup
from parlour.landslide.sparring import SPARRING


class Outcome(Struct, frozen=True):
    """Players are counted by their place on the command line, not by their seat."""

    seed: int
    players: tuple[int, ...]
    winner: int | None
    forfeits: dict[int, str]
    tries: int | None = None  # in a solo game


class Bout:
    """The bots at one table. One that raises or moves illegally is out of the game."""

    def __init__(self, makers: Sequence[Maker], seating: Sequence[int], seed: int) -> None:
        self.seating, self.seed = tuple(seating), seed
        self.out: dict[int, str] = {}  # by seat
        self.bots: dict[int, Any] = {}
        # A user's bot is given no seed, so the generators that it is likely to use get one.
        random.seed(derive(seed, "bots"))
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(derive(seed, "bots") % 2**32)
        for seat, player in enumerate(seating):
            with self.watching(seat):
                self.bots[seat] = makers[player](derive(seed, "seat", seat))

    @contextmanager
    def watching(self, seat: int) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as fault:
            self.out[seat] = explain(fault)

    def outcome(self, winner: int | None, tries: int | None = None) -> Outcome:
        forfeits = {self.seating[seat]: reason for seat, reason in self.out.items()}
        player = None if winner is None else self.seating[winner]
        return Outcome(self.seed, self.seating, player, forfeits, tries)


def play_dits(makers: Sequence[Maker], seed: int) -> Outcome:
    """A solo game for one player. Otherwise a race, with each ordered pair taking its turn."""
    solo = len(makers) == 1
    pairs: list[tuple[int, ...]] = list(permutations(range(len(makers)), 2)) or [(0,)]
    bout = Bout(makers, pairs[seed % len(pairs)], seed)
    numbers = [dice(seed, "number", seat).choice(all_numbers(4)) for seat in (0, 1)]
    if solo:
        game = dits.Game(DitsSetup("passive")).play(Seal(numbers[1], f"{derive(seed):032x}"))
    else:
        game = open_race(numbers)
    while not (game.over or bout.out):
        seat = game.awaited[0].seat
        with bout.watching(seat):
            game = game.play(Guess(seat, bout.bots[seat].guess(game.view(seat))))
    if bout.out:
        return bout.outcome(next((s for s in range(len(bout.seating)) if s not in bout.out), None))
    if solo:
        return bout.outcome(0 if game.winner == 0 else None, len(game.boards[0]))
    return bout.outcome(game.winner)


def play_landslide(makers: Sequence[Maker], seed: int) -> Outcome:
    """A seat that forfeits bids 0 from then on, and cannot win."""
    seats = len(makers)
    bout = Bout(makers, [(seat + seed) % seats for seat in range(seats)], seed)

    def respond(game: landslide.Game, seat: int) -> landslide.Game:
        if seat not in bout.out:
            with bout.watching(seat):
                return game.play(ask(bout.bots[seat], game.view(seat)))
        return game.play(Bid(seat, 0) if game.state else Choose(game.choices[0].code))

    game = play_out(start(Setup(seats)), seed, respond)
    standing = {s: (s == game.winner, game.electors[s]) for s in range(seats) if s not in bout.out}
    return bout.outcome(max(standing, key=standing.__getitem__, default=None))


class Contest(NamedTuple):
    play: Callable[[Sequence[Maker], int], Outcome]
    built_in: Mapping[str, Maker]
    methods: tuple[str, ...]
    fewest: int
    most: int


CONTESTS = {
    "dits": Contest(
        play_dits, {level: partial(dits.computer, level) for level in LEVELS}, ("guess",), 1, 12
    ),
    "landslide": Contest(
        play_landslide,
        {**{level: partial(landslide.computer, level) for level in LEVELS}, **SPARRING},
        ("choose", "bid"),
        FEWEST_PLAYERS,
        MOST_PLAYERS,
    ),
}
