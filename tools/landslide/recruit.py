"""Evolves new veterans for the two-player league: python -m tools.landslide.recruit

A fault in the expert takes thousands of games to find, which training has no time for. So the
bidders that found one are kept in veterans.json.
"""

import argparse
from pathlib import Path

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import WEIGHTS, load, weights_file
from tools.landslide.league import VETERANS, League
from tools.landslide.rounds import Rivals, play_round
from tools.landslide.scouting import Scout
from tools.landslide.seasons import REFRESHER
from tools.landslide.solving import Solver
from tools.landslide.tuning import blends

SURVEYED = 200  # games
FAR = 0.06  # how far a far start's bids are from the usual ones
MODELS = 8  # veterans whose differences guide an evolution


def starts(league: League, formulas: list[Array]) -> list[Array]:
    """Strong bidders lie along a ridge, and the expert's faults are at its ends."""
    rng, stock = league.rng, league.stock
    way = blends(stock, 1, rng)[0] + league.survey.strays(np.array([FAR]), rng)[0]
    far = stock.mean(0) + FAR * way / league.survey.distance(way)
    return [rng.choice(formulas), stock.mean(0), far]


def recruit(intakes: int, folder: Path, out: Path, rng: np.random.Generator) -> None:
    """A copy of the expert learns each intake's ways, so that the next must find other faults."""
    brain = load(weights_file(2, folder))
    league = League.stored(rng, out if out.exists() else VETERANS)
    surveyed = Rivals.in_earnest(league.mongrels(SURVEYED), rng, quoted=True)
    league.note(play_round(brain.player, brain.book, surveyed))
    solver = Solver(league, brain.player)
    for _ in range(intakes):
        for progress in np.linspace(0, 1, REFRESHER.rounds):
            solver.round(REFRESHER, progress)
        scout = Scout(brain._replace(player=solver.network, book=solver.book), rng)
        for start in starts(league, scout.formulas()):
            league.enlist(scout.evolved(start, list(rng.choice(league.stock, MODELS))))
            league.save(out)
            scout.score(league.veterans[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description="Evolve rivals for the two-player expert.")
    parser.add_argument("--intakes", type=int, default=4, help="each adds three veterans")
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="the expert's folder")
    parser.add_argument("--out", type=Path, default=VETERANS, help="added to, if it exists")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    recruit(options.intakes, options.weights, options.out, np.random.default_rng(options.seed))


if __name__ == "__main__":
    main()
