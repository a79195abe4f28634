"""The column beside the map: the open states, and the log."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from parlour.landslide.states import State
from parlour.ui.terminal.drawing import Picture, button, fit
from parlour.ui.terminal.landslide.shown import Shown


class RegionList(Picture):
    """The drawn region's open states. A quick game has room for all its others below them."""

    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self.shown = shown

    @property
    def states(self) -> list[State]:
        scene = self.shown.scene
        if scene.held is None:
            return list(scene.choices) if scene.phase in ("choose", "bid") else []
        picking = scene.choices if scene.phase == "choose" else ()
        return sorted(scene.open_states, key=lambda one: (one not in picking, one == scene.held))

    def draw(self) -> Iterator[Text]:
        scene, muted = self.shown.scene, self.palette.muted
        numbered = scene.choices if scene.phase == "choose" or not scene.held else ()
        for number, state in enumerate(self.states, 1):
            name = str(state)
            if len(name) + 3 > self.size.width:
                name = name.replace("District of", "Dist.")
            if state in numbered:
                line = Text.assemble((f"{number:2} ", muted), name)
            elif state == scene.held:
                line = Text(f" ★ {name} last", "bold")
            else:
                line = Text(f"   {name}", muted if numbered else "")
            line = fit(line, self.size.width)
            if state == self.shown.spotlight:
                line = Text(line.plain, "bold reverse")
            yield button(line, "state", state.code) if state in numbered else line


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
