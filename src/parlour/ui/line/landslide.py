"""Landslide! in line mode."""

import textwrap
from collections.abc import Iterator

from parlour.core.game import Event
from parlour.core.players import Names
from parlour.core.text import pad, width
from parlour.landslide.views import Scene
from parlour.ui.line.games import Lines


class LandslideLines(Lines):
    def board(self, scene: Scene, names: Names) -> Iterator[str]:
        if scene.over:
            yield "Final scoreboard:"
        else:
            yield f"Scoreboard: {scene.needed} needed to win, {scene.open_electors} still open."
        columns = max(map(width, names))
        for seat, name in enumerate(names):
            totals = f"{scene.electors[seat]:3} electoral, {scene.purses[seat]:6,} popular votes"
            on_turn = seat == scene.host and not scene.over
            yield f"  {pad(name, columns)}  {totals}{' (on turn)' if on_turn else ''}"

    def present(self, scene: Scene, names: Names, news: list[Event]) -> list[str]:
        said = [event.text for event in news]
        if scene.over:
            return [*said[:-1], "", *self.board(scene, names), said[-1]]
        if scene.phase == "award":
            return ["", *said]
        if scene.phase == "choose":
            return ["", *self.board(scene, names), *said, *self.before_asking(scene)]
        return said

    def before_asking(self, scene: Scene) -> list[str]:
        """The region's open states (rule L5), with no state broken across lines."""
        if scene.phase != "choose":
            return []
        entries = (f"{n}. {state}".replace(" ", "_") for n, state in enumerate(scene.choices, 1))
        lines = textwrap.wrap("  ".join(entries), 77, break_on_hyphens=False)
        return [f"  {line.replace('_', ' ')}" for line in lines]


LINES = LandslideLines()
