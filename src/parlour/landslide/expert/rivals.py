"""The model of each seat's next bid, from the bids that it has revealed.

A forecast is a mixture: a bid of 0, a bid at the seat's ceiling, and a bell of bids (logistic in
the logarithm) round each of several guesses. A network weighs, shifts and widens the guesses.
"""

from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert import reading
from parlour.landslide.expert.auctions import Array, Auctions, logistic, squash
from parlour.landslide.expert.habits import (
    YARDSTICKS,
    Tally,
    columns,
    diary,
    moments,
    tallies,
    terms,
    yardsticks,
)
from parlour.landslide.expert.networks import Book, Brain, DuelBook

REGRESSIONS = 2
GUESSES = YARDSTICKS + REGRESSIONS + 2  # the last two take no notice of the past
ZERO, CEILING = -2, -1  # among a forecast's weights, after those of the guesses
POUNCE = 0.9  # the least chance to allow that a rival goes all in for a state that would elect it
OUTPUTS = 3 * GUESSES + 2
CONSENSUS = YARDSTICKS  # among the guesses, head to head
WIDTH = 0.52  # of the logistic bell that stands in for a normal one, allowing for its longer tails
DUEL_MARGINS = np.array([-2, -1, 0, 0.7, 1.3, 1.9, 2.4, 2.9, 3.5, 4.5])  # in widths
CROWD_MARGINS = np.array([3])


class Clues(NamedTuple):
    """Indexed [seat, auction, ...]."""

    record: Array  # the network's inputs from the past
    situation: Array  # and from the auction at hand
    guesses: Array  # logarithms of bids
    doubts: Array  # how far off each guess may be


class Forecast(NamedTuple):
    weights: Array
    centres: Array
    widths: Array

    @classmethod
    def of(cls, outputs: Array, clues: Clues) -> Self:
        scores = outputs[..., : GUESSES + 2]
        shifts, stretches = outputs[..., GUESSES + 2 : -GUESSES], outputs[..., -GUESSES:]
        odds = np.exp(scores - scores.max(-1, keepdims=True)) + 1e-9
        fixed = pinned(len(outputs))
        return cls(
            weights=odds / odds.sum(-1, keepdims=True),
            centres=clues.guesses + ~fixed * shifts * clues.doubts,
            widths=clues.doubts * np.where(fixed, WIDTH, np.exp(stretches.clip(-5, 4)) / 2),
        )

    def at(self, which: Array | slice) -> Self:
        return type(self)(*(part[:, which] for part in self))

    def wary(self, auctions: Auctions) -> Self:
        """Head to head, it errs towards the rivals that could win.

        Those are the ones that the theories fit, so the other guesses give up the consensus's own
        share of their weight to it. And any rival may bid low all game, and still pounce on the
        winning state.
        """
        if auctions.seats > 2:
            return self
        weights = self.weights.copy()
        guessed = weights[..., :GUESSES]
        trusted = guessed[..., CONSENSUS].copy()
        guessed *= 1 - (trusted / guessed.sum(-1))[..., None]
        guessed[..., CONSENSUS] += trusted
        pounces = np.float32(POUNCE) * auctions.would_win
        weights *= 1 - pounces[..., None]
        weights[..., CEILING] += pounces
        return self._replace(weights=weights)

    def at_most(self, bids: Array, ceiling: Array) -> Array:
        """The chance that each seat bids no more than these [seat, auction, bid]."""
        logs = np.log(np.maximum(bids, 0) + 0.5, dtype=np.float32)[:, :, None]
        bells = logistic((logs - self.centres[..., None]) / self.widths[..., None])
        chance = (self.weights[:, :, None, :ZERO] @ bells)[:, :, 0] + self.weights[..., [ZERO]]
        short_of_sure = chance.astype(float) * (1 - 1e-5)  # only the ceiling is certain
        return np.where(bids >= ceiling[..., None], 1, short_of_sure * (bids >= 0))

    def just_over(self) -> Array:
        """[auction, bid]: bids that would beat each seat's likeliest guess, by several margins."""
        likeliest = self.weights[..., :GUESSES].argmax(-1)[..., None]
        centre = np.take_along_axis(self.centres, likeliest, -1)
        width = np.take_along_axis(self.widths, likeliest, -1)
        margins = DUEL_MARGINS if len(centre) == 2 else CROWD_MARGINS
        bids = np.ceil(np.exp(np.minimum(centre + width * margins, 15), dtype=float))
        return np.concatenate(bids, 1)


