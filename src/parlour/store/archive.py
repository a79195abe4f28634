"""Games as a JSON file that a person can read."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from typing import IO, Any, Literal

from msgspec import Struct, to_builtins

from parlour.core.errors import BadInput, ParlourError
from parlour.store.decoding import convert, decode_record
from parlour.table.record import Record
from parlour.table.state import TableState, replay

VERSION = 1
LARGEST_FILE = 256 * 2**20  # about 20,000 games of Landslide!


class _Heading(Struct):
    format: Literal["parlour"]
    version: int


class _Archive(_Heading, forbid_unknown_fields=True):
    games: list[Any]


def write_archive(records: Iterable[Record]) -> Iterator[str]:
    """The file's text in pieces, a move to a line. It is ASCII, which no shell can garble."""
    yield f'{{\n  "format": "parlour",\n  "version": {VERSION},\n  "games": ['
    for index, record in enumerate(records):
        fields = to_builtins(record)
        moves = ",".join(f"\n        {json.dumps(move)}" for move in fields.pop("moves"))
        heading = "".join(
            f'      "{name}": {json.dumps(value)},\n' for name, value in fields.items()
        )
        yield f'{"," if index else ""}\n    {{\n{heading}      "moves": [{moves}\n      ]\n    }}'
    yield "\n  ]\n}\n"


def read_archive(file: IO[bytes]) -> list[tuple[Record, TableState]]:
    """Every game in the file with the position that it replays to, or else the first fault."""
    value = _parse(file.read(LARGEST_FILE + 1))
    not_ours = "The file is not a Parlour export: "
    version = convert(value, _Heading, not_ours).version
    if version != VERSION:
        cause = (
            "a newer release of Parlour; upgrade to read it" if version > VERSION else "no release"
        )
        raise BadInput(f"The file has format version {version}, from {cause}.")
    games = []
    for number, game in enumerate(convert(value, _Archive, not_ours).games, 1):
        try:
            record = decode_record(game)
            games.append((record, deque(replay(record), maxlen=1).pop()))
        except ParlourError as fault:
            cause = str(fault).rstrip(".")
            raise BadInput(f"Nothing was imported, because of game {number}: {cause}.") from None
    return games


def _parse(data: bytes) -> object:
    if len(data) > LARGEST_FILE:
        raise BadInput(
            f"The file is over the limit of {LARGEST_FILE >> 20} MB; export it in parts."
        )
    try:
        return json.loads(data)  # which knows UTF-8, UTF-16 and their byte-order marks
    except json.JSONDecodeError as fault:
        place = f"line {fault.lineno}, column {fault.colno}"
        if fault.pos >= len(fault.doc.rstrip()) or fault.msg.startswith("Unterminated"):
            raise BadInput(f"The file is cut short: it ends at {place}.") from None
        raise BadInput(
            f"The file is not JSON, or is cut short, at {place} ({fault.msg})."
        ) from None
    except UnicodeDecodeError as fault:
        raise BadInput(f"The file is not UTF-8 or UTF-16 text, at byte {fault.start}.") from None
    except RecursionError:
        raise BadInput("The file is nested too deeply: an export has 5 levels.") from None
    except ValueError:
        raise BadInput("The file holds a number too long to read.") from None
