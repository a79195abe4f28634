"""The least total of a whole game, from nothing, in pieces that processes can share.

Every first guess is alike. For each of its scores, the most promising second guess is costed
exactly, a part at a time. Every other second guess then has that cost to beat.
"""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import numpy as np

from parlour.dits.solver.matrix import Guess, ScoreMatrix, Secrets
from parlour.dits.solver.search import NO_LIMIT, Search
from parlour.dits.solver.symmetry import Played

FIRST: Guess = 0
FAVOURITES = 0.6  # about this share of the time goes on the most promising second guesses


class Piece(NamedTuple):
    opening: int  # which score of the first guess it belongs to
    secrets: Secrets
    played: Played
    guess: Guess | None = None  # the guess to cost, or else the best
    limit: int = NO_LIMIT


Done = tuple[Piece, int]
Workers = Callable[[list[Piece]], Iterator[Done]]


def prove(
    digits: int, symbols: int, jobs: int = 1, progress: Callable[[float], object] = float
) -> int:
    """The fewest guesses, summed over every secret. `progress` hears each share of 1 as it ends."""
    search = Search(matrix := ScoreMatrix(digits, symbols))
    openings = matrix.split(matrix.everything, FIRST)
    seconds = [search.ranked(search.shortlist(s, (FIRST,)), s)[0].tolist() for s in openings]
    costs = [len(secrets) for secrets in openings]

    with _workers(search, jobs) as work:
        favourites = [
            Piece(opening, part, (FIRST, guesses[0]))
            for opening, guesses in enumerate(seconds)
            for part in matrix.split(openings[opening], guesses[0])
        ]
        for piece, cost in _tracked(work, favourites, FAVOURITES, progress):
            costs[piece.opening] += cost
        rivals = [
            Piece(opening, openings[opening], (FIRST,), guess, costs[opening])
            for opening, guesses in enumerate(seconds)
            for guess in guesses[1:]
        ]
        for piece, cost in _tracked(work, rivals, 1 - FAVOURITES, progress):
            costs[piece.opening] = min(costs[piece.opening], cost)
    return len(matrix.numbers) + sum(costs)


def _tracked(
    work: Workers, pieces: list[Piece], share: float, progress: Callable[[float], object]
) -> Iterator[Done]:
    whole = sum(len(piece.secrets) ** 3 for piece in pieces)
    for piece, cost in work(pieces):
        progress(share * len(piece.secrets) ** 3 / whole)
        yield piece, cost


def _solve(search: Search, piece: Piece) -> Done:
    _, secrets, played, guess, limit = piece
    if guess is None:
        return piece, search.cost(secrets, played)
    better = search.improvements(np.array([guess]), secrets, played, limit)
    return piece, min((cost for cost, _ in better), default=limit)


@contextmanager
def _workers(search: Search, jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield partial(map, partial(_solve, search))
        return
    size = (search.matrix.digits, search.matrix.symbols)
    # Workers inherit this, so a Ctrl-C while they start is left to the parent, which ends them.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(jobs, _start_worker, size)
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    with pool:
        yield partial(pool.imap_unordered, _solve_in_worker)


_worker_search: Search


def _start_worker(digits: int, symbols: int) -> None:
    global _worker_search
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    _worker_search = Search(ScoreMatrix(digits, symbols))


def _solve_in_worker(piece: Piece) -> Done:
    return _solve(_worker_search, piece)
