"""The 52 contests as tiles, roughly where they lie."""

from collections.abc import Iterator

from rich.style import Style
from rich.text import Text

from parlour.landslide.states import State, states
from parlour.ui.terminal.drawing import Picture, button, centred
from parlour.ui.terminal.landslide.shown import Shown

GRID = [
    row.split()
    for row in (
        "AK .. .. .. .. .. .. .. .. .. ME",
        ".. .. .. .. .. WI .. .. .. VT NH",
        "WA ID MT ND MN IL MI .. NY MA ..",
        "OR NV WY SD IA IN OH PA NJ CT RI",
        "CA UT CO NE MO KY WV VA MD DE ..",
        ".. AZ NM KS AR TN NC SC DC .. ..",
        ".. .. .. OK LA MS AL GA .. .. ..",
        "HI .. .. TX .. .. .. .. FL .. PR",
    )
]


class TileMap(Picture):
    def __init__(self, shown: Shown) -> None:
        super().__init__(classes="panel")
        self.border_title = "LANDSLIDE!"
        self.shown = shown

    def draw(self) -> Iterator[Text]:
        scene = self.shown.scene
        by_code, owners = {state.code: state for state in states(scene.census)}, scene.owners
        wide = max(4, (self.size.width + 1) // len(GRID[0]) - 1)
        high = max(1, min(3, (self.size.height + 1) // len(GRID)))
        lines = []
        for row in GRID:
            tiles = [
                self._tile(by_code[code], owners.get(code), wide, high)
                if code in by_code
                else [Text(" " * wide)] * high
                for code in row
            ]
            lines += [Text(" ").join(parts) for parts in zip(*tiles, strict=True)]
        yield from [Text()] * ((self.size.height - len(lines)) // 2)
        yield from (centred(line, self.size.width) for line in lines)

    def _tile(self, state: State, owner: int | None, wide: int, high: int) -> list[Text]:
        """Each look has a mark of its own, and a state that is not in play is a mere dot."""
        palette, shown = self.palette, self.shown
        name, style = state.code, palette.tile
        if owner is not None:
            name, style = (
                f"{name}·{shown.initials[owner]}",
                f"bold reverse {palette.seats[owner]}",
            )
        elif state == shown.spotlight:
            name, style = f"▶{name}◀", "bold reverse"
        elif state not in shown.scene.open_states:
            return [Text(line.center(wide), palette.faint) for line in ("·", "", "")[:high]]
        elif state in shown.scene.choices and shown.scene.state is None:
            name, style = f"[{name}]", palette.lit
        elif state == shown.scene.held:
            name, style = f"{name}★", f"bold {palette.tile}"
        lines = [Text(line.center(wide), style) for line in (name, str(state.electors))[:high]]
        if high == 3:  # half a row more of the tile, and half a row of gap
            parsed = Style.parse(style)
            fill = parsed.color if parsed.reverse else parsed.bgcolor
            lines.append(Text(("▀" if fill or parsed.reverse else " ") * wide, Style(color=fill)))
        if state in shown.scene.choices:
            return [button(line, "state", state.code) for line in lines]
        return lines
