"""One of the solver's games, in which every turn is valued by all that it might bring.

A position is worth the mean of what all ten draws lead to: six awards and four regions. No luck
enters that sum, so it measures positions, and rivals too, far more closely than who won.

Positions are valued by the leaning that the expert has read so far, and never by the rival's true
one. A network that was told the truth would trust its first guess, and steer for faults that a
rival need not have.
"""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, logistic
from parlour.landslide.expert.habits import DUEL_TERMS, FIRST_RATE, RATE_STEP
from parlour.landslide.expert.head_to_head import Positions
from parlour.landslide.expert.networks import DeepNetwork
from parlour.landslide.moves import MEAN_AWARD, PLACE_BONUS, STARTING_PURSE
from tools.landslide.advice import Advice, note_bid, note_reading
from tools.landslide.compiled import after_award, after_sale, clip, compiled
from tools.landslide.duels import (
    MAPS,
    NO_REGION,
    VOTES,
    Offer,
    market,
    offers,
    over,
    rivals_side,
    slate_of,
    states_by_region,
    without,
)
from tools.landslide.flexible import SIGNALS
from tools.landslide.judging import Judge, dot, host_odds, judge_for, with_leaning, write_inputs
from tools.landslide.quick_bids import Plan, quick_bids
from tools.landslide.reading import Reader, consensus, guess_bid, leaning_of, learn, terms
from tools.landslide.rival import Rival, signals, wish
from tools.landslide.safe_price import keenness, safe_sale

REVIVAL = 0.12  # the chance each turn that a game as good as won is made close again
HOPELESS = 0.004  # a game played in earnest is given up at this chance
ENDGAME = 10  # few games reach the last contests, so those are played twice
MOVING_INPUTS, SLATE_INPUTS = 23, 19
TURN = np.dtype(
    [
        ("inputs", np.float32, MOVING_INPUTS + SLATE_INPUTS),
        ("leaning", np.float32, DUEL_TERMS),
        ("expert", bool),  # whether it is the host
        ("contests", np.float32),
        ("guess", np.float32),  # the network's, of the host's chance
        ("deeper", np.float32),  # that chance, by the mean of the next draw
        ("settled", bool),  # whether the game was then tampered with
    ],
    align=True,
)
QUOTE = np.dtype(
    [
        ("terms", np.float32, 2 * SIGNALS),
        ("signals", np.float32, 2 * SIGNALS),
        ("telling", bool),  # whether the rival bid what it wished
        ("price", np.float32),  # log(safe price / market price)
        ("keen", bool),  # whether both would pay more if they could
        ("stake", np.float32),
        ("undecided", np.float32),  # electors
    ],
    align=True,
)


class Bids(NamedTuple):
    expert: float
    rival: float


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
            Bids(plan.bid, _rivals_bid(rival, offer, rate, shakes[offer.region]))
            for offer, plan in zip(choices, plans)  # noqa: B905
        ]
        turn, played = turns[played], played + 1
        write_inputs(now, turn.inputs)
        turn.leaning[:], turn.expert, turn.contests = leaning, now.expert, now.slate.contests
        turn.guess, turn.deeper = _values(judge, now, choices, bids, counts / counts.sum(), pick)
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
            now = _astray(offer, bid, rng) if rng.random() < explore else _sold(offer, bid)
            sizes, telling = without(sizes, offer.region, offer.slot), bid.rival < _all_out(offer)
            if quoted < len(quotes):
                # Were prices to depend on its own leaning, a formula would chase its tail.
                _quote(quotes[quoted], plain, offer, rate, telling)
                quoted += 1
            if telling and bid.rival > 0:
                note_reading(advice, read, offer, rate)
                learn(reader, terms(offer, rate), np.log(bid.rival / market(offer)))
                read, unwitting = consensus(reader), judge
                leaning = leaning_of(read.weights, usual, lens)
                judge = with_leaning(judge, network, leaning)
                turn.deeper += _chance(unwitting, now) - _chance(judge, now)  # the next host's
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
def _rivals_bid(rival: Rival, offer: Offer, rate: float, shake: float) -> float:
    return np.floor(min(wish(rival.weights, offer, rate) * shake, _ceiling(offer)))


@compiled
def _ceiling(offer: Offer) -> float:
    purse, experts, _ = rivals_side(offer)
    return min(purse, experts + 1)


@compiled
def _all_out(offer: Offer) -> float:
    """The twin of `Auctions.all_out`."""
    purse, experts, _ = rivals_side(offer)
    return max(min(purse, experts + offer.hosts.expert), 1.0)


@compiled
def _sold(offer: Offer, bids: Bids) -> Positions:
    host_buys = bids.expert >= bids.rival if offer.hosts.expert else bids.rival >= bids.expert
    return after_sale(offer.hosts, offer.size, max(bids), host_buys)


@compiled
def _astray(offer: Offer, bids: Bids, rng: np.random.Generator) -> Positions:
    price = np.rint(max(bids) * np.exp(rng.normal(0, 0.35)))
    return after_sale(offer.hosts, offer.size, price, rng.random() < 0.5)


@compiled
def _values(
    judge: Judge, now: Positions, choices: list[Offer], bids: list[Bids], odds: Array, pick: int
) -> tuple[float, float]:
    """The host's chance as it stands, and by the mean of the next draw.

    Searching every region is slow. The pick's gain over the largest state, in the one region
    that was drawn, is a fair sample of what the host gains by choosing.
    """
    positions, shares = [now], [0.0]
    for votes in VOTES:
        positions.append(after_award(now, votes))
        shares.append(1 / len(VOTES))
    for at, offer in enumerate(choices):
        share = (at == pick) * 1.0
        if offer.slot == 0:
            share += odds[offer.region] - (offer.region == choices[pick].region)
        if share:
            positions.append(_sold(offer, bids[at]))
            shares.append(share)
    chances = logistic(host_odds(judge, positions))
    return chances[0], 1 - dot(chances, shares) / 2


@compiled
def _chance(judge: Judge, position: Positions) -> float:
    return logistic(host_odds(judge, [position])[0])


@compiled
def _quote(quote: np.void, judge: Judge, offer: Offer, rate: float, telling: bool) -> None:
    safe = safe_sale(judge, offer)
    chance = logistic(safe.bought)
    now, known = terms(offer, rate), signals(offer, rate)
    for column in range(len(now)):
        quote.terms[column], quote.signals[column] = now[column], known[column]
    quote.telling, quote.keen = telling, keenness(safe) > 0.02
    quote.price = clip(np.log((safe.price + 1) / market(offer)), -3.0, 3.0)
    quote.stake = np.sqrt(chance * (1 - chance)) * offer.size * (safe.price > 0)
    quote.undecided = offer.hosts.slate.spread + offer.size


@compiled
def _revived(position: Positions, rng: np.random.Generator) -> Positions:
    """Few games stay close to the end, and those are the ones that need sharp prices."""
    own, other, _, expert, slate = position
    electors_a_vote = slate.electors / (own + other + slate.contests * MEAN_AWARD)
    lead = np.rint((other - own) * electors_a_vote + rng.normal(0, slate.spread / 2))
    return Positions(own, other, lead, expert, slate)
