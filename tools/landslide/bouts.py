"""One of the solver's games, in which every turn is valued by all that it might bring.

A position is worth the mean of what all ten draws lead to: six awards and four regions. No luck
enters that sum, so it measures positions, and rivals too, far more closely than who won.

Positions are valued by the leaning that the expert has read so far, and never by the rival's true
one. A network that was told the truth would trust its first guess, and steer for faults that a
rival need not have.
"""

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.habits import DUEL_TERMS, FIRST_RATE, RATE_STEP
from parlour.landslide.expert.head_to_head import Positions
from parlour.landslide.expert.networks import DeepNetwork
from parlour.landslide.moves import MEAN_AWARD, PLACE_BONUS, STARTING_PURSE
from tools.landslide.advice import Advice, note_bid, note_reading
from tools.landslide.compiled import after_award, after_sale, compiled
from tools.landslide.duels import (
    MAPS,
    NO_REGION,
    VOTES,
    Offer,
    market,
    offers,
    over,
    slate_of,
    states_by_region,
    without,
)
from tools.landslide.judging import Judge, host_odds, judge_for, with_leaning
from tools.landslide.quick_bids import Plan, quick_bids
from tools.landslide.reading import Reader, consensus, guess_bid, leaning_of, learn, terms
from tools.landslide.records import Bids, note_quote, note_turn, sold
from tools.landslide.rival import Rival, all_out, rivals_bid

REVIVAL = 0.12  # the chance each turn that a game as good as won is made close again
HOPELESS = 0.004  # a game played in earnest is given up at this chance
ENDGAME = 10  # few games reach the last contests, so those are played twice


@compiled
def play_bout(
    network: DeepNetwork,
    reader: Reader,
    lens: Array,
    rival: Rival,
    explore: float,
    rng: np.random.Generator,
    turns: Array,
    quotes: Array,
    advice: Advice,
) -> tuple[int, int]:
    """Fills in turns and quotes while there is room, and gives the number of each.

    When exploring, a pick or a sale goes astray now and then, so that mistakes get valued too.
    """
    read, rate, played, quoted = consensus(reader), FIRST_RATE, 0, 0
    usual, leaning = read.weights, np.zeros(DUEL_TERMS, np.float32)
    judge = plain = judge_for(network, leaning)
    now, sizes = endgame = deal(explore, rng)
    encore = explore > 0
    while not over(now) and played < len(turns):
        counts = states_by_region(sizes)
        region = np.searchsorted(counts.cumsum(), rng.random() * counts.sum(), side="right")
        choices = offers(now, sizes, region if now.expert else NO_REGION)
        guesses = [guess_bid(read, offer, rate) for offer in choices]
        plans = quick_bids(judge, choices, guesses)
        shakes, pick = np.exp(rng.normal(0, rival.noise, len(sizes))), _pick(choices, plans, region)
        bids = [
            Bids(plan.bid, rivals_bid(rival, offer, rate, shakes[offer.region]))
            for offer, plan in zip(choices, plans)  # noqa: B905
        ]
        turn, played = turns[played], played + 1
        note_turn(turn, judge, now, choices, bids, counts / counts.sum(), pick)
        turn.leaning[:] = leaning
        turn.settled = explore > 0 and rng.random() < REVIVAL * (2 * turn.guess - 1) ** 12
        if not explore and min(turn.guess, 1 - turn.guess) < HOPELESS:
            break

        draw = int(rng.random() * 2 * len(VOTES))
        if draw < len(VOTES):
            now = after_award(now, VOTES[draw])
        else:
            if rng.random() < explore / 2:
                pick = int(rng.random() * len(choices))
            offer, bid = choices[pick], bids[pick]
            note_bid(advice, rival, offer, rate, guesses[pick], plans[pick])
            now = _astray(offer, bid, rng) if rng.random() < explore else sold(offer, bid)
            sizes, telling = without(sizes, offer.region, offer.slot), bid.rival < all_out(offer)
            if quoted < len(quotes):
                # Were prices to depend on its own leaning, a formula would chase its tail.
                note_quote(quotes[quoted], plain, offer, rate, telling)
                quoted += 1
            if telling and bid.rival > 0:
                note_reading(advice, read, offer, rate)
                learn(reader, terms(offer, rate), np.log(bid.rival / market(offer)))
                read, unwitting = consensus(reader), judge
                leaning = leaning_of(read.weights, usual, lens)
                judge = with_leaning(judge, network, leaning)
                turn.deeper += _news(unwitting, judge, now)
            rate += RATE_STEP * (bid.expert / market(offer) - rate)
            if now.slate.contests >= ENDGAME:
                endgame = now, sizes
        if over(now) and encore:
            (now, sizes), encore, turn.settled = endgame, False, True
        if turn.settled:
            now = _revived(now, rng)
    return played, quoted


@compiled
def deal(explore: float, rng: np.random.Generator) -> tuple[Positions, Array]:
    sizes = MAPS[int(rng.random() * len(MAPS))].copy()
    own = np.rint(STARTING_PURSE * np.exp(rng.normal(0, explore)))
    other = np.rint((STARTING_PURSE + PLACE_BONUS) * np.exp(rng.normal(0, explore)))
    return Positions(own, other, 0.0, rng.random() < 0.5, slate_of(sizes)), sizes


@compiled
def _pick(choices: list[Offer], plans: list[Plan], region: int) -> int:
    best, pick = -1.0, 0
    for at, offer in enumerate(choices):
        if offer.region == region and plans[at].promise > best:
            best, pick = plans[at].promise, at
    return pick


@compiled
def _astray(offer: Offer, bids: Bids, rng: np.random.Generator) -> Positions:
    price = np.rint(max(bids) * np.exp(rng.normal(0, 0.35)))
    return after_sale(offer.hosts, offer.size, price, rng.random() < 0.5)


@compiled
def _news(before: Judge, after: Judge, position: Positions) -> float:
    """What a new reading of the rival takes from the next host's chance."""
    return logistic(host_odds(before, [position])[0]) - logistic(host_odds(after, [position])[0])


@compiled
def _revived(position: Positions, rng: np.random.Generator) -> Positions:
    """Few games stay close to the end, and those are the ones that need sharp prices."""
    own, other, _, expert, slate = position
    electors_a_vote = slate.electors / (own + other + slate.contests * MEAN_AWARD)
    lead = np.rint((other - own) * electors_a_vote + rng.normal(0, slate.spread / 2))
    return Positions(own, other, lead, expert, slate)
