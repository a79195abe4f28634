"""Election night: the President, and the race as it was run."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from parlour.landslide import wording
from parlour.ui.terminal.chart import Chart
from parlour.ui.terminal.drawing import Picture, centred
from parlour.ui.terminal.landslide.scoreboard import Scoreboard
from parlour.ui.terminal.landslide.tableau import LandslideTableau
from parlour.ui.terminal.lettering import big


class Acclaim(Picture):
    def __init__(self, tableau: LandslideTableau) -> None:
        super().__init__()
        self.tableau = tableau

    def draw(self) -> Iterator[Text]:
        scene = self.tableau.scene
        colour = self.palette.seats[scene.winner or 0]
        rows = big("PRESIDENT", 2 if self.size.height > 6 else 1)
        middle = len(rows) // 2
        rows[middle] = f"★ ★ ★   {rows[middle]}   ★ ★ ★"
        for line in (*rows, *[""] * (len(rows) > 3), *wording.verdict(scene, self.tableau.names)):
            yield centred(Text(line, f"bold {colour}"), self.size.width)


class Night(Vertical):
    def __init__(self, tableau: LandslideTableau) -> None:
        super().__init__()
        self.tableau, scene = tableau, tableau.scene
        totals = [[0] * len(tableau.names)]
        for election in scene.elections:
            totals.append(totals[-1].copy())
            totals[-1][election.winner] += election.state.electors
        ends = ("first election", f"election {len(scene.elections)}")
        self.chart = Chart(totals, tableau.initials, max(scene.electors), "{:.0f}".format, ends)
        self.chart.add_class("panel")
        self.chart.border_title = "Election night: electoral votes"

    def compose(self) -> ComposeResult:
        yield from (Acclaim(self.tableau), self.chart, Scoreboard(self.tableau, with_bids=False))
