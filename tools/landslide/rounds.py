"""A round of the solver's games, and what it says of the positions and of the rivals."""

from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.habits import CONTESTS, DUEL_TERMS
from parlour.landslide.expert.head_to_head import blend
from parlour.landslide.expert.networks import DeepNetwork, DuelBook
from tools.landslide.advice import Advice
from tools.landslide.bouts import play_bout
from tools.landslide.compiled import clip, compiled
from tools.landslide.flexible import SIGNALS
from tools.landslide.learning import Lesson, copied
from tools.landslide.lessons import joined
from tools.landslide.reading import Reader
from tools.landslide.records import QUOTE, TURN
from tools.landslide.rival import Rival

LONGEST = 240  # turns of a game
MIDDLE = 25  # contests left
BEST_NOISE = 0.023  # for a rival: less is easy to read, and more misprices states
BATCH = 25  # games that a thread takes on at a time


class Rivals(NamedTuple):
    """One for each game."""

    weights: Array
    noise: Array
    seeds: Array
    explore: Array  # how often a sale goes astray; at 0 the game is played in earnest
    quoted: Array  # whether the safe prices in its game are wanted

    @classmethod
    def in_earnest(
        cls, weights: Array, rng: np.random.Generator, paired: bool = False, quoted: bool = False
    ) -> "Rivals":
        """If paired, the second half get the same draws as the first."""
        each = np.ones(len(weights), bool)
        seeds = np.resize(rng.integers(2**63, size=len(each) // (1 + paired)), len(each))
        return cls(weights, BEST_NOISE * each, seeds, 0.0 * each, quoted & each)

    def at(self, which: slice) -> "Rivals":
        return Rivals(*(part[which] for part in self))


class Round(NamedTuple):
    lesson: Lesson
    scores: Array  # each rival's chance
    quotes: list[Array]  # for each game
    slopes: Array  # [game, signal]: of the rival's chance, by each weight


def play_shared(
    pool: Executor, network: DeepNetwork, book: DuelBook, rivals: Rivals, trust: float = 0.0
) -> Round:
    """As `play_round`, on a pool of threads."""
    batches = [rivals.at(slice(at, at + BATCH)) for at in range(0, len(rivals.noise), BATCH)]
    jobs = [pool.submit(play_round, network, book, batch, trust) for batch in batches]
    lessons, scores, quotes, slopes = zip(*(job.result() for job in jobs), strict=True)
    by_game = [it for some in quotes for it in some]
    return Round(joined(lessons), np.concatenate(scores), by_game, np.concatenate(slopes))


def play_round(network: DeepNetwork, book: DuelBook, rivals: Rivals, trust: float = 0.0) -> Round:
    """One game against each rival."""
    network = copied(network)  # shared, threads would queue
    count, unread, lens = len(rivals.noise), Reader.of(book), book.lens.astype(np.float32)
    room = np.empty(count * LONGEST, TURN)
    targets, scores = np.empty(len(room), np.float32), np.empty(count)
    quotes, used, slopes = [], 0, np.zeros((count, 2 * SIGNALS), np.float32)
    for game, (weights, noise, seed, explore, quoted) in enumerate(zip(*rivals, strict=True)):
        rival = Rival(weights.astype(np.float32), float(noise))
        reader, rng = Reader(*map(np.copy, unread)), np.random.default_rng(seed)
        turns, prices = room[used : used + LONGEST], np.empty(CONTESTS * quoted, QUOTE)
        advice = Advice(slopes[game], np.zeros((DUEL_TERMS, 2 * SIGNALS), np.float32))
        notes = turns, prices, advice
        played, sold = play_bout(network, reader, lens, rival, float(explore), rng, *notes)
        scores[game] = rivals_score(turns[:played])
        targets[used : used + played] = returns(turns[:played], float(trust))
        used += played
        quotes.append(prices[:sold])
    turns, leaning = room[:used], room["leaning"][:used]
    moving, slate = np.hsplit(turns["inputs"], [len(network.moving)])
    answers = blend(leaning, turns["expert"])[None], targets[None, :used], heed(turns)[None]
    lesson = Lesson(moving[None], np.hstack([slate, leaning])[None], answers)
    return Round(lesson, scores, quotes, slopes)


def heed(turns: Array) -> Array:
    """What each position counts for. Late errors are large but seldom met, and drown the rest."""
    return np.minimum((turns["contests"] / MIDDLE) ** 1.5 + 0.01, 1)


@compiled
def rivals_score(turns: Array) -> float:
    """Its chance at the start, and then all that it gained but by luck."""
    score = 1.0 - turns[0].guess if turns[0].expert else turns[0].guess
    for turn in turns:
        score += (turn.deeper - turn.guess) * (-1 if turn.expert else 1)
        if turn.settled:
            break
    return score


@compiled
def returns(turns: Array, trust: float) -> Array:
    """TD(lambda): a position's deeper value, and a fading sum of the errors found after it."""
    targets, later_errors = np.empty(len(turns)), 0.0
    for at in range(len(turns) - 1, -1, -1):
        guess, deeper = turns[at].guess, turns[at].deeper
        target = deeper - trust * (not turns[at].settled) * later_errors  # the other seat's
        later_errors = target - guess
        targets[at] = clip(clip(target, deeper / 3, 1 - (1 - deeper) / 3), 0.0, 1.0)
    return targets
