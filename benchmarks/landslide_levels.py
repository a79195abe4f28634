"""How rules of thumb fare against each casual level, and how long each game stays in doubt."""

from collections.abc import Callable, Sequence

import click

from parlour import landslide
from parlour.core.chance import derive
from parlour.landslide import Bot, Game, View
from parlour.landslide.computers import candidate
from parlour.landslide.moves import LENGTHS
from parlour.landslide.prices import (
    market_price,
    on_offer,
    recent_price,
    relative_size,
    rivals,
    sure_price,
    would_elect,
)
from parlour.landslide.sparring import SPARRING, Bidder
from parlour.landslide.temperaments import next_candidate

Maker = Callable[[int], Bot]


def thumb(rule: Callable[[View], float]) -> Maker:
    """A bidder who follows the rule but, like a person, holds nothing back at the finish."""

    class Thumb(Bidder):
        def wish(self, view: View) -> float:
            finish = len(view.open_states) == 1 or would_elect(view, on_offer(view))
            return sure_price(view) if finish else min(rule(view), sure_price(view))

    return Thumb


def going(view: View) -> float:
    return (recent_price(view.elections) or 100) * on_offer(view).electors


def spare(view: View) -> float:
    return view.purses[view.seat] - 0.9 * max(rivals(view.purses, view.seat))


def level(name: str) -> Maker:
    return lambda seed: landslide.computer(name, seed)


HOARDERS = {
    "nothing until the finish": thumb(lambda view: 0),
    "only what keeps it rich": thumb(lambda view: min(spare(view), 1.4 * market_price(view))),
}
OTHERS = {
    "the going price + 10%": thumb(lambda view: 1.1 * going(view)),
    "the same, but 0 as host": thumb(lambda view: 1.1 * going(view) * (view.seat != view.host)),
    "large states only": thumb(lambda view: 1.3 * going(view) * (relative_size(view) >= 1)),
    "a third of the purse": thumb(lambda view: view.purses[view.seat] / 3),
    "250 an elector": thumb(lambda view: 250 * on_offer(view).electors),
    **HOARDERS,
}
USUAL: dict[str, Maker] = {name: SPARRING[name] for name in ("follower", "pacer", "decent")}


def field(skill: str, size: int, seed: int) -> list[Bot]:
    names: list[str] = []
    for _ in range(size):  # as at the table, each has a temperament of its own
        names.append(next_candidate(names, seed))
    return [candidate(name, skill, derive(seed, name)) for name in names]


def win_rate(make: Maker, skill: str, size: int, length: str, games: int) -> float:
    lineups = ([make(derive(seed, "own")), *field(skill, size, seed)] for seed in range(games))
    played = (landslide.play(bots, seed, length=length) for seed, bots in enumerate(lineups))
    return sum(game.winner == 0 for game in played) / games


def half_way_leader(game: Game) -> int:
    electors = [0] * game.setup.seats
    for election in game.elections[: (len(game.elections) + len(game.open_states)) // 2]:
        electors[election.winner] += election.state.electors
    return electors.index(max(electors))


def winners_place(game: Game) -> int:
    """In turn order, from 0."""
    first = (game.host - game.turn + 1) % game.setup.seats
    return ((game.winner or 0) - first) % game.setup.seats


def row(label: str, shares: Sequence[float]) -> None:
    print(f"| {label} | " + " | ".join(f"{100 * share:.0f}" for share in shares) + " |", flush=True)


def doubt(length: str, seats: int, games: int) -> None:
    played = [
        landslide.play(field("normal", seats, seed), seed, length=length) for seed in range(games)
    ]
    places = [winners_place(game) for game in played]
    counts = (
        sum(half_way_leader(game) == game.winner for game in played),
        sum(len(game.open_states) < 2 for game in played),
        max(abs(places.count(place) - games / seats) for place in range(seats)),
    )
    hoarder = max(win_rate(make, "normal", seats - 1, length, games) for make in HOARDERS.values())
    row(f"{length}, {seats} players", [*(count / games for count in counts), hoarder, 1 / seats])


@click.command(help=__doc__)
@click.option("--full", is_flag=True, help="Ten times the games, and more rules of thumb.")
def main(full: bool) -> None:
    games = {"quick": 2_000, "full": 400} if full else {"quick": 200, "full": 40}
    print(f"Per cent of {games['quick']:,} quick games or {games['full']:,} full games a cell")
    print("| Among normals | Half-way leader wins | Reach the last two | Worst place, off par "
          "| Best hoarder | Par |")  # fmt: skip
    for length in LENGTHS:
        for seats in (2, 4, 6):
            doubt(length, seats, games[length])
    tried = {
        "easy": {"decent": USUAL["decent"], "normal": level("normal")},
        "normal": {**USUAL, "hard": level("hard"), **(OTHERS if full else {})},
        "hard": USUAL,
    }
    for length in LENGTHS:
        print(f"| Wins in the {length} game | Against 1 | 3 | 5 |")
        for skill, bidders in tried.items():
            for name, make in bidders.items():
                rates = [win_rate(make, skill, size, length, games[length]) for size in (1, 3, 5)]
                row(f"{name} against {skill}", rates)


if __name__ == "__main__":
    main()
