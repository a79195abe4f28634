"""The page on which the coach goes through a finished game."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from rich.text import Text
from textual.containers import VerticalScroll
from textual.widget import Widget

from parlour.core.players import Names
from parlour.table.table import Table
from parlour.ui.terminal.page import Reading
from parlour.ui.terminal.palette import Palette


class ReviewPage(Reading):
    HEADING = "Review"

    def __init__(self, table: Table, lay_out: Callable[[Any, Names], Iterable[Widget]]) -> None:
        super().__init__()
        self._table, self._lay_out = table, lay_out

    def lines(self, palette: Palette) -> list[Text]:
        return [Text("The coach is going through the game…", palette.muted)]

    def on_mount(self) -> None:
        self.run_worker(self._fill())

    async def _fill(self) -> None:
        review = await asyncio.to_thread(self._table.review)
        panel = self.query_one(VerticalScroll)
        await panel.remove_children()
        await panel.mount_all(self._lay_out(review, self._table.names))
