"""Playing many games, on as many cores as asked."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial

from parlour.arena.bouts import CONTESTS, Outcome
from parlour.arena.entrants import Maker, find_maker
from parlour.core.errors import BadInput, ParlourError

BATCH = 10  # games at a time for a process: few enough that the progress bar moves


def makers(game: str, players: Sequence[str]) -> list[Maker]:
    contest = CONTESTS[game]
    if not contest.fewest <= len(players) <= contest.most:
        raise BadInput(f"The {game} arena takes {contest.fewest} to {contest.most} players.")
    with redirect_stdout(sys.stderr):
        return [find_maker(player, contest.built_in, contest.methods) for player in players]


def play_game(game: str, players: Sequence[str], seed: int) -> Outcome:
    with redirect_stdout(sys.stderr):  # a bot's prints must not spoil the report
        return CONTESTS[game].play(makers(game, players), seed)


def play_games(game: str, players: Sequence[str], seeds: range, jobs: int) -> Iterator[Outcome]:
    """In the order of the seeds, however many processes share the work."""
    play = partial(play_game, game, players)
    jobs = min(jobs, -(-len(seeds) // BATCH))
    if jobs == 1:
        yield from map(play, seeds)
        return
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the processes fill the cores already
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            yield from pool.map(play, seeds, chunksize=BATCH)
        except BrokenExecutor:
            raise ParlourError("A bot ended the process that it was playing in.") from None
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            for process in multiprocessing.active_children():  # a bot may never return
                process.terminate()
            raise
