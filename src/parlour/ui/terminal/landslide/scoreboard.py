"""Each player's race toward the number needed, with their purse and their bids."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich.text import Text

from parlour.core.text import width
from parlour.landslide.views import Election
from parlour.ui.terminal.drawing import Picture, fit
from parlour.ui.terminal.landslide.shown import Shown
from parlour.ui.terminal.shell import shell_of

FLASH = 0.5  # seconds on, and then off
BID = 7  # columns


class Scoreboard(Picture):
    def __init__(self, shown: Shown, *, with_bids: bool = True) -> None:
        super().__init__()
        self.shown, self.with_bids = shown, with_bids
        self.styles.height = len(shown.names) + 1
        self.flashed = False

    def on_mount(self) -> None:
        self.set_interval(FLASH, self._flash)

    def _flash(self) -> None:
        wanted = shell_of(self).preferences.flashing and not self.shown.scene.over
        if wanted or self.flashed:
            self.flashed = not self.flashed
            self.refresh()

    def draw(self) -> Iterator[Text]:
        palette, shown, scene = self.palette, self.shown, self.shown.scene
        names = max(map(width, shown.names))
        spare = self.size.width - names - 5 * bool(shown.chances)
        columns = (3 if spare > 60 else 2 if spare > 40 else 1) * self.with_bids
        past = scene.elections[-columns:] if columns and self._looking_back else ()
        tail = f"{'purse':>8}" + self._heading(past, columns) + "  win" * bool(shown.chances)
        bar = max(4, self.size.width - (4 + names + 1) - 5 - len(tail))
        goal = "" if scene.over else f"{scene.needed} to win ▼"
        yield Text.assemble(
            (goal.rjust(4 + names + bar + 2), "bold"), (f"    {tail}", palette.muted)
        )
        for seat, name in enumerate(shown.names):
            colour = palette.seats[seat]
            on_turn = seat == scene.host and scene.phase != "start" and not scene.over
            yield Text.assemble(
                ("▶" if on_turn else "★" if seat == scene.winner else " ", f"bold {colour}"),
                (shown.initials[seat], f"bold reverse {colour}"),
                "  ",
                fit(
                    Text.assemble(
                        (name, f"bold {'reverse' * (on_turn and self.flashed)} {colour}")
                    ),
                    names + 1,
                ),
                self._bar(scene.electors[seat] / scene.needed, bar, colour),
                (f"{scene.electors[seat]:4}", f"bold {colour}"),
                f"{scene.purses[seat]:8,}",
                self._bids(seat, past, columns) if columns else "",
                (f"{shown.chances[seat]:>5}" if shown.chances else "", palette.muted),
            )

    def _bar(self, share: float, columns: int, colour: str) -> Text:
        run = "▆" * (columns if share >= 1 else ceil(share * (columns - 1)))
        track = "·" * (columns - len(run))
        return Text.assemble((run, colour), (track, self.palette.faint), ("│", self.palette.muted))

    @property
    def _looking_back(self) -> bool:
        """Between reveals, the bid column shows the last few."""
        return not (self.shown.revealing or self.shown.opened)

    def _heading(self, past: Sequence[Election], columns: int) -> str:
        sales = "".join(f"{sale.state.code} {sale.state.electors}".rjust(BID) for sale in past)
        return (f"{sales}  " if past else "bid").rjust(BID * columns + 2) if columns else ""

    def _bids(self, seat: int, past: Sequence[Election], columns: int) -> Text:
        cells = self._bid(seat)
        if past:
            styles = {True: self.palette.seats[seat], False: self.palette.muted}
            bids = ((f"{one.bids[seat]:{BID},}", styles[one.winner == seat]) for one in past)
            cells = Text.assemble(*bids, " ✓" if self.shown.scene.sealed[seat] else "  ")
        cells.align("right", BID * columns + 2)
        return cells

    def _bid(self, seat: int) -> Text:
        shown, scene = self.shown, self.shown.scene
        if seat in shown.opened:
            won = scene.just_sold is not None and scene.just_sold.winner == seat
            bid = f"{'★' * won}{shown.opened[seat]:,}"
            return Text(f"{bid:>9}", f"bold {self.palette.seats[seat]}" if won else "bold")
        sealed = scene.sealed[seat] or shown.revealing
        word = "sealed" if sealed else "…" if scene.phase == "bid" else ""
        return Text(f"{word:>9}", self.palette.muted)
