"""The `parlour` command."""

from parlour.ui.cli.loading import loading


def main() -> None:
    with loading():
        from parlour.ui.cli.commands import run
    run()
