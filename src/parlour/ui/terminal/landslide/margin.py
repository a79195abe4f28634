"""The column beside the map: the region's open states, and the log."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from parlour.ui.terminal.drawing import Picture, button, fit
from parlour.ui.terminal.landslide.shown import Shown


class RegionList(Picture):
    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self.shown = shown

    def draw(self) -> Iterator[Text]:
        for number, state in enumerate(self.shown.scene.choices, 1):
            name = str(state)
            if len(name) + 3 > self.size.width:
                name = name.replace("District of", "Dist.")
            line = fit(Text.assemble((f"{number:2} ", self.palette.muted), name), self.size.width)
            if state == self.shown.spotlight:
                line = Text(line.plain, "bold reverse")
            yield button(line, "state", state.code)


class LogEntry(NamedTuple):
    seat: int  # whose colour it takes
    sentence: str
    detail: bool  # left out of a narrow log


class GameLog(Picture):
    """Only the lines in sight are wrapped, so a long game is drawn as quickly as a short one."""

    def __init__(self) -> None:
        super().__init__()
        self.border_title = "Log"
        self.entries: list[LogEntry] = []
        self.scrolled = 0  # entries back from the latest

    def draw(self) -> list[Text]:
        lines: list[Text] = []
        if self.size.height < 2:  # the end of a sentence is no use
            return lines
        for seat, sentence, detail in reversed(self.entries[: len(self.entries) - self.scrolled]):
            if len(lines) >= self.size.height:
                break
            if detail and self.size.width < 30:
                continue
            style = self.palette.muted if detail else self.palette.seats[seat]
            first, *rest = self.wrapped(Text(sentence, style), self.size.width - 1)
            lines = [first, *(Text(" ") + line for line in rest), *lines]
        return lines[-self.size.height :]

    def scroll_back(self, entries: int) -> None:
        self.scrolled = max(0, min(self.scrolled + entries, len(self.entries) - 1))
        self.border_subtitle = "more ↓" if self.scrolled else ""
        self.refresh()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_back(1)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_back(-1)
