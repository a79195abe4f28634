"""Each player's race toward the number needed, with their purse and their bid."""

from collections.abc import Iterator
from math import ceil

from rich.text import Text

from parlour.core.text import width
from parlour.ui.terminal.drawing import Picture, fit
from parlour.ui.terminal.landslide.shown import Shown
from parlour.ui.terminal.shell import shell_of

FLASH = 0.5  # seconds on, and then off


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
        tail = f"{'purse':>8}" + f"{'bid':>9}" * self.with_bids + "  win" * bool(shown.chances)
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
                self._bid(seat) if self.with_bids else "",
                (f"{shown.chances[seat]:>5}" if shown.chances else "", palette.muted),
            )

    def _bar(self, share: float, columns: int, colour: str) -> Text:
        run = "▆" * (columns if share >= 1 else ceil(share * (columns - 1)))
        track = "·" * (columns - len(run))
        return Text.assemble((run, colour), (track, self.palette.faint), ("│", self.palette.muted))

    def _bid(self, seat: int) -> Text:
        shown, scene = self.shown, self.shown.scene
        if seat in shown.opened:
            won = scene.phase in ("result", "tie-break") and scene.elections[-1].winner == seat
            bid = f"{'★' * won}{shown.opened[seat]:,}"
            return Text(f"{bid:>9}", f"bold {self.palette.seats[seat]}" if won else "bold")
        sealed = scene.sealed[seat] or shown.revealing
        word = "sealed" if sealed else "…" if scene.phase == "bid" else ""
        return Text(f"{word:>9}", self.palette.muted)
