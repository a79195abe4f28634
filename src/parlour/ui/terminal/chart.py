"""A line for each player, marked with their initial."""

from collections.abc import Callable, Iterator, Sequence

from rich.text import Text

from parlour.ui.terminal.drawing import Picture

MARGIN = 5  # columns, for the scale


class Chart(Picture):
    def __init__(
        self,
        points: Sequence[Sequence[float]],  # over time, then by seat
        initials: Sequence[str],
        top: float,
        scale: Callable[[float], str],
        ends: tuple[str, str],
        marked: Sequence[int] = (),  # points to number along the top, in rising order
    ) -> None:
        super().__init__()
        self.points, self.initials, self.top = points, initials, top
        self.scale, self.ends, self.marked = scale, ends, marked
        self.drawn = 1.0  # the share of the width, while it is animated

    def draw(self) -> Iterator[Text]:
        palette = self.palette
        room = self.size.height - 1 - bool(self.marked)
        rows = max(2, room - 1 + room % 2)  # an odd number, so that one row is half-way up
        columns = max(12, self.size.width - MARGIN - 3)
        if self.marked:
            yield Text(" " * (MARGIN + 1) + self._numbers(columns), "bold")
        cells = [[(" ", "")] * (columns + 2) for _ in range(rows)]  # from the bottom
        cells[-1] = [("┄", palette.faint)] * columns + [(" ", "")] * 2
        for (row, column), (mark, seat) in self.marks(rows, columns).items():
            cells[row][column] = (mark, f"bold {palette.seats[seat]}")
        for row in reversed(range(rows)):
            marked = row in (0, (rows - 1) // 2, rows - 1)
            scale = f"{self.scale(self.top * row / (rows - 1))} ┤" if marked else "│"
            yield Text.assemble((scale.rjust(MARGIN + 1), palette.muted), *cells[row])
        first, last = self.ends
        yield Text(
            f"{'':{MARGIN}}└{f' {first} ':─<{columns - len(last) - 2}} {last}", palette.muted
        )

    def _numbers(self, columns: int) -> str:
        """Each over the column where its point is first drawn, or the next that is free."""
        line = ""
        for number, point in enumerate(self.marked, 1):
            column = next(c for c in range(columns) if self._point_at(c, columns) >= point)
            line = f"{line:{column}}{number}"
        return line

    def _point_at(self, column: int, columns: int) -> int:
        return round(column * (len(self.points) - 1) / (columns - 1))

    def marks(self, rows: int, columns: int) -> dict[tuple[int, int], tuple[str, int]]:
        """What shows in each cell, and whose it is. The winner goes last, and so on top."""
        seats = sorted(range(len(self.initials)), key=self.points[-1].__getitem__)
        lines = {
            seat: {(row, column): mark for row, column, mark in self._line(seat, rows, columns)}
            for seat in seats
        }
        # A line that others hide is likeliest to show near its peak, so each is signed there.
        signed: dict[tuple[int, int], tuple[str, int]] = {}
        for seat, line in lines.items():
            peak = max(line, key=lambda cell: (cell not in signed, cell[0], line[cell] == "─"))
            signed[peak] = self.initials[seat], seat
        return {cell: (mark, seat) for seat in seats for cell, mark in lines[seat].items()} | signed

    def _line(self, seat: int, rows: int, columns: int) -> Iterator[tuple[int, int, str]]:
        def height(column: int) -> int:
            point = self.points[self._point_at(column, columns)]
            return min(rows - 1, round(point[seat] / self.top * (rows - 1)))

        was, last = height(0), max(1, round(columns * self.drawn)) - 1
        for column in range(last + 1):
            now = height(column)
            if now == was:
                signed = (
                    column % 18 == 3 * seat and column < last - 2
                )  # staggered, for lines that run together
                yield now, column, self.initials[seat] if signed else "─"
            else:
                yield was, column, "╯" if now > was else "╮"
                yield from ((row, column, "│") for row in range(min(was, now) + 1, max(was, now)))
                yield now, column, "╭" if now > was else "╰"
            was = now
        yield was, last + 1, self.initials[seat]
