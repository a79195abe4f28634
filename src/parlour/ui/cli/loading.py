"""Importing quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """What imports make lives for good, so searching it for garbage is time wasted."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
