"""One side's fifteen tries."""

from collections.abc import Iterator

from rich.text import Text

from parlour.dits.moves import MOST_TRIES
from parlour.dits.numbers import Score
from parlour.ui.terminal.dits.shown import Shown
from parlour.ui.terminal.drawing import Picture, centred
from parlour.ui.terminal.palette import Palette

DIT, DAT = "○", "●"


def shapes(score: Score, palette: Palette) -> Text:
    return Text.assemble((DIT * score.dits, palette.dit), (DAT * score.dats, palette.good))


class Tries(Picture):
    def __init__(self, shown: Shown, seat: int) -> None:
        super().__init__(classes="panel")
        self.shown, self.seat = shown, seat

    def draw(self) -> Iterator[Text]:
        palette, digits = self.palette, self.shown.scene.setup.digits
        gap = "  " if self.size.width >= 6 * digits + 14 else " "
        cell = 6 if digits == 5 and gap == " " else 5 + 2 * len(gap)
        indent = " " * (cell > 6)
        heading = Text.assemble(
            (f"   {indent}{'guess':{digits + len(gap) * digits}} ", palette.muted),
            ("DITS".ljust(cell), palette.dit),
            ("DATS".ljust(digits + 2), palette.good),
        )
        margin = " " * max(0, (self.size.width - heading.cell_len) // 2)
        yield Text(margin) + heading
        for row in range(MOST_TRIES):
            yield from [Text()] * (self.size.height > 2 * MOST_TRIES)
            yield Text.assemble(margin, *self._row(row, indent, gap, cell))

    def _row(self, row: int, indent: str, gap: str, cell: int) -> Iterator[Text]:
        palette, scene = self.palette, self.shown.scene
        board, colour = scene.boards[self.seat], palette.seats[self.seat]
        current = row == len(board) and self.shown.guesser == self.seat
        number = (f"{row + 1:2}", f"bold {colour}" if current else palette.faint)
        yield Text.assemble(number, ("▶" if current else " ", colour), indent)
        if row >= len(board):
            draft = (scene.unscored or self.shown.draft) if current else ""
            slots = draft.ljust(scene.setup.digits, "_" if current else "·")
            yield Text(gap.join(slots), f"bold {colour}" if current else palette.faint)
            return
        guess, score = board[row]
        notes = self.shown.notes[self.seat]
        marked = (Text(d, notes.style(d, slot, palette)) for slot, d in enumerate(guess, 1))
        yield Text(gap).join(marked) + Text(f"{gap} ")
        for count, shape, style in (
            (score.dits, DIT, palette.dit),
            (score.dats, DAT, palette.good),
        ):
            yield Text(f"{count} {shape * count} ".ljust(cell), style if count else palette.faint)


class Legend(Picture):
    """Stands where the second board would, in the modes that have only one."""

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self.border_title = "Scoring"

    def draw(self) -> Iterator[Text]:
        palette = self.palette
        dit, dat = f"bold {palette.dit}", f"bold {palette.good}"
        for line in (
            Text.assemble((f"{DIT} DIT", dit), ": a right digit in the wrong slot."),
            Text.assemble((f"{DAT} DAT", dat), ": a right digit in its right slot."),
        ):
            yield Text()
            yield from self.wrapped(line)
        example = (
            Text(),
            Text("For example     ", palette.muted),
            Text(),
            Text.assemble(("number  ", palette.muted), "9 8 0 3"),
            Text.assemble(("guess   ", palette.muted), ("8 9 ", dit), "2 ", ("3", dat)),
            Text.assemble("        ", (f"{DIT} {DIT}", dit), "   ", (DAT, dat)),
            Text(),
            Text(str(Score(2, 1)).ljust(15)),
        )
        yield from (centred(line, min(self.size.width, 17)) for line in example)
