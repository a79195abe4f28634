import re

import pytest
from msgspec.structs import replace

from parlour.landslide.coach.hints import hint
from parlour.landslide.expert.player import Expert
from parlour.landslide.sparring import Market
from tests.landslide.expert.support import NAMES, game_between, late_auction, positions
from tests.support import advance, landslide_table

pytestmark = pytest.mark.filterwarnings("error")


def figures(text):
    return [int(figure.replace(",", "")) for figure in re.findall(r"\d+(?:,\d{3})*", text)]


@pytest.mark.parametrize("levels", [("normal", "hard"), ("normal", "easy", "hard", "normal")])
def test_every_hint_is_one_short_line_that_names_a_legal_move(levels):
    longest_names = [name.ljust(16, "x") for name in NAMES]
    for game in game_between(*levels):
        if game.awaited and game.awaited[0].seat == 0:
            view = game.view(0)
            text = hint(view, longest_names)
            assert text.isascii() and text.isprintable() and len(text) <= 150
            if view.choices:
                assert text.startswith(f"Pick {Expert(1).choose(view)}: ")
            else:
                advice = text.split(". ")[0]
                bid, limit = figures(advice)[0], figures(advice)[-1]
                assert 0 <= bid <= limit <= view.purses[0]
                assert bid < limit or "above" not in advice


def test_following_the_hints_wins():
    class Follower(Expert):
        def bid(self, view):
            return figures(hint(view, NAMES))[0]

    assert positions([Follower(1), Market()])[-1].winner == 0


def test_the_hint_says_when_the_state_wins_the_game():
    game = late_auction((9_000, 4_000), (262, 240), ["OH", "VA", "WA", "VT", "WY"], host=1)
    assert hint(game.view(0), NAMES) == (
        "Bid 4,001, which no rival can top. This state would make you President."
    )


def test_a_state_worth_more_than_any_rival_has_gets_the_sure_price_as_its_limit():
    games = (game for game in game_between("easy", "easy") if game.phase == "bid")
    views = [game.view(0) for game in games if game.bids[0] is None]
    limits = [(view, re.search(r"worth even (.+), which no", hint(view, NAMES))) for view in views]
    gaps = [figures(limit[1])[0] - view.purses[1] for view, limit in limits if limit]
    assert set(gaps) == {1}


@pytest.mark.parametrize("purses", [(9_000, 4_000), (4_000, 9_000)])
def test_the_hint_says_whom_the_state_would_elect_whoever_is_richer(purses):
    game = late_auction(purses, (240, 262), ["OH", "VA", "WA", "VT", "WY"], host=1)
    text = hint(game.view(0), NAMES)
    assert text.endswith("This state would make Bob President.")
    assert ("all you have" in text) == (purses[0] < purses[1])


def test_the_hint_does_not_pretend_that_a_lost_game_can_be_won():
    game = late_auction((50_000, 900, 800), (20, 240, 238), ["OH", "VA", "WA"])
    assert "no bid here can win" in hint(game.view(0), NAMES)


@pytest.mark.parametrize(("host", "least"), [(0, 0), (1, 1)])
def test_against_empty_purses_the_hint_is_the_least_that_wins_with_no_walk_away_price(host, least):
    game = next(game for game in game_between("normal", "hard") if game.phase == "bid")
    text = hint(replace(game, purses=(8_000, 0), host=host).view(0), NAMES)
    assert text == f"Bid {least}. Nobody else has a vote to bid."


def test_the_figures_in_a_hint_never_contradict_its_reason():
    table, checked = landslide_table(1, 2, level="hard"), 0
    while not table.over:
        if not table.due and table.awaited[0].ask == "bid":
            said = table.hint(0).replace(",", "")
            if near := re.search(r"^Bid (\d+)\b.* near (\d+)", said):
                bid, expected = map(int, near.groups())
                assert bid >= expected or "be enough" not in said
                assert expected > table.scene().purses[0] or "than you have" not in said
                checked += 1
        advance(table)
    assert checked > 10
