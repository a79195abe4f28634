"""Big letters, five pixels high, drawn with half blocks."""

from itertools import zip_longest

_FONT = (
    (
        "ADEILNOPRSTU&!",
        """
        .##. ###. #### ### #... #..# .##. ###. ###. .### ##### #..# .#... #
        #..# #..# #... .#. #... ##.# #..# #..# #..# #... ..#.. #..# #.#.. #
        #### #..# ###. .#. #... #.## #..# ###. ###. .##. ..#.. #..# .##.# #
        #..# #..# #... .#. #... #..# #..# #... #.#. ...# ..#.. #..# #..#. .
        #..# ###. #### ### #### #..# .##. #... #..# ###. ..#.. .##. .##.# #
        """,
    ),
    (
        "BCFGHJKMQVWXYZ?",
        """
        ###. .### #### .### #..# ...# #..# #...# .##. #...# #...# #...# #...# #### ##.
        #..# #... #... #... #..# ...# #.#. ##.## #..# #...# #...# .#.#. .#.#. ...# ..#
        ###. #... ###. #.## #### ...# ##.. #.#.# #..# #...# #.#.# ..#.. ..#.. .##. .#.
        #..# #... #... #..# #..# #..# #.#. #...# #.#. .#.#. ##.## .#.#. ..#.. #... ...
        ###. .### #... .### #..# .##. #..# #...# .#.# ..#.. #...# #...# ..#.. #### .#.
        """,
    ),
    (
        "0123456789+, ",
        """
        ### .#. ### ### #.# ### ### ### ### ### ... .. .
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. .. .
        #.# .#. ### .## ### ### ### ..# ### ### ### .. .
        #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .#. .# .
        ### ### ### ### ..# ### ### ..# ### ### ... #. .
        """,
    ),
)
_GLYPHS = {
    letter: glyph
    for letters, sheet in _FONT
    for letter, *glyph in zip(letters, *map(str.split, sheet.strip().splitlines()), strict=True)
}
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}


def big(text: str, scale: int = 1) -> list[str]:
    """Three rows at scale 1, five at scale 2."""
    glyphs = [_GLYPHS.get(letter, _GLYPHS["?"]) for letter in text.upper()]
    rows = [".".join(glyph[row] for glyph in glyphs) for row in range(5)]
    pixels = ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
    pairs = zip_longest(pixels[::2], pixels[1::2], fillvalue="." * len(pixels[0]))
    return ["".join(_HALVES[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
