import pytest

from parlour import IllegalMove, dits
from parlour.dits.numbers import all_numbers
from parlour.dits.solver.book import perfect_mean
from parlour.table.record import Hint
from tests.support import dits_table, finish, landslide_table, play_until, settle


def test_nobody_can_answer_for_a_computers_seat():
    table = play_until(landslide_table(), lambda table: table.scene().phase == "bid")
    with pytest.raises(IllegalMove, match="not your turn"):
        table.answer(1, "0")


def test_hints_go_further_each_time_and_the_record_notes_them():
    table = settle(dits_table("passive"))
    table.answer(0, "0123")
    assert len({table.hint(0) for _ in range(9)}) == 3
    assert table.record.moves.count(Hint(0)) == 3


def test_a_hint_changes_no_draw_and_no_computers_move():
    hinted = settle(landslide_table())
    hinted.hint(0)
    assert finish(hinted).state.game == finish(landslide_table()).state.game


def test_a_seat_that_was_handed_over_can_be_reclaimed():
    table = settle(landslide_table(2, 0))
    seat = table.awaited[0].seat
    table.hand_over(seat)
    assert table.due
    table.reclaim(seat)
    assert table.awaited[0].seat == seat


def test_a_number_in_someones_head_cannot_be_handed_over():
    with pytest.raises(IllegalMove):
        dits_table("active", in_my_head=True).hand_over(0)


def test_unseeded_games_and_their_rematches_share_no_seed():
    first, second = dits_table("passive", seed=None), dits_table("passive", seed=None)
    tables = (first, second, first.rematch(), first.rematch())
    assert len({table.record.seed for table in tables}) == 4


def test_the_perfect_mean_in_the_statistics_is_what_the_expert_achieves():
    expert = dits.computer("expert", 0)
    total = sum(len(dits.solve(expert, number)) for number in all_numbers(3))
    assert total / 720 == perfect_mean(3, "anywhere")
