"""Many games of Landslide! in step, as arrays. The tests hold it to the real rules."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.draws import draw
from parlour.landslide.expert.arrays import Array, places
from parlour.landslide.expert.open_states import Remainder, row_odds, sizes_of, without
from parlour.landslide.expert.standings import Standings, contenders
from parlour.landslide.game import Game, start
from parlour.landslide.moves import AWARDS, MEAN_AWARD, Setup
from parlour.landslide.states import CENSUSES

OPENINGS = 1_000  # of each length and size of table, dealt by the real rules


class Games(NamedTuple):
    """Games between turns. Purses and electors are [seat, game]."""

    purses: Array
    electors: Array
    host: Array  # of the turn to come
    number: Array  # which each game was at the start
    sizes: Array  # of the open states, as `open_states` lays them out

    @classmethod
    def of(cls, openings: Sequence[Game]) -> Self:
        """From real games that have just drawn their first player."""
        purses = np.array([game.purses for game in openings], float).T
        host = np.array([game.host for game in openings])
        sizes = np.concatenate([sizes_of(game.open_states, game.held) for game in openings])
        return cls(purses, 0 * purses, host, np.arange(len(host)), sizes)

    @property
    def seats(self) -> int:
        return len(self.purses)

    @property
    def standings(self) -> Standings:
        purses, electors = self.purses[..., None], self.electors[..., None]
        return Standings(purses, electors, self.host, Remainder.of(self.sizes))

    def at(self, which: Array) -> Self:
        return type(self)(*(part[..., which] for part in self[:-1]), self.sizes[which])

    def draw_row(self, rng: np.random.Generator) -> Array:
        """The region of each game's next election."""
        odds = row_odds(self.sizes).cumsum(1)
        return (odds <= rng.random((len(odds), 1)) * odds[:, -1:]).sum(1)

    def award(self, votes: Array) -> Self:
        """A turn that is an award, in the games where the votes are not 0."""
        purses = self.purses + votes * (places(self.seats, self.host) == 0)
        return self._replace(purses=purses, host=(self.host + (votes > 0)) % self.seats)

    def until_election(self, rng: np.random.Generator) -> tuple[Self, Array]:
        """The games after any awards that come first, and each seat's windfall over the average."""
        games, expected, waiting = self, self.purses, np.ones(len(self.host), bool)
        while waiting.any():
            expected = expected + waiting * (places(self.seats, games.host) == 0) * MEAN_AWARD / 2
            waiting &= rng.random(len(waiting)) < 0.5
            games = games.award(waiting * rng.choice(AWARDS, len(waiting)))
        return games, games.purses - expected

    def sell(self, row: Array, slot: Array, bids: Array) -> Self:
        """A turn that is an election, in every game."""
        place = places(self.seats, self.host)
        buying = np.arange(self.seats)[:, None] == (bids * self.seats - place).argmax(0)
        return self._replace(
            purses=self.purses + bids.max(0) * (((place == 0) & ~buying) * 1 - buying),
            electors=self.electors + buying * self.sizes[np.arange(len(row)), row, slot],
            host=(self.host + 1) % self.seats,
            sizes=without(self.sizes, row, slot),
        )

    def results(self) -> tuple[Array, Array]:
        """Whether each game is over and, if so, each seat's share of the win."""
        standings = self.standings
        contending = contenders(standings)[..., 0]
        over = (contending.sum(0) == 1) | (standings.remainder.contests == 0)
        return over, contending / contending.sum(0)


def deal(seats: int, full: int, quick: int, rng: np.random.Generator) -> Games:
    """So many new games of each length, on all the maps, in a random order."""
    chosen = np.append(
        rng.integers(OPENINGS, size=full), OPENINGS + rng.integers(OPENINGS, size=quick)
    )
    return _openings(seats).at(rng.permutation(chosen))._replace(number=np.arange(len(chosen)))


@cache
def _openings(seats: int) -> Games:
    games = []
    for length in "full", "quick":
        for seed in range(OPENINGS):
            game = start(Setup(seats, CENSUSES[seed % len(CENSUSES)], length))
            while game.phase != "lot":
                game = game.play(draw(game, seed))
            games.append(game)
    return Games.of(games)


def shortlist(choices: Array) -> Array:
    """From rows of sizes [..., slot], a mask of the largest, the next size and the smallest."""
    distinct = choices > 0
    distinct[..., 1:] &= choices[..., 1:] != choices[..., :-1]
    rank = distinct.cumsum(-1)
    return distinct & ((rank <= 2) | (rank == rank[..., -1:]))
