"""What a room plays."""

from msgspec import Struct

from parlour.core.players import Level
from parlour.dits.moves import Mode


class _Settings(Struct, frozen=True, tag_field="game", forbid_unknown_fields=True):
    hints: bool = False


class DitsSettings(_Settings, frozen=True, tag="dits"):
    mode: Mode = "one-on-one"
    level: Level = "normal"
    digits: int = 4
    equal_turns: bool = False
    in_my_head: bool = False


class LandslideSettings(_Settings, frozen=True, tag="landslide"):
    computers: tuple[Level, ...] = ()
    census: int = 2020


Settings = DitsSettings | LandslideSettings
