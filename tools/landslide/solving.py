"""Fits the head-to-head network to the rules' recursion, by value iteration along played games.

A position is worth the mean of what all ten draws lead to: six awards and four regions. No luck
enters that sum, so the network learns prices far more closely than it could from who won.

Most rivals here are good but not perfect. They pick the largest state, and bid by formulas that
are refitted all the while to the safe prices. So the expert learns to steer for positions that no
formula prices well. Lest it count too much on their mistakes, some rivals lean towards the last
exploiter that was tuned, and some are perfect.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.head_to_head import Positions, moving_inputs, sale_odds, win_odds
from parlour.landslide.expert.networks import DeepNetwork
from parlour.landslide.expert.slate import SLOTS, Slate
from parlour.landslide.moves import MEAN_AWARD, PLACE_BONUS, STARTING_PURSE
from tools.landslide import flexible
from tools.landslide.duels import MAPS, VOTES, Duels, Picks
from tools.landslide.formula import Formula
from tools.landslide.learning import Learner, Lesson, chance_loss, fresh_deep_network
from tools.landslide.lessons import joined
from tools.landslide.safe_price import Sale, safe_sale

WIDTH = 96
GAMES, STEPS, MEMORY = 400, 500, 4  # games and gradient steps a round, and rounds remembered
TRUST = (0.92, 0.55)  # TD's lambda, in the first round and the last
READ = 0.6  # how often the expert is taken to foresee a bid; otherwise it bids the safe price
FORMULAS = ((0.7, 0), (0.6, 1), (0.35, 0.7))  # as Formula takes them
PERFECT, LEANING = -1, -2  # kinds of rival: one that is never wrong, one like the last exploiter
PERFECT_SHARE, LEANING_SHARE = 0.05, 0.4
STRAY = 0.015  # of a rival's weights from its formula's
EXPLORE = 0.2
REVIVAL = 0.12  # the chance each turn that a game as good as won is made close again


class Outcomes(NamedTuple):
    """How the auction of each pick would end."""

    odds: Array  # the host's, on average
    price: Array  # in one way that it might go
    host_buys: Array


class Turn(NamedTuple):
    duels: Duels
    guess: Array  # the network's, of each host's chance
    deeper: Array  # that chance, by the mean of the next draw
    settled: Array  # whether the game was then tampered with


class Solver:
    def __init__(
        self,
        rng: np.random.Generator,
        exploiter: Array | None = None,
        network: DeepNetwork | None = None,
    ) -> None:
        self.rng, self.exploiter = rng, exploiter
        self.formulas = [Formula(*kind) for kind in FORMULAS]
        self.lessons: deque[Lesson] = deque(maxlen=MEMORY)
        start = self._deal(1).positions
        inputs = Lesson(moving_inputs(start), start.slate.inputs, ())
        self.learner = Learner(network or fresh_deep_network(inputs, WIDTH, rng), chance_loss)

    @property
    def network(self) -> DeepNetwork:
        return self.learner.average

    def rivals(self, count: int) -> tuple[Array, Array]:
        """The kind of each, and its weights. Kinds from 0 up are the formulas."""
        kinds = self.rng.integers(len(self.formulas), size=count)
        weights = self.weights[kinds]
        if self.exploiter is not None:
            leaning = self.rng.random(count) < LEANING_SHARE
            way = leaning * self.rng.uniform(0.3, 1.3, count)
            weights += way[:, None] * (self.exploiter - weights)
            kinds[leaning] = LEANING
        kinds[self.rng.random(count) < PERFECT_SHARE] = PERFECT
        return kinds, weights

    @property
    def weights(self) -> Array:
        """[formula, weight]"""
        return np.array([formula.weights for formula in self.formulas])

    def round(self, progress: float) -> str:
        self.lessons.append(self.play(float(np.interp(progress, [0, 1], TRUST))))
        loss = self.learner.study(list(self.lessons), STEPS, 3e-3 * (1.01 - progress), self.rng)
        return f"error {loss**0.5:.4f}"

    def play(self, trust: float) -> Lesson:
        """Plays a round's games and refits the formulas. Gives each position with its return."""
        duels, turns = self._deal(GAMES), []
        rivals, weights = self.rivals(GAMES)
        weights += self.rng.normal(0, STRAY, weights.shape)
        while len(duels.number):
            picks = duels.picks(choosy=duels.positions.expert | (rivals[duels.number] == PERFECT))
            game = duels.number[picks.index[0]]
            outcomes = self._outcomes(picks, rivals[game], weights[game])
            guess = logistic(win_odds(self.network, duels.positions))
            deeper = duels.mean_draw(*duels.draws(self.network, picks, outcomes.odds))
            settled = self.rng.random(len(guess)) < REVIVAL * (2 * guess - 1) ** 12
            turns.append(Turn(duels, guess, deeper.astype(np.float32), settled))
            duels = self._revived(self._next_turn(duels, picks, outcomes), settled)
            duels = duels.at(~duels.positions.over)
        for formula in self.formulas:
            formula.refit()
        return _returns(turns, trust)

    def _deal(self, count: int) -> Duels:
        sizes = MAPS[self.rng.integers(len(MAPS), size=count)]
        purses = np.array([[STARTING_PURSE], [STARTING_PURSE + PLACE_BONUS]], np.float32)
        own, other = purses * np.exp(self.rng.normal(0, 0.25, (2, count)), dtype=np.float32)
        start = Positions(own, other, 0 * own, self.rng.random(count) < 0.5, Slate.of(sizes))
        return Duels(np.arange(count), sizes, start)

    def _outcomes(self, picks: Picks, rivals: Array, weights: Array) -> Outcomes:
        hosts, size, auctions = picks.hosts, picks.size, picks.auctions
        safe, seat = safe_sale(self.network, hosts, size), hosts.expert * 1  # the rival's
        sampled = (picks.index[2] == 0) & (self.rng.random(len(size)) < 0.35)
        for number, formula in enumerate(self.formulas):
            its = np.flatnonzero(sampled & (rivals == number))
            formula.note(auctions[its], seat[its], safe.at(its))
        wishes = np.where(rivals == PERFECT, safe.price + 1, flexible.wish(auctions, weights))
        bid = np.minimum(wishes, auctions.ceiling)[seat, np.arange(len(size))].astype(np.float32)
        bid_sale = Sale(bid, *sale_odds(self.network, hosts, size, bid))
        return _answered(hosts, safe, bid_sale, self.rng.random(len(size)) < READ)

    def _next_turn(self, duels: Duels, picks: Picks, outcomes: Outcomes) -> Duels:
        """Now and then a pick or a sale goes astray, so that mistakes get valued too."""
        rng, count = self.rng, len(duels.number)
        odds = duels.region_odds.cumsum(1)
        drawn = np.arange(count), (odds < rng.random((count, 1)) * odds[:, -1:]).sum(1)
        whim = 5 * (rng.random((count, SLOTS)) < EXPLORE / 8)
        slot = (duels.by_slot(picks, outcomes.odds)[drawn] + whim).argmax(1)
        pick = duels.by_slot(picks, np.arange(len(picks.size)))[*drawn, slot]
        astray = rng.random(count) < EXPLORE
        price = outcomes.price[pick] * np.exp(rng.normal(0, 0.35 * astray), dtype=np.float32)
        host_buys = np.where(astray, rng.random(count) < 0.5, outcomes.host_buys[pick])
        sold = picks.hosts.at(pick).after_sale(picks.size[pick], price, host_buys)
        awarded = duels.positions.after_award(rng.choice(VOTES, count))
        election = rng.random(count) < 0.5
        sizes = np.where(election[:, None, None], picks.rest[pick], duels.sizes)
        after = (np.where(election, *pair) for pair in zip(sold[:-1], awarded[:-1], strict=True))
        return Duels(duels.number, sizes, Positions(*after, Slate.of(sizes)))

    def _revived(self, duels: Duels, settled: Array) -> Duels:
        """Few games stay close to the end, and those are the ones that need sharp prices."""
        own, other, lead, _, slate = duels.positions
        electors_a_vote = slate.electors / (own + other + slate.contests * MEAN_AWARD)
        close = (other - own) * electors_a_vote + self.rng.normal(0, slate.spread / 2)
        lead = np.where(settled, close.round(), lead).astype(np.float32)
        return duels._replace(positions=duels.positions._replace(lead=lead))


