"""Trains the expert from nothing: python -m tools.landslide.train"""

import argparse
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from parlour.landslide.expert.networks import WEIGHTS, Brain, weights_file
from tools.landslide.league import League
from tools.landslide.learners import Learner, SharpLearner
from tools.landslide.school import Course, CrowdSchool, DuelSchool
from tools.landslide.seasons import CLOSING, FINISHING, OPENING, Season
from tools.landslide.solving import Solved, Solver

DUEL = Course(
    rounds=18,
    games={2: 140},
    challenges={2: 130},
    noises=(0, 0.008, 0.015, 0.02, 0.02, 0.03, 0.06),
    watched=3,
    steps={"meter": 250, "rivals": 500},
    memory=15,
    learner=SharpLearner,
    rate=3e-3,
)
CROWD = Course(
    rounds=60,
    games={3: 200, 4: 280, 5: 100, 6: 200},
    challenges={3: 40, 4: 32, 5: 10, 6: 16},
    noises=(0, 0, 0.03, 0.08),
    watched=1 / 3,
    steps={"player": 600, "meter": 150, "rivals": 200},
    memory=5,
    learner=Learner,
    rate=2.5e-3,
)


def train_duel(rng: np.random.Generator, folder: Path, rounds: int | None = None) -> None:
    solver = Solver(League.stored(rng))

    def solve(name: str, season: Season) -> None:
        _run(name, partial(solver.round, season), rounds or season.rounds)

    solve("opening", OPENING)
    solve("closing", CLOSING)
    with _pool() as pool:
        # The book is settled now, so the forecast need not wait for the network's last touches.
        schooled = pool.submit(_school_duel, DUEL, deepcopy(solver.solved), rounds or DUEL.rounds)
        solve("finishing", FINISHING)
        save(schooled.result()._replace(player=solver.network), weights_file(2, folder))


def _school_duel(course: Course, solved: Solved, rounds: int) -> Brain:
    school = DuelSchool(course, solved.league.rng, solved)
    _run("duel", school.round, rounds)
    return school.brain


def train_crowd(rng: np.random.Generator, folder: Path, rounds: int | None = None) -> None:
    school = CrowdSchool(CROWD, rng)
    _run("crowd", school.round, rounds or CROWD.rounds)
    save(school.brain, weights_file(3, folder))


def _run(name: str, play_round: Callable[[float], str], rounds: int) -> None:
    began = time.monotonic()
    for number in range(1, rounds + 1):
        report = play_round(number / rounds)
        if number % 5 == 0:
            print(name, number, f"{time.monotonic() - began:.0f} s", report, flush=True)


def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(2, mp_context=get_context("spawn"))


def save(brain: Brain, path: Path) -> None:
    layers = {
        f"{name}.{layer}": values
        for name, part in brain._asdict().items()
        for layer, values in part._asdict().items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path, **layers)


def main() -> None:
    trainers = {"duel": train_duel, "crowd": train_crowd}
    parser = argparse.ArgumentParser(description="Train the Landslide! expert.")
    parser.add_argument("--only", choices=trainers)
    parser.add_argument("--rounds", type=int, help="fewer give a weaker expert, sooner")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, which keep both cores busy
    with _pool() as pool:
        jobs = [
            pool.submit(train, np.random.default_rng(options.seed), options.out, options.rounds)
            for name, train in trainers.items()
            if options.only in (None, name)
        ]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
