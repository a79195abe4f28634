from random import Random

import pytest

from parlour.arena.intervals import chance_margin, wilson
from parlour.arena.referee import Outcome
from parlour.arena.report import describe, report
from parlour.arena.seating import seating


def duel(winners):
    games = [Outcome(seed, seating(seed, 2, 2), won, {}) for seed, won in enumerate(winners)]
    return report("dits", "full", ["new", "old"], games, {})


def test_intervals_are_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("winners", "sentence"),
    [
        ([0, 0] * 5, "new leads old by 100.0 points: within chance"),  # 1 in 16 between equals
        ([0, 0] * 6, "new leads old by 100.0 points: beyond chance"),  # 1 in 32
        (
            [1, 1] * 8 + [0, 1] * 92,
            "new trails old by 8.0 points: beyond chance, which explains 6.5",
        ),
        (
            [1, 1] * 54 + [0, 0] * 46,
            "new trails old by 8.0 points: within chance, which explains 20.6",
        ),
        ([0, 1, None, None], "new is level with old."),
    ],
)
def test_a_gap_is_judged_by_the_rounds_that_the_luck_did_not_decide(winners, sentence):
    assert list(describe(duel(winners)))[-1].startswith(sentence)


@pytest.mark.parametrize("rounds", [6, 20, 200])
@pytest.mark.parametrize("seats", [2, 4])
def test_equals_are_told_apart_at_most_one_time_in_twenty(rounds, seats):
    luck, alarms = Random(1), 0
    for _ in range(500):
        leads = [sum(luck.choices([1, -1, 0, 0][:seats], k=seats)) for _ in range(rounds)]
        alarms += abs(sum(leads)) > chance_margin(leads)
    assert alarms <= 33  # 25 are expected at worst, and 33 is within the chance of that


def test_two_of_a_larger_field_are_compared_in_the_games_where_they_met():
    games = [Outcome(seed, seats := seating(seed, 3, 2), min(seats), {}) for seed in range(36)]
    result = report("dits", "full", ["a", "b", "c"], games, {})
    assert [(gap.games, gap.gap) for gap in result.gaps] == [(12, 1)] * 3
    assert "a leads c by 100.0 points in their 12 games" in list(describe(result))[-1]
