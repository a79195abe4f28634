"""The first player's lost games, as records for the history. They hold only names and moves."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import json

from parlour.arena.contests import contests
from parlour.arena.entrants import BotFile, Entrant
from parlour.arena.referee import Outcome, Tournament
from parlour.arena.seating import round_of
from parlour.core.errors import BadInput
from parlour.core.players import WIDEST_NAME, Player, read_name
from parlour.table.record import Occasion, Record, make_id, now
from parlour.table.registry import GAMES


def losses(tournament: Tournament, outcomes: Sequence[Outcome]) -> dict[int, Record]:
    """By seed: the earliest, and as many as the tournament keeps."""
    house = contests()[tournament.game].house_players(tournament.setup)
    names = short_names(tournament.entrants, [player.name for player in house])
    lost = sorted((outcome for outcome in outcomes if outcome.moves), key=lambda it: it.seed)
    records, when = {}, now()
    for outcome in lost[: tournament.keep]:
        players = (*(Player(names[player]) for player in outcome.players), *house)
        records[outcome.seed] = Record(
            id=make_id(json.encode((players, outcome.moves)).decode()),  # the same in a second run
            game=tournament.game,
            rules=GAMES[tournament.game].rules_version,
            started=when,
            played=when,
            seed=str(round_of(outcome.seed, tournament.seats)),
            setup=tournament.setup,
            players=players,
            moves=outcome.moves,
            occasion=Occasion("arena"),
        )
    return records


def short_names(entrants: Sequence[Entrant], taken: Sequence[str] = ()) -> list[str]:
    """Names that fit a scoreboard, and tell two versions of one bot apart."""
    names = list(taken)
    for entrant in entrants:
        names.append(next(_allowed(_wishes(entrant, entrants), names)))
    return names[len(taken) :]


def _wishes(entrant: Entrant, field: Sequence[Entrant]) -> list[str]:
    if isinstance(entrant, str):
        return [entrant]
    rivals = [it for it in field if isinstance(it, BotFile) and it != entrant]
    own = _parts(entrant)
    telling = [part for n, part in enumerate(own) if all(part != _parts(it)[n] for it in rivals)]
    return [*telling, entrant.class_name]


def _parts(file: BotFile) -> tuple[str, ...]:
    return file.class_name, Path(file.typed).stem, file.path.parent.name


def _allowed(wishes: Sequence[str], taken: Sequence[str]) -> Iterator[str]:
    numbered = [
        f"{stem} {number}"
        for stem in (wishes[0][: WIDEST_NAME - 3], "Bot")
        for number in range(2, len(taken) + 3)
    ]
    for name in (*wishes, *numbered):
        try:
            yield read_name(name[:WIDEST_NAME], taken)
        except BadInput:
            continue
