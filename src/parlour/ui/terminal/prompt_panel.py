"""The foot of a game: what has just happened, what is asked, and the answer being typed."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from parlour.ui.terminal.drawing import Picture, button, fit
from parlour.ui.terminal.entry import Entry
from parlour.ui.terminal.lettering import big

ENTRY_COLUMNS = 22


class PromptPanel(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.entry = Entry()
        self.seat: int | None = None  # who is asked
        self.banner = ""  # in big letters, if there is room
        self.news: Sequence[str] = ()
        self.news_seat: int | None = None  # whose colour the news takes (rule L12)
        self.prompt = ""
        self.notice = ""
        self.refused = False  # the notice is a refusal, not advice
        self.aside: Text | None = None  # beside the answer
        self.cue = ""  # what a key will do, when no answer is wanted

    def tell(self, notice: str, *, refused: bool = False) -> None:
        self.notice, self.refused = notice, refused
        self.refresh()

    def draw(self) -> Iterator[Text]:
        palette = self.palette
        seats = (self.seat, self.news_seat)
        colour, news_colour = ("" if seat is None else palette.seats[seat] for seat in seats)
        foot = list(self._foot(colour))
        room = max(0, self.size.height - len(foot))
        notice = (
            Text(f"✗ {self.notice}", f"bold {palette.bad}") if self.refused else Text(self.notice)
        )
        # When room is short the notice is kept first, then the prompt, then the latest news.
        body = self.wrapped(notice)[:room] if self.notice else []
        prompt = self.wrapped(Text(self.prompt, f"bold {colour}")) if self.prompt else []
        body += prompt[: room - len(body)]
        above: list[Text] = []
        for sentence in reversed(self.news):
            lines = self.wrapped(Text(sentence, news_colour))
            if len(lines) + len(above) + len(body) > room:
                break
            above = lines + above
        if self.banner and len(above) + len(body) + 3 <= room:
            above = [Text(row, news_colour) for row in big(self.banner)] + above
        yield from above
        yield from [Text()] * (room - len(above) - len(body))
        yield from body
        yield from foot

    def _foot(self, colour: str) -> Iterator[Text]:
        if self.entry.is_open:
            answer = Text.assemble(("> ", f"bold {colour}"), self.entry.draw(ENTRY_COLUMNS))
            aside = self.aside or button(Text("Enter ⏎", self.palette.muted), "key", "enter")
            yield fit(answer, self.size.width - aside.cell_len) + aside
        elif self.cue:
            yield Text(self.cue, self.palette.muted)
