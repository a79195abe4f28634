"""The map, the scoreboard and the panel, with the region and the log beside them."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from parlour.core.game import Event
from parlour.core.players import Names
from parlour.landslide import wording
from parlour.landslide.views import Scene
from parlour.table.table import Moment
from parlour.ui.terminal.board import Board
from parlour.ui.terminal.drawing import Picture
from parlour.ui.terminal.landslide.margin import GameLog, LogEntry, RegionList
from parlour.ui.terminal.landslide.scoreboard import Scoreboard
from parlour.ui.terminal.landslide.shown import Shown
from parlour.ui.terminal.landslide.tile_map import TileMap


class LandslideBoard(Board):
    def __init__(self, names: Names, scene: Scene) -> None:
        super().__init__()
        self.shown = shown = Shown(names, scene)
        self.map, self.scoreboard = TileMap(shown), Scoreboard(shown)
        self.region_list, self.game_log = RegionList(shown), GameLog()
        self.region_list.display = False

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self.map, self.scoreboard, self.panel, id="main-column")
            yield Vertical(self.region_list, self.game_log, id="margin")

    def recall(self, moments: Sequence[Moment]) -> None:
        self.game_log.entries.clear()
        for scene, news in moments:
            self.record(scene, news)

    def record(self, scene: Scene, news: Sequence[Event]) -> None:
        if scene.phase in ("choose", "bid"):  # the result will say all that those did
            return
        for kind, seat, sentence in news:
            colour = scene.host if seat is None else seat
            self.game_log.entries.append(LogEntry(colour, sentence, detail=kind == "bids"))
        self.game_log.scroll_back(-self.game_log.scrolled)

    def show(self, scene: Scene, news: Sequence[Event]) -> None:
        self.shown.scene, self.shown.spotlight, self.shown.revealing = scene, scene.state, False
        counted = scene.phase in ("result", "tie-break")
        self.shown.opened = dict(enumerate(scene.elections[-1].bids)) if counted else {}
        self.map.border_subtitle = f"{scene.open_electors} electors open"
        self.region_list.display = scene.phase in ("choose", "bid")
        self.region_list.styles.height = len(scene.choices) + 2
        self.region_list.border_title = scene.region
        panel = self.panel
        # The scoreboard has the bids, and the log has the introductions.
        said = [event.text for event in news if event.kind not in ("bids", "introduction")]
        if scene.phase == "lot":
            said.insert(0, wording.IN_BRIEF)
        panel.news_seat, panel.news = scene.host, said or panel.news
        panel.banner = f"+{scene.award:,}" if scene.award else ""
        panel.border_title = (
            Text(f"{self.shown.names[scene.host]}'s turn", panel.palette.seats[scene.host])
            if scene.turn
            else "Welcome"
        )
        self.query(Picture).refresh()