def _answered(hosts: Positions, safe: Sale, bid: Sale, foreseen: Array) -> Outcomes:
    """What the expert makes of the rival's bid."""
    hosting = hosts.expert
    can_top = np.where(hosting, hosts.own >= bid.price, hosts.other > bid.price)
    # If it foresees the bid, it just tops it or lets it stand, as it likes.
    tops = can_top & ((bid.keenness > 0) | (hosting & (bid.price < 1)))
    reading = bid.odds(host_buys=tops == hosting)
    # If not, it bids the safe price.
    takes = can_top & (bid.price <= safe.price) & (hosting | (safe.price >= 1))
    blind = np.where(takes, safe.odds(host_buys=hosting), bid.odds(host_buys=~hosting))
    return Outcomes(
        odds=READ * reading + (1 - READ) * blind,
        price=np.where(takes & ~foreseen, safe.price, bid.price),
        host_buys=np.where(foreseen, tops, takes) == hosting,
    )


def _returns(turns: list[Turn], trust: float) -> Lesson:
    """TD(lambda): a position's deeper value, and a fading sum of the errors found after it."""
    later_errors, lessons = np.zeros(GAMES, np.float32), []
    for (number, _, positions), guess, deeper, settled in reversed(turns):
        target = deeper - trust * ~settled * later_errors[number]  # those were the other seat's
        later_errors[number] = target - guess
        target = target.clip(deeper / 3, 1 - (1 - deeper) / 3).clip(0, 1)
        inputs = moving_inputs(positions)[None], positions.slate.inputs[None]
        lessons.append(Lesson(*inputs, (target[None],)))
    return joined(lessons)
