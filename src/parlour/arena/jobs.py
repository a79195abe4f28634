"""Playing many games, on as many cores as asked."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from itertools import chain
from multiprocessing.connection import wait
from typing import Any

from parlour.arena.referee import Outcome, Referee, Tournament
from parlour.arena.seating import BATCH, batches
from parlour.core.errors import ParlourError


def play_games(tournament: Tournament, seeds: range, jobs: int) -> Generator[Outcome, None, None]:
    """In no set order. Closing this stops every process that it started."""
    work = batches(seeds, tournament.seats)
    jobs = min(jobs, -(-len(seeds) // BATCH))
    if jobs > 1:
        yield from _share_out(tournament, work, jobs)
        return
    with closing(Referee(tournament)) as referee:
        referee.load()
        yield from map(referee.play, chain.from_iterable(work))


def _share_out(tournament: Tournament, work: Iterator[range], jobs: int) -> Iterator[Outcome]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the processes fill the cores already
    context = multiprocessing.get_context("spawn")
    workers: dict[Any, Any] = {}  # by the pipe to each
    try:
        for _ in range(jobs):
            pipe, far_end = context.Pipe()
            workers[pipe] = context.Process(target=_work, args=(far_end,))
            # A worker inherits this, and so Ctrl-C gets no traceback from one that is starting.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                workers[pipe].start()
            finally:
                signal.signal(signal.SIGINT, handler)
            far_end.close()
        yield from _collect(list(workers), tournament, work)
    except BaseException:
        for worker in workers.values():
            if worker.is_alive():
                worker.terminate()
        raise
    finally:
        for pipe, worker in workers.items():
            pipe.close()
            if worker.pid:
                worker.join()


def _collect(busy: list[Any], tournament: Tournament, work: Iterator[range]) -> Iterator[Outcome]:
    try:
        for pipe in busy:
            pipe.send(tournament)
        while busy:
            ready: list[Any] = wait(busy)
            for pipe in ready:
                outcomes = pipe.recv()
                if isinstance(outcomes, ParlourError):
                    raise outcomes
                pipe.send(batch := next(work, None))
                if batch is None:
                    busy.remove(pipe)
                yield from outcomes
    except (EOFError, OSError):
        raise ParlourError("One of the arena's processes was ended from outside.") from None


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the bots are stopped too
    with suppress(EOFError, ConnectionError), closing(Referee(pipe.recv())) as referee:
        try:
            referee.load()
            pipe.send([])
            while batch := pipe.recv():
                pipe.send([referee.play(seed) for seed in batch])
        except ParlourError as fault:
            pipe.send(fault)
