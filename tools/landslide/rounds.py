"""A round of the solver's games, in which every turn is valued by all that it might bring.

A position is worth the mean of what all ten draws lead to: six awards and four regions. No luck
enters that sum, so it measures positions, and rivals too, far more closely than who won.
"""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.head_to_head import Positions, moving_inputs, win_odds
from parlour.landslide.expert.slate import SLOTS, Slate
from parlour.landslide.moves import MEAN_AWARD, PLACE_BONUS, STARTING_PURSE
from tools.landslide.bouts import Bouts, Outcomes
from tools.landslide.duels import MAPS, VOTES, Duels, Picks
from tools.landslide.learning import Lesson
from tools.landslide.lessons import joined

REVIVAL = 0.12  # the chance each turn that a game as good as won is made close again


class Turn(NamedTuple):
    duels: Duels
    guess: Array  # the network's, of each host's chance
    deeper: Array  # that chance, by the mean of the next draw
    settled: Array  # whether the game was then tampered with


def play_round(bouts: Bouts, explore: float, rng: np.random.Generator) -> list[Turn]:
    """One game against each rival. Unless they explore, the games are played in earnest."""
    duels, turns = deal(len(bouts.perfect), rng), []
    while len(duels.number):
        choosy = duels.positions.expert | bouts.perfect[duels.number]
        picks = duels.picks(choosy, thorough=not explore)
        outcomes = bouts.auction(duels.number[picks.index[0]], picks)
        best = duels.by_slot(picks, outcomes.promise).max(2)[picks.index[:2]]
        odds = np.where(outcomes.promise == best, outcomes.odds, -99)  # it picks before the bids
        guess = logistic(win_odds(bouts.network, duels.positions))
        deeper = duels.mean_draw(*duels.draws(bouts.network, picks, odds))
        settled = rng.random(len(guess)) < bool(explore) * REVIVAL * (2 * guess - 1) ** 12
        turns.append(Turn(duels, guess, deeper.astype(np.float32), settled))
        duels, sold = _next_turn(duels, picks, outcomes, explore, rng)
        bouts.reveal(outcomes.at(sold))
        duels = _revived(duels, settled, rng)
        duels = duels.at(~duels.positions.over)
    return turns


def rivals_scores(turns: list[Turn]) -> Array:
    """Each rival's chance: the mean at the start, and then all that it gained but by luck."""
    first = turns[0]
    hope = np.where(first.duels.positions.expert, 1 - first.guess, first.guess)
    scores, genuine = np.full(len(hope), hope.mean()), np.ones(len(hope), bool)
    for (number, _, positions), guess, deeper, settled in turns:
        scores[number] += genuine[number] * np.where(positions.expert, -1, 1) * (deeper - guess)
        genuine[number] &= ~settled
    return scores


def returns(turns: list[Turn], trust: float) -> Lesson:
    """TD(lambda): a position's deeper value, and a fading sum of the errors found after it."""
    later_errors, lessons = np.zeros(len(turns[0].guess), np.float32), []
    for (number, _, positions), guess, deeper, settled in reversed(turns):
        target = deeper - trust * ~settled * later_errors[number]  # those were the other seat's
        later_errors[number] = target - guess
        target = target.clip(deeper / 3, 1 - (1 - deeper) / 3).clip(0, 1)
        inputs = moving_inputs(positions)[None], positions.slate.inputs[None]
        lessons.append(Lesson(*inputs, (target[None],)))
    return joined(lessons)


def deal(count: int, rng: np.random.Generator) -> Duels:
    sizes = MAPS[rng.integers(len(MAPS), size=count)]
    purses = np.array([[STARTING_PURSE], [STARTING_PURSE + PLACE_BONUS]], np.float32)
    own, other = np.round(purses * np.exp(rng.normal(0, 0.25, (2, count)), dtype=np.float32))
    start = Positions(own, other, 0 * own, rng.random(count) < 0.5, Slate.of(sizes))
    return Duels(np.arange(count), sizes, start)


def _next_turn(
    duels: Duels, picks: Picks, outcomes: Outcomes, explore: float, rng: np.random.Generator
) -> tuple[Duels, Array]:
    """The games after it, and the picks that were sold.

    Now and then a pick or a sale goes astray, so that mistakes get valued too.
    """
    count = len(duels.number)
    odds = duels.region_odds.cumsum(1)
    drawn = np.arange(count), (odds < rng.random((count, 1)) * odds[:, -1:]).sum(1)
    whim = 5 * (rng.random((count, SLOTS)) < explore / 8)
    slot = (duels.by_slot(picks, outcomes.promise)[drawn] + whim).argmax(1)
    pick = duels.by_slot(picks, np.arange(len(picks.size)))[*drawn, slot]
    astray = rng.random(count) < explore
    price = outcomes.price[pick] * np.exp(rng.normal(0, 0.35 * astray), dtype=np.float32)
    host_buys = np.where(astray, rng.random(count) < 0.5, outcomes.host_buys[pick])
    sold = picks.hosts.at(pick).after_sale(picks.size[pick], price.round(), host_buys)
    awarded = duels.positions.after_award(rng.choice(VOTES, count))
    election = rng.random(count) < 0.5
    sizes = np.where(election[:, None, None], picks.rest[pick], duels.sizes)
    after = (np.where(election, *pair) for pair in zip(sold[:-1], awarded[:-1], strict=True))
    return Duels(duels.number, sizes, Positions(*after, Slate.of(sizes))), pick[election]


def _revived(duels: Duels, settled: Array, rng: np.random.Generator) -> Duels:
    """Few games stay close to the end, and those are the ones that need sharp prices."""
    own, other, lead, _, slate = duels.positions
    electors_a_vote = slate.electors / (own + other + slate.contests * MEAN_AWARD)
    close = (other - own) * electors_a_vote + rng.normal(0, slate.spread / 2)
    lead = np.where(settled, close.round(), lead).astype(np.float32)
    return duels._replace(positions=duels.positions._replace(lead=lead))
