"""How often the `decent` sparring bidder beats a field of each casual level."""

import click

from parlour import landslide
from parlour.arena.intervals import wilson
from parlour.core.chance import derive
from parlour.landslide.computers import candidate
from parlour.landslide.sparring import Decent
from parlour.landslide.temperaments import next_candidate


def decent_wins(level: str, rivals: int, seed: int) -> bool:
    names: list[str] = []
    for _ in range(rivals):  # as at the table, each has a temperament of its own
        names.append(next_candidate(names, seed))
    field = [candidate(name, level, derive(seed, name)) for name in names]
    return landslide.play([Decent(derive(seed, "decent")), *field], seed).winner == 0


@click.command(help=__doc__)
@click.option("--full", is_flag=True, help="3,000 games a cell instead of 300.")
def main(full: bool) -> None:
    games = 3_000 if full else 300
    print(f"Win rate of decent, % (95% interval), {games:,} games a cell")
    print("| Against | " + " | ".join(map(str, range(1, 6))) + " |")
    for level in ("easy", "normal", "hard"):
        cells = []
        for rivals in range(1, 6):
            wins = sum(decent_wins(level, rivals, seed) for seed in range(games))
            low, high = wilson(wins, games)
            cells.append(f"{100 * wins / games:.1f} ({100 * low:.0f} to {100 * high:.0f})")
        print(f"| {level} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
