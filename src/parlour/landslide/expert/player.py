"""The expert as a player. It keeps nothing between moves: all it knows is in the view."""

from parlour.core.chance import dice
from parlour.landslide.expert.endgame import SOLVED_CONTESTS
from parlour.landslide.expert.study import Study
from parlour.landslide.prices import largest, on_offer
from parlour.landslide.states import State
from parlour.landslide.views import View

CLEAR_GAIN = 0.01  # in win chance, that a smaller state must promise over the largest


class Expert:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: View) -> State:
        return best_state(view)

    def bid(self, view: View) -> int:
        study = Study.of(view, on_offer(view))
        bids = study.ladder(jitter=dice(self.seed, len(view.elections)).random())
        return int(study.for_expert(view.seat, bids).best[0])


def best_state(view: View) -> State:
    """The largest, until the end is near enough to tell when another would be better."""
    usual = largest(view.choices)
    by_size = {state.electors: state for state in (*view.choices, usual)}
    if len(by_size) == 1 or len(view.open_states) > SOLVED_CONTESTS:
        return usual

    def promise(state: State) -> float:
        study = Study.of(view, state)
        chance = study.for_expert(view.seat, study.ladder()).values.max()
        return float(chance) + CLEAR_GAIN * (state is usual)

    return max(by_size.values(), key=promise)
