"""The base of every widget that draws itself.

All text goes through Rich's `Text`, never through markup, so a name is only ever a name.
"""

from collections.abc import Callable, Iterable

from rich.style import Style
from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from parlour.ui.terminal.palette import Palette
from parlour.ui.terminal.shell import shell_of


class Clicked(Message):
    """A piece of text made by `button` was clicked."""

    def __init__(self, kind: str, value: str) -> None:
        super().__init__()
        self.kind, self.value = kind, value


def button(label: str | Text, kind: str, value: str) -> Text:
    """`kind` "key" presses the key named `value`; a screen gives other kinds their meaning."""
    text = Text.assemble(label)
    text.stylize(Style(meta={"button": (kind, value)}))
    return text


def fit(text: str | Text, columns: int) -> Text:
    fitted = Text.assemble(text)
    fitted.truncate(max(1, columns), overflow="ellipsis", pad=True)
    return fitted


def centred(line: str | Text, columns: int) -> Text:
    text = Text.assemble(line)
    return Text.assemble(" " * max(0, (columns - text.cell_len) // 2), text)


class Picture(Widget):
    """Draws its lines afresh for the size and the palette of the moment."""

    ALLOW_SELECT = False

    @property
    def palette(self) -> Palette:
        return shell_of(self).palette

    def draw(self) -> Iterable[Text]:
        raise NotImplementedError

    def render(self) -> Text:
        return Text("\n").join(self.draw())

    def wrapped(self, text: str | Text, columns: int | None = None) -> list[Text]:
        return list(Text.assemble(text).wrap(self.app.console, max(1, columns or self.size.width)))

    def on_click(self, event: events.Click) -> None:
        if pressed := event.style.meta.get("button"):
            event.stop()
            kind, value = pressed
            if kind == "key":
                self.app.post_message(events.Key(value, value if len(value) == 1 else None))
            else:
                self.post_message(Clicked(kind, value))


class Sheet(Picture):
    """A picture drawn by a function. In a scrolling page its lines wrap."""

    def __init__(self, lines: Callable[[Palette], Iterable[Text]], id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines = lines

    def draw(self) -> Iterable[Text]:
        return self._lines(self.palette)
