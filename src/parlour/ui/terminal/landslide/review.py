"""The chances through the game, and what moved them."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widget import Widget

from parlour.core.players import Names, initials
from parlour.ui.terminal.chart import Chart
from parlour.ui.terminal.drawing import Sheet
from parlour.ui.terminal.palette import Palette

if TYPE_CHECKING:
    from parlour.landslide.coach.findings import Review


def lay_out(review: "Review", names: Names) -> Iterator[Widget]:
    points, ends = [p.chances for p in review.points], ("start", f"turn {review.points[-1].turn}")
    yield Sheet(lambda palette: [Text("Chances of winning", f"bold {palette.accent}")])
    yield Chart(points, initials(names), 1.0, "{:.0%}".format, ends)
    yield Sheet(partial(_findings, review, names))


def _findings(review: "Review", names: Names, palette: Palette) -> Iterator[Text]:
    from parlour.landslide.coach import wording

    yield Text("Turning points", f"bold {palette.accent}")
    points = [wording.turning_point(point, names) for point in review.turning_points]
    yield from map(Text, points or [wording.NO_TURNING_POINTS])
    for seat, (name, mark, found) in enumerate(
        zip(names, initials(names), review.seats, strict=True)
    ):
        colour = f"bold {palette.seats[seat]}"
        yield Text.assemble(
            "\n",
            (mark, f"reverse {colour}"),
            (f" {name}", colour),
            f": {wording.luck_and_skill(found)}",
        )
        yield from map(Text, wording.verdict(found))
    yield Text(f"\n{wording.LUCK_NOTE} {wording.BIDS_NOTE}", palette.muted)
