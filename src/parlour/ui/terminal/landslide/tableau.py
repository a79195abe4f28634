"""The map, the scoreboard and the stage, with the region and the log beside them."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from parlour.core.players import Names
from parlour.landslide import wording
from parlour.landslide.states import State
from parlour.landslide.views import Scene
from parlour.table.table import Moment
from parlour.ui.terminal.drawing import Picture
from parlour.ui.terminal.landslide.margin import GameLog, LogEntry, RegionList
from parlour.ui.terminal.landslide.scoreboard import Scoreboard
from parlour.ui.terminal.landslide.tile_map import TileMap
from parlour.ui.terminal.tableau import Tableau


class LandslideTableau(Tableau):
    scene: Scene

    def __init__(self, names: Names, scene: Scene) -> None:
        super().__init__(names, scene)
        self.spotlight: State | None = None  # on offer, or about to be picked
        self.opened: dict[int, int] = {}  # the bids shown, by seat
        self.revealing = False
        self.chances: Sequence[str] = ()
        self.map, self.scoreboard = TileMap(self), Scoreboard(self)
        self.region_list, self.game_log = RegionList(self), GameLog()
        self.region_list.display = False

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self.map, self.scoreboard, self.stage, id="hustings")
            yield Vertical(self.region_list, self.game_log, id="margin")

    def recall(self, moments: Sequence[Moment]) -> None:
        self.game_log.entries.clear()
        for scene, news in moments:
            self.record(scene, news)

    def record(self, scene: Scene, news: Sequence[str]) -> None:
        if scene.phase in ("choose", "bid"):  # the result will say all that those did
            return
        for sentence in news:
            seat = scene.elections[-1].winner if scene.phase == "result" else scene.host
            if scene.phase == "lot":  # each candidate is introduced in their own colour
                seat = max(range(len(self.names)), key=lambda s: sentence.startswith(self.names[s]))
            detail = bool(scene.elections) and sentence == self._all_bids(scene)
            self.game_log.entries.append(LogEntry(seat, sentence, detail))
        self.game_log.scroll_back(-self.game_log.scrolled)

    def _all_bids(self, scene: Scene) -> str:
        return wording.all_bids(scene.elections[-1], self.names)

    def show(self, scene: Scene, news: Sequence[str]) -> None:
        self.scene, self.spotlight, self.revealing = scene, scene.state, False
        counted = scene.phase in ("result", "tie-break")
        self.opened = dict(enumerate(scene.elections[-1].bids)) if counted else {}
        self.map.border_subtitle = f"{scene.open_electors} electors open"
        self.region_list.display = scene.phase in ("choose", "bid")
        self.region_list.styles.height = len(scene.choices) + 2
        self.region_list.border_title = scene.region
        stage = self.stage
        if scene.phase == "lot":
            news = [wording.IN_BRIEF, *news[-1:]]
        elif counted:  # the scoreboard has the bids
            news = [sentence for sentence in news if sentence != self._all_bids(scene)]
        stage.news_seat, stage.news = scene.host, news or stage.news
        stage.banner = f"+{scene.award:,}" if scene.award else ""
        stage.border_title = (
            Text(f"{self.names[scene.host]}'s turn", stage.palette.seats[scene.host])
            if scene.turn
            else "Welcome"
        )
        self.query(Picture).refresh()
