"""A tournament's result, as data and in words."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean

from msgspec import Struct

from parlour.arena.intervals import around_mean, chance_margin, wilson
from parlour.arena.referee import Outcome
from parlour.arena.seating import round_of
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


class Gap(Struct, frozen=True):
    """The first player's win rate less the second's, in the games where they met."""

    players: tuple[int, int]
    games: int
    gap: float
    margin: float  # the most that chance explains
    beyond_chance: bool


class GameResult(Struct, frozen=True, omit_defaults=True):
    seed: int
    players: tuple[int, ...]  # by seat
    winner: int | None
    tries: int | None = None  # in a solo game
    kept: str | None = None  # its id in the history


class Report(Struct, frozen=True):
    game: str
    length: str
    games: int
    seed: int
    players: tuple[Standing, ...]
    forfeits: tuple[Forfeit, ...]
    gaps: tuple[Gap, ...]
    results: tuple[GameResult, ...]


def report(
    game: str,
    length: str,
    players: Sequence[str],
    outcomes: Sequence[Outcome],
    kept: Mapping[int, str],
) -> Report:
    """`kept` has the id of each game that went into the history, by its seed."""
    outcomes = sorted(outcomes, key=lambda outcome: outcome.seed)
    gaps = (_gap(*pair, outcomes) for pair in combinations(range(len(players)), 2))
    return Report(
        game=game,
        length=length,
        games=len(outcomes),
        seed=outcomes[0].seed,
        players=tuple(_standing(name, player, outcomes) for player, name in enumerate(players)),
        forfeits=tuple(Forfeit(p, o.seed, why) for o in outcomes for p, why in o.forfeits.items()),
        gaps=tuple(filter(None, gaps)),
        results=tuple(
            GameResult(o.seed, o.players, o.winner, o.tries, kept.get(o.seed)) for o in outcomes
        ),
    )


def _gap(one: int, other: int, outcomes: Sequence[Outcome]) -> Gap | None:
    met = [outcome for outcome in outcomes if one in outcome.players and other in outcome.players]
    if not met:
        return None
    leads: Counter[int] = Counter()  # by round, since a round's games share their luck
    for outcome in met:
        lead = (outcome.winner == one) - (outcome.winner == other)
        leads[round_of(outcome.seed, len(outcome.players))] += lead
    gap, margin = leads.total() / len(met), chance_margin(list(leads.values())) / len(met)
    return Gap((one, other), len(met), gap, margin, abs(gap) > margin)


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
    noun = "game" if result.length == "full" else f"{result.length} game"
    yield f"{count(result.games, noun)} of {result.game}, from seed {result.seed}"
    yield f"{pad('Player', columns)}   Games    Wins  Win rate  95% interval"
    for standing in result.players:
        low, high = standing.interval
        tally = f"{standing.games:7,} {standing.wins:7,}  {standing.win_rate:8.1%}"
        lost = f"  ({count(standing.forfeits, 'forfeit')})" if standing.forfeits else ""
        yield f"{pad(standing.name, columns)} {tally}  {low:.1%} to {high:.1%}{lost}"
        if standing.tries_interval:
            low, high = standing.tries_interval
            yield f"Mean tries: {standing.mean_tries:.3f} (95% interval {low:.3f} to {high:.3f})"
    yield from (_compare(result, gap) for gap in result.gaps if gap.players[0] == 0)
    # One example of each mistake is enough.
    examples = {(f.player, _mistake(f.reason)): f for f in reversed(result.forfeits)}
    for forfeit in sorted(examples.values(), key=lambda f: f.seed)[:FORFEITS_SHOWN]:
        yield f"{result.players[forfeit.player].name} forfeited: {forfeit.reason}."
        yield f"  To see it again: --seed {forfeit.seed} --games 1"
    for game in result.results:
        if game.kept:
            yield f"Kept the loss with seed {game.seed}: parlour review {game.kept}"


def _compare(result: Report, gap: Gap) -> str:
    one, other = (result.players[player].name for player in gap.players)
    where = f" in their {count(gap.games, 'game')}" if gap.games < result.games else ""
    if not gap.gap:
        return f"{one} is level with {other}{where}."
    lead = f"{'leads' if gap.gap > 0 else 'trails'} {other} by {100 * abs(gap.gap):.1f} points"
    verdict = "beyond chance" if gap.beyond_chance else "within chance"
    return f"{one} {lead}{where}: {verdict}, which explains {min(100, 100 * gap.margin):.1f}."


def _mistake(reason: str) -> str:
    """The reason without the move's own figures, which differ from game to game."""
    return re.sub(r"'.*'|-?\d[\d,.]*", "", reason) if reason.startswith("illegal") else reason
