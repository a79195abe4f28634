"""The `parlour` command."""

import gc


def main() -> None:
    # Imports make much that lives for good. Not searching it for garbage takes a tenth off a start.
    gc.disable()
    from parlour.ui.cli.commands import run

    gc.freeze()
    gc.enable()
    run()
