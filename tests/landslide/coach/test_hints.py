"""Each hint's words are checked against what its bid would do under the real rules."""

# ruff: noqa: B023  # each lambda is called within the pass of the loop that made it

import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from parlour.landslide.coach.hints import hint
from parlour.landslide.expert.player import Expert
from parlour.landslide.moves import LENGTHS, Bid
from parlour.landslide.sparring import Market
from tests.landslide.expert.support import NAMES, late_auction, motley_game, positions

pytestmark = pytest.mark.filterwarnings("error")
LONGEST_NAMES = [name.ljust(16, "x") for name in NAMES]


def figures(text):
    return [int(figure.replace(",", "")) for figure in re.findall(r"\d+(?:,\d{3})*", text)]


def result(game, bids):
    """After these bids by seat, with 0 from everyone else."""
    game = replace(game, bids=(None,) * len(game.purses))
    for seat in range(len(game.purses)):
        game = game.play(Bid(seat, bids.get(seat, 0)))
    return game


def buyer(game, bids):
    return result(game, bids).elections[-1].winner


def elects(game, seat):
    richest = replace(
        game, purses=tuple(10**6 * (each == seat) for each in range(len(game.purses)))
    )
    after = result(richest, {seat: 1})
    return after.winner == seat and after.electors.count(after.electors[seat]) == 1


def turns(length, asks, games):
    played = (motley_game(seed, length) for seed in range(games))
    return [game for one in played for game in one if game.awaited and game.phase == asks]


@pytest.mark.parametrize(("length", "games"), [("full", 20), ("quick", 60)])
def test_every_hint_gives_one_bid_and_a_reason_that_is_true_of_it(length, games):
    asked, seen = turns(length, "bid", games), Counter()
    late = [game for game in asked if len(game.open_states) <= 3]
    for game in Random(1).sample(asked, 1_000) + late[:200]:
        seat, all_in = game.awaited[0].seat, dict(enumerate(game.purses))
        purse, text = game.purses[seat], hint(game.view(seat), LONGEST_NAMES)
        assert text.isascii() and text.isprintable() and len(text) <= 140
        advice, reason = text.split(": ")
        (bid,), expected = figures(advice), max(figures(reason), default=None)
        rival = next((s for s, name in enumerate(LONGEST_NAMES) if name in reason), None)
        sure = buyer(game, all_in | {seat: bid}) == seat
        others = [other for other in all_in if other not in (seat, rival)]
        claims = {
            "no rival can top": lambda: sure,
            "you President": lambda: elects(game, seat),
            "hold nothing back": lambda: bid == purse and not sure,
            "no bid here": lambda: bid == 0 and not elects(game, seat),
            "nobody else": lambda: sure and sum(game.purses) == purse,
            "would elect": lambda: rival != seat and elects(game, rival),
            "who cannot top": lambda: buyer(game, {seat: bid, rival: all_in[rival]}) != rival,
            "who can outbid": lambda: buyer(game, {seat: purse, rival: all_in[rival]}) != seat,
            "another player": lambda: (
                buyer(game, {s: all_in[s] for s in [rival, *others]}) != rival
            ),
            "should win": lambda: bid >= expected and not sure,
            "may not": lambda: not sure,
            "a higher bid": lambda: bid < purse,
            "best to sell": lambda: seat == game.host and bid < expected,
            "more than you have": lambda: purse < expected,
            "topping that": lambda: bid < expected <= purse,
        }
        made = [phrase for phrase in claims if phrase in reason]
        assert made and all(claims[phrase]() for phrase in made), text
        assert 0 <= bid <= purse and ("all you have" in advice) == (0 < bid == purse)
        assert expected is None or expected <= max(all_in[other] for other in others)
        if result(game, all_in).winner == seat and elects(game, seat):
            assert result(game, all_in | {seat: bid}).winner == seat, "a certain win is taken"
        seen.update(made)
    assert len(seen) >= 13


@pytest.mark.parametrize("length", LENGTHS)
def test_a_host_is_told_to_pick_what_the_expert_would(length):
    for game in turns(length, "choose", 5)[::3]:
        view = game.view(game.host)
        assert hint(view, NAMES).startswith(f"Pick {Expert(1).choose(view)}: ")


def test_following_the_hints_wins():
    class Obedient(Expert):
        def bid(self, view):
            return figures(hint(view, NAMES))[0]

    assert positions([Obedient(1), Market()])[-1].winner == 0


@pytest.mark.parametrize(
    ("purses", "electors", "text"),
    [
        (
            (9_000, 4_000),
            (262, 240),
            "Bid 4,001: no rival can top it, and Ohio makes you President.",
        ),
        ((9_000, 4_000), (240, 262), "Bid 4,001: Ohio would elect Bob, who cannot top this."),
        (
            (20_000, 2_000, 4_000),
            (235, 250, 17),
            "Bid 4,001: Ohio would elect Bob, and no rival can top this.",
        ),
        ((8_000, 0), (245, 245), "Bid 1: nobody else has a vote to bid."),
        ((50_000, 900, 800), (20, 240, 238), "Bid 0: no bid here can win you the game."),
    ],
)
def test_a_hint_says_what_is_at_stake(purses, electors, text):
    game = late_auction(purses, electors, ["OH", "VA", "WA", "VT", "WY"], host=1)
    assert hint(game.view(0), NAMES) == text


def test_a_host_is_shown_a_certain_win():
    game = late_auction((4_000, 4_000, 9), (262, 240, 0), ["OH", "ND", "WA", "VT", "WY"])
    assert hint(replace(game, phase="choose", state=None).view(0), NAMES) == (
        "Pick Ohio (17): it makes you President, and you can outbid everyone."
    )
