"""A round of the solver's games, and what it says of the positions and of the rivals."""

from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.head_to_head import blend
from parlour.landslide.expert.networks import Book, DeepNetwork
from tools.landslide.book import DOUBT
from tools.landslide.bouts import QUOTE, TURN, play_bout
from tools.landslide.compiled import clip, compiled
from tools.landslide.learning import Lesson
from tools.landslide.lessons import joined
from tools.landslide.reading import Reader, leaning_of
from tools.landslide.rival import Rival

LONGEST, CONTESTS = 240, 51  # turns of a game, and its elections
BATCH = 25  # games that a thread takes on at a time


class Rivals(NamedTuple):
    """One for each game."""

    weights: Array
    noise: Array
    readings: Array
    quoted: Array  # whether the safe prices in its game are wanted

    def at(self, which: slice) -> "Rivals":
        return Rivals(*(part[which] for part in self))


class Round(NamedTuple):
    lesson: Lesson
    scores: Array  # each rival's chance
    quotes: list[Array]  # for each game


def play_shared(
    pool: Executor,
    network: DeepNetwork,
    book: Book,
    rivals: Rivals,
    rng: np.random.Generator,
    *options: float,
) -> Round:
    """As `play_round`, on a pool of threads."""
    batches = [rivals.at(slice(at, at + BATCH)) for at in range(0, len(rivals.noise), BATCH)]
    jobs = [pool.submit(play_round, network, book, it, *rng.spawn(1), *options) for it in batches]
    lessons, scores, quotes = zip(*(job.result() for job in jobs), strict=True)
    return Round(joined(lessons), np.concatenate(scores), [it for some in quotes for it in some])


def play_round(
    network: DeepNetwork,
    book: Book,
    rivals: Rivals,
    rng: np.random.Generator,
    explore: float = 0.0,
    trust: float = 0.0,
) -> Round:
    """One game against each rival. Unless they explore, the games are played in earnest."""
    network = network._make(layer.copy() for layer in network)  # shared, threads would queue
    doubt = DOUBT**2 * np.linalg.inv(book.firmness)
    usual, doubt, lens, readings = (
        np.ascontiguousarray(part, np.float32)
        for part in (book.weights, doubt, book.lens, rivals.readings)
    )
    count = len(readings)
    room = np.empty(count * LONGEST, TURN)
    targets, scores, leanings = np.empty(len(room), np.float32), np.empty(count), 0 * readings
    quotes, lengths, used = [], [], 0
    for game, (weights, noise, _, quoted) in enumerate(zip(*rivals, strict=True)):
        rival = Rival(weights.astype(np.float32), float(noise), readings[game])
        reader = Reader(usual.copy(), doubt.copy(), rival.noise)
        turns, prices = room[used : used + LONGEST], np.empty(CONTESTS * quoted, QUOTE)
        played, sold = play_bout(network, reader, lens, rival, float(explore), rng, turns, prices)
        scores[game] = rivals_score(turns[:played])
        targets[used : used + played] = returns(turns[:played], float(trust))
        leanings[game], used = leaning_of(rival.reading, usual, lens), used + played
        quotes.append(prices[:sold])
        lengths.append(played)
    turns, leaning = room[:used], leanings.repeat(lengths, 0)
    moving, slate = np.hsplit(turns["inputs"], [len(network.moving)])
    answers = blend(leaning, turns["expert"])[None], targets[None, :used]
    lesson = Lesson(moving[None], np.hstack([slate, leaning])[None], answers)
    return Round(lesson, scores, quotes)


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
