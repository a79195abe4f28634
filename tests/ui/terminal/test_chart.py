from random import Random

import pytest

from parlour.ui.terminal.chart import Chart


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_every_line_shows_its_initial_even_where_lines_run_together(seats):
    rng, initials = Random(seats), "ABCDEF"[:seats]
    for _ in range(20):
        points = [[rng.choice([0, 0, 0.1])] * seats for _ in range(30)]
        marks = Chart(points, initials, 1.0, str, ("", "")).marks(rows=8, columns=40)
        assert set(zip(initials, range(seats), strict=True)) <= set(marks.values())
