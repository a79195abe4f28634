import time

from parlour.dits.moves import Setup
from parlour.store.recorder import save_together
from parlour.store.rooms import delete_old_rooms, delete_room, load_room, save_room
from parlour.table.table import Table

DAY = 86_400


def test_saving_replaces_a_room_and_deleting_ends_it(store):
    for text in ("{}", '{"round":1}'):
        save_room(store.database, "BCDFG", text)
    assert load_room(store.database, "BCDFG") == text
    delete_room(store.database, "BCDFG")
    assert load_room(store.database, "BCDFG") is None


def test_a_room_is_kept_for_thirty_days(store):
    save_room(store.database, "BCDFG", "{}")
    for days, kept in ((29, "{}"), (31, None)):
        delete_old_rooms(store.database, time.time() + days * DAY)
        assert load_room(store.database, "BCDFG") == kept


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
    outcomes = save_together(store.writer, [guess(table, "4567") for table in tables])
    assert [outcome and outcome.latest.moves[-1].number for outcome in outcomes] == [
        None,
        "0123",
        None,
    ]
    stored = [store.record(table.record.id).moves[1:] for table in tables]
    assert [[move.number for move in moves] for moves in stored] == [["4567"], ["0123"], ["4567"]]
