"""A program in a real pty, with an emulator that shows what a player would see."""

import os
import re
import time

import pexpect
import pyte

from tests.support import PARLOUR

KEYBOARD_PROTOCOL = re.compile(rb"\x1b\[[<>]\d*u")  # which pyte would print


class Terminal:
    def __init__(self, *args, size=(80, 24), command=PARLOUR, **environment):
        env = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **environment}
        env |= {"COLUMNS": "", "LINES": ""}  # which would overrule the size
        program, *words = [*command, *map(str, args)]
        self.child = pexpect.spawn(program, words, env=env, dimensions=size[::-1])
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, seconds=0.02):
        """Take in what has been written. False once the program has ended."""
        try:
            data = self.child.read_nonblocking(1 << 16, seconds)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self._stream.feed(KEYBOARD_PROTOCOL.sub(b"", data))
        return True

    def look(self, seconds=0.35):
        """Watch for as long as a person takes between one thing and the next."""
        until = time.monotonic() + seconds
        while time.monotonic() < until and self.read():
            pass

    def wait_for(self, pattern, seconds=60):
        until = time.monotonic() + seconds
        while not (found := re.search(pattern, self.text)):
            assert self.read() and time.monotonic() < until, f"no {pattern!r} in:\n{self.text}"
        return found

    def type(self, keys):
        self.child.send(keys)

    def type_until(self, key, pattern, seconds=60):
        """Press a harmless key again, as a person would, if it was taken for one typed ahead."""
        until = time.monotonic() + seconds
        while not re.search(pattern, self.text):
            assert time.monotonic() < until, f"no {pattern!r} in:\n{self.text}"
            self.type(key)
            again = time.monotonic() + 0.4  # any sooner, it would seem held down
            while time.monotonic() < again and not re.search(pattern, self.text):
                self.read()

    def answer(self, pattern, keys):
        self.wait_for(pattern)
        self.look()
        self.type(keys)

    def click(self, pattern):
        row, found = next(
            (row, found)
            for row, line in enumerate(self.screen.display, 1)
            if (found := re.search(pattern, line))
        )
        place = f"\x1b[<0;{found.start() + 1};{row}"
        self.type(f"{place}M{place}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def wait_for_end(self, seconds=60):
        until = time.monotonic() + seconds
        while self.read():
            assert time.monotonic() < until, self.text
