"""Settings and the last set-up of each game, in a small file beside the store."""

import contextlib
from pathlib import Path
from typing import Literal, Self

from msgspec import MsgspecError, Struct, field, json

from parlour.dits.plan import Plan as DitsPlan
from parlour.landslide.plan import Plan as LandslidePlan
from parlour.ui.terminal.palette import ThemeName

FILE_NAME = "preferences.json"
Pace = Literal["slow", "normal", "fast", "instant"]
PACES: dict[Pace, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}


class Preferences(Struct):
    theme: ThemeName = "dark"
    pace: Pace = "normal"
    flashing: bool = True
    meter: bool = False
    dits: DitsPlan = field(default_factory=DitsPlan)
    landslide: LandslidePlan = field(default_factory=LandslidePlan)

    # Neither a lost nor an unsaved preference is worth interrupting a game for.

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            return json.decode((folder / FILE_NAME).read_text("utf-8-sig"), type=cls)
        except (OSError, UnicodeError, MsgspecError):
            return cls()

    def save(self, folder: Path) -> None:
        draft = folder / f"{FILE_NAME}.new"
        with contextlib.suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.write_bytes(json.format(json.encode(self)))
            draft.replace(folder / FILE_NAME)