def pinned(seats: int) -> Array:
    """The guesses that the network may only weigh: where the theories fit, it would blur them."""
    return np.asarray((np.arange(GUESSES) == CONSENSUS) & (seats == 2))


def forecast(brain: Brain, auctions: Auctions, habits: Array) -> Forecast:
    clues = gather_clues(brain.book, auctions, habits)
    return Forecast.of(brain.rivals(clues.record, clues.situation), clues)


def gather_clues(book: Book | DuelBook, auctions: Auctions, habits: Array) -> Clues:
    marks = yardsticks(auctions)
    market = marks[..., :1]
    hosting = (auctions.place == 0)[..., None, None]
    sums = tallies(habits)
    as_guest, as_host = sums[:, :, :, 0], sums[:, :, :, 1]
    both = as_guest + as_host
    # Until a seat has bid in this role, its bids in the other are the best guide.
    in_role = np.where(hosting, as_host, as_guest) + 1e-7 * both
    recent, lasting, overall = (
        Tally(in_role[:, :, 0]),
        Tally(in_role[:, :, 1]),
        Tally(both[:, :, 1]),
    )
    now = terms(auctions)
    by_book = market + (now @ book.weights)[..., None]
    if isinstance(book, DuelBook):
        departures, errors = reading.guesses(book, diary(habits), now)
    else:
        departures, errors = _regressions(moments(habits), book, now)
    offsets, scatter = recent.offsets, lasting.scatter
    guesses = np.concatenate([marks + offsets, by_book + departures, by_book, market], -1)
    doubts = np.concatenate([scatter, errors, 0 * market + [0.2, 1]], -1)
    ceiling = np.log(auctions.ceiling + 1)[..., None]
    record = [
        (guesses - market).clip(-4, 4),
        squash(guesses - ceiling),
        np.log(doubts) / 2,
        np.log(overall.scatter) / 2,
        squash((lasting.offsets - offsets) / scatter),
        lasting.offsets.clip(-3, 3) / 2,
        np.log(lasting.free_bids + 0.3),
        recent.traits,
        lasting.traits,
        Tally(both[:, :, 0]).traits,
    ]
    left = auctions.open_electors
    situation = columns(
        np.ones(auctions.purses.shape),
        auctions.place == 0,
        auctions.place / auctions.seats,
        np.array(auctions.seats / 2 - 2),
        np.maximum(auctions.lead / left, -1.2) * 2,
        squash(auctions.lead / (auctions.remainder.spread + auctions.size)),
        auctions.would_win,
        auctions.electors.max(0) - auctions.electors > left - 2 * auctions.size,  # or would lose
        auctions.remainder.contests / 26 - 1,
        auctions.size / left * 2,
        np.log(auctions.size / 10),
        squash(3 * np.log(auctions.size * (auctions.remainder.contests + 1) / left)),
        left / 270 - 1,
        auctions.rate.clip(0, 3),
        *np.moveaxis((marks[..., 1:] - market).clip(-4, 4) / 2, -1, 0),
        dtype=np.float32,
    )
    return Clues(
        np.concatenate(record, -1, dtype=np.float32),
        situation,
        guesses.astype(np.float32),
        doubts.astype(np.float32),
    )


def _regressions(sums: Array, book: Book, now: Array) -> tuple[Array, Array]:
    """For each ridge, how far this bid will depart from the book, and the standard error."""
    products, with_bid, bids = sums[..., :-1, :-1], sums[..., :-1, -1], sums[..., :1, 0]
    with_departure = with_bid - products @ book.weights
    squares = sums[..., -1, -1] - (with_bid + with_departure) @ book.weights
    ridged = products[:, :, None] + book.ridges[:, None, None] * book.firmness
    solved = np.linalg.solve(ridged, columns(with_departure, now)[:, :, None])
    departure, leverage = np.moveaxis((now[:, :, None, None] @ solved)[..., 0, :], -1, 0)
    explained = (solved[..., 0] * with_departure[:, :, None]).sum(-1)
    noise = (np.abs(squares[..., None] - explained) + book.ridges / 400) / (bids + 0.5)
    return departure.clip(-5, 5), np.sqrt(noise * (1 + leverage)).clip(0.004, 2)
