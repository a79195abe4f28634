"""Telling a key that is meant from one that was typed ahead or is held down.

A terminal reports no releases, so the only evidence is time.
"""

import asyncio
from collections.abc import Container
from time import monotonic

GLANCE = 0.2  # seconds: nobody answers what they have seen for less
REPEAT = 0.12  # a held key repeats faster than this, once it has started to
BURST = 0.25  # keys closer together than this are one run of typing
HUNTING = 0.9  # and after a digit, so are keys this far apart: half a bid is still a bid
READING = 0.6  # an Enter sooner than this after a question was meant for what came before


class Keyboard:
    def __init__(self) -> None:
        self._pressed = asyncio.Event()
        self._key = ""
        self._time = 0.0
        self._same_key = False
        self._after_digit = False
        self.gap = 0.0  # between the last two keys

    def note(self, key: str, time: float) -> None:
        self._same_key, self.gap = key == self._key, time - self._time
        self._after_digit = self._key.isdigit() or self._key in ("comma", "full_stop")
        self._key, self._time = key, time
        self._pressed.set()

    @property
    def in_burst(self) -> bool:
        return self.gap < (HUNTING if self._after_digit else BURST)

    async def nap(self, seconds: float) -> bool:
        """Wait, unless a key cuts it short. Returns whether one did."""
        self._pressed.clear()
        try:
            await asyncio.wait_for(self._pressed.wait(), seconds)
        except TimeoutError:
            return False
        return True

    async def fresh_key(self, among: Container[str] | None = None) -> None:
        """Wait for a key that was pressed after a look at what is on the screen now."""
        shown = monotonic()
        while True:
            self._pressed.clear()
            await self._pressed.wait()
            if self._time < shown + GLANCE or self.gap < REPEAT:
                continue
            if among is not None and self._key not in among:
                continue
            # A held key's first repeat comes late. Only the second gives it away.
            if not (self._same_key and await self.nap(REPEAT)):
                return
