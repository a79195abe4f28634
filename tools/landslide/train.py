"""Trains the expert from nothing: python -m tools.landslide.train"""

import argparse
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from parlour.landslide.expert.networks import NETWORKS, WEIGHTS, Brain, weights_file
from tools.landslide.exploiter import tuned_weights
from tools.landslide.school import Course, CrowdSchool, DuelSchool
from tools.landslide.solving import Solver

SOLVING_ROUNDS = 190
DUEL = Course(
    rounds=60,
    games={2: 200},
    challenges={2: 170},
    watched=2.5,
    steps={"meter": 200, "rivals": 500},
    memory=15,
)
CROWD = Course(
    rounds=60,
    games={3: 200, 4: 280, 5: 100, 6: 200},
    challenges={3: 40, 4: 32, 5: 10, 6: 16},
    watched=1 / 3,
    steps={"player": 600, "meter": 150, "rivals": 200},
    memory=5,
)


def train_duel(rng: np.random.Generator, folder: Path, rounds: int | None = None) -> None:
    solver = Solver(rng, exploiter=tuned_weights(2))
    _run("solver", solver.round, rounds or SOLVING_ROUNDS)
    school = DuelSchool(DUEL, rng, solver)
    _run("duel", school.round, rounds or DUEL.rounds)
    save(school.brain, weights_file(2, folder))


def train_crowd(rng: np.random.Generator, folder: Path, rounds: int | None = None) -> None:
    school = CrowdSchool(CROWD, rng)
    _run("crowd", school.round, rounds or CROWD.rounds)
    save(school.brain, weights_file(3, folder))


def _run(name: str, play_round: Callable[[float], str], rounds: int) -> None:
    for number in range(1, rounds + 1):
        report = play_round(number / rounds)
        if number % 5 == 0:
            print(name, number, f"{time.process_time():.0f} s", report, flush=True)


def save(brain: Brain, path: Path) -> None:
    layers = {
        f"{name}.{layer}": values
        for name in NETWORKS
        for layer, values in getattr(brain, name)._asdict().items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path, book=brain.book, **layers)


def main() -> None:
    trainers = {"duel": train_duel, "crowd": train_crowd}
    parser = argparse.ArgumentParser(description="Train the Landslide! expert.")
    parser.add_argument("--only", choices=trainers)
    parser.add_argument("--rounds", type=int, help="fewer give a weaker expert, sooner")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, which have a core each
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        jobs = [
            pool.submit(train, np.random.default_rng(options.seed), options.out, options.rounds)
            for name, train in trainers.items()
            if options.only in (None, name)
        ]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
