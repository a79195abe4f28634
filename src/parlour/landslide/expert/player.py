"""The expert as a player. It keeps nothing between moves: all it knows is in the view."""

import numpy as np

from parlour.core.chance import dice
from parlour.landslide.expert.auctions import Array, log_odds
from parlour.landslide.expert.endgame import SOLVED_CONTESTS
from parlour.landslide.expert.study import Study
from parlour.landslide.prices import largest, on_offer
from parlour.landslide.states import State
from parlour.landslide.views import View

# In log odds, what a smaller state must promise over the largest. Two players' odds are sharper.
DUEL_GAIN, CROWD_GAIN = 0.0005, 0.03


class Expert:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: View) -> State:
        return best_state(view)

    def bid(self, view: View) -> int:
        study = Study.of(view, on_offer(view))
        bids = study.ladder(self.jitter(len(view.elections)))
        return int(study.for_expert(view.seat, bids).best[0])

    def jitter(self, elections: int) -> float:
        """All that the seed decides: where exactly the bids that it tries fall."""
        return dice(self.seed, elections).random()


def best_state(view: View) -> State:
    """Head to head or near the end, the most promising size; otherwise the largest."""
    sizes = sorted({state.electors for state in view.choices}, reverse=True)
    if len(sizes) == 1 or (len(view.purses) > 2 and len(view.open_states) > SOLVED_CONTESTS):
        return largest(view.choices)
    shortlist = [next(state for state in view.choices if state.electors == size) for size in sizes]
    studies = (Study.of(view, state) for state in shortlist)
    chances = [study.for_expert(view.seat, study.ladder()).values.max() for study in studies]
    return shortlist[int(most_promising(np.array(chances)[:, None], len(view.purses))[0])]


def most_promising(chances: Array, seats: int) -> Array:
    """From win chances [state, auction]: the first state, unless another is clearly better."""
    odds = log_odds(chances.clip(1e-9, 1 - 1e-9))
    odds[0] += DUEL_GAIN if seats == 2 else CROWD_GAIN
    return np.asarray(odds.argmax(0))
