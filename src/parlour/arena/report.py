"""A tournament's result, as data and in words."""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from parlour.arena.bouts import Outcome
from parlour.arena.intervals import around_mean, wilson
from parlour.core.text import count, pad, width

FORFEITS_SHOWN = 6


class Standing(Struct, frozen=True, omit_defaults=True):
    name: str
    games: int
    wins: int
    forfeits: int
    win_rate: float
    interval: tuple[float, float]
    mean_tries: float | None = None  # in solo games
    tries_interval: tuple[float, float] | None = None


class Forfeit(Struct, frozen=True):
    player: int
    seed: int
    reason: str


class Report(Struct, frozen=True):
    game: str
    games: int
    seed: int
    players: tuple[Standing, ...]
    forfeits: tuple[Forfeit, ...]


def report(game: str, players: Sequence[str], outcomes: Sequence[Outcome]) -> Report:
    standings = tuple(_standing(name, player, outcomes) for player, name in enumerate(players))
    forfeits = (Forfeit(p, o.seed, reason) for o in outcomes for p, reason in o.forfeits.items())
    return Report(game, len(outcomes), outcomes[0].seed, standings, tuple(forfeits))


def _standing(name: str, player: int, outcomes: Sequence[Outcome]) -> Standing:
    played = [outcome for outcome in outcomes if player in outcome.players]
    wins = sum(outcome.winner == player for outcome in played)
    tries = [outcome.tries for outcome in played if outcome.tries]
    return Standing(
        name=name,
        games=len(played),
        wins=wins,
        forfeits=sum(player in outcome.forfeits for outcome in played),
        win_rate=wins / len(played) if played else 0.0,
        interval=wilson(wins, len(played)) if played else (0.0, 1.0),
        mean_tries=fmean(tries) if tries else None,
        tries_interval=around_mean(tries) if tries else None,
    )


def describe(result: Report) -> Iterator[str]:
    columns = max(len("Player"), *(width(standing.name) for standing in result.players))
    yield f"{count(result.games, 'game')} of {result.game}, from seed {result.seed}"
    yield f"{pad('Player', columns)}   Games    Wins  Win rate  95% interval"
    for standing in result.players:
        low, high = standing.interval
        tally = f"{standing.games:7,} {standing.wins:7,}  {standing.win_rate:8.1%}"
        lost = f"  ({count(standing.forfeits, 'forfeit')})" if standing.forfeits else ""
        yield f"{pad(standing.name, columns)} {tally}  {low:.1%} to {high:.1%}{lost}"
        if standing.tries_interval:
            low, high = standing.tries_interval
            yield f"Mean tries: {standing.mean_tries:.3f} (95% interval {low:.3f} to {high:.3f})"
    # One example of each mistake is enough.
    examples = {(f.player, _mistake(f.reason)): f for f in reversed(result.forfeits)}
    for forfeit in sorted(examples.values(), key=lambda f: f.seed)[:FORFEITS_SHOWN]:
        yield f"{result.players[forfeit.player].name} forfeited: {forfeit.reason}."
        yield f"  To see it again: --seed {forfeit.seed} --games 1"


def _mistake(reason: str) -> str:
    """The reason without the move's own figures, which differ from game to game."""
    return re.sub(r"'.*'|-?\d[\d,.]*", "", reason) if reason.startswith("illegal") else reason
