"""Colours. A letter or a shape always says what a colour says."""

from typing import Literal

from msgspec import Struct
from textual.theme import Theme

ThemeName = Literal["dark", "light", "terminal"]


class Palette(Struct, frozen=True):
    """Rich styles, for the widgets that draw themselves."""

    seats: tuple[str, ...]
    accent: str
    muted: str
    faint: str
    good: str
    bad: str
    dit: str
    tile: str  # a state that is still open
    lit: str  # and in the drawn region


# The dark colours stay close to EGA's, so that they also survive a 16-colour terminal.
PALETTES: dict[ThemeName, Palette] = {
    "dark": Palette(
        seats=("#55ffff", "#ff5555", "#ffff55", "#55ff55", "#ff55ff", "#ffa040"),
        accent="#ffff55",
        muted="#aaaac8",
        faint="#6a6a94",
        good="#55ff55",
        bad="#ff5555",
        dit="#ffff55",
        tile="#9a9ac0 on #1a1a48",
        lit="bold #ffffff on #1c1cc8",
    ),
    "light": Palette(
        seats=("#007a8a", "#c01818", "#8a6200", "#14761c", "#a818a8", "#2430c8"),
        accent="#1c1caa",
        muted="#55556a",
        faint="#8e8a80",
        good="#14761c",
        bad="#c01818",
        dit="#a05a00",
        tile="#55556a on #e9e2cf",
        lit="bold #000000 on #ffd84a",
    ),
    "terminal": Palette(
        seats=("cyan", "red", "yellow", "green", "magenta", "blue"),
        accent="bold",
        muted="none",
        faint="dim",
        good="green",
        bad="red",
        dit="yellow",
        tile="dim",
        lit="bold",
    ),
}


def _theme(name: ThemeName, ink: str, paper: str, frame: str, bar: str, accent: str) -> Theme:
    own = name == "terminal"
    return Theme(
        name=name,
        dark=name != "light",
        ansi=own,
        foreground=ink,
        background=paper,
        surface=paper,
        panel=bar,
        boost=paper,
        primary=frame,
        accent=accent,
        variables={
            "ansi-background": "ansi_default",
            "ansi-foreground": "ansi_default",
            "input-cursor-text-style": "reverse",
            "input-cursor-background": paper,
            "input-cursor-foreground": ink,
            "input-selection-background": "ansi_bright_black" if own else frame,
            "scrollbar": "ansi_bright_black" if own else frame,
            "scrollbar-background": paper,
        },
    )


THEMES = (
    _theme("dark", "#f0f0ff", "#060620", "#5555ff", "#0000aa", "#ffff55"),
    _theme("light", "#1a1a28", "#fbf7ec", "#8a8ad0", "#dcdcf4", "#1c1caa"),
    _theme("terminal", *["ansi_default"] * 5),
)
