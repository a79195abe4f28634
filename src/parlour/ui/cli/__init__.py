"""The `parlour` command."""

from parlour.ui.cli.main import main

__all__ = ["main"]
