import json

from parlour.arena.jobs import play_games
from parlour.arena.referee import Tournament
from tests.support import run


def arena(*args, **options):
    return json.loads(run("arena", *args, "--json", **options).stdout)


def outcomes(game, *players, seeds=range(1), time_limit=30):
    """In this process, though a bot file still has its own."""
    played = play_games(Tournament.of(game, players, "full", time_limit), seeds, 1)
    return sorted(played, key=lambda outcome: outcome.seed)
