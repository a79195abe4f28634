import json
import time
from pathlib import Path

import pytest

from parlour.dits.moves import Setup
from parlour.store.database import StoreError
from parlour.store.recorder import save_together
from parlour.store.rooms import (
    DitsSettings,
    LandslideSettings,
    Member,
    Room,
    delete_old_rooms,
    delete_room,
    hash_token,
    load_room,
    save_room,
)
from parlour.table.table import Table

SAMPLE = (Path(__file__).parent / "samples" / "room-1.json").read_text("utf-8")
ROOM = Room(
    code="BCDFG",
    settings=LandslideSettings(hints=True, computers=("easy", "expert"), census=1990),
    members=(Member(1, "Zoë", hash_token("sample token"), seat=0),),
    joined=3,
    locked=True,
    round=2,
    game_id="abc234",
)
DAY = 86_400


def put(store, text):
    with store.database.writing() as connection:
        connection.execute("INSERT INTO rooms VALUES ('BCDFG', 0, ?)", (text,))


def test_a_room_in_the_first_stored_format_still_opens(store):
    put(store, SAMPLE)
    assert load_room(store.database, "BCDFG") == ROOM


def test_a_room_is_written_in_that_format(store):
    save_room(store.database, ROOM)
    with store.database.reading() as connection:
        (text,) = connection.execute("SELECT room FROM rooms").fetchone()
    assert json.loads(text) == json.loads(SAMPLE)


def test_saving_replaces_a_room_and_deleting_ends_it(store):
    later = Room("BCDFG", DitsSettings(mode="active", in_my_head=True))
    for room in (ROOM, later):
        save_room(store.database, room)
    assert load_room(store.database, "BCDFG") == later
    delete_room(store.database, "BCDFG")
    assert load_room(store.database, "BCDFG") is None


def test_a_room_is_kept_for_thirty_days(store):
    save_room(store.database, ROOM)
    for days, kept in ((29, ROOM), (31, None)):
        delete_old_rooms(store.database, time.time() + days * DAY)
        assert load_room(store.database, "BCDFG") == kept


def test_a_damaged_room_is_reported_by_name(store):
    put(store, SAMPLE[:40])
    with pytest.raises(StoreError, match=r"damaged \(room BCDFG"):
        load_room(store.database, "BCDFG")


def test_games_saved_together_each_meet_their_own_fate(store):
    def guess(table, number):
        recorder, table.recorder = table.recorder, None
        table.answer(0, number)
        return recorder, table.record, table.state

    tables = [
        Table.new("dits", Setup("passive"), ["Ada"], ["easy"], 1, store.recorder())
        for _ in range(3)
    ]
    for table in tables:
        table.step()
    store.open(tables[1].record.id).answer(0, "0123")  # in another window
    outcomes = save_together(store.database, [guess(table, "4567") for table in tables])
    assert [outcome and outcome.latest.moves[-1].number for outcome in outcomes] == [
        None,
        "0123",
        None,
    ]
    stored = [store.record(table.record.id).moves[1:] for table in tables]
    assert [[move.number for move in moves] for moves in stored] == [["4567"], ["0123"], ["4567"]]
