import pytest

from parlour import BadInput
from parlour.landslide.parsing import read_bid, read_state
from parlour.landslide.states import states

NORTHEAST = tuple(s for s in states(2020) if s.region == "Northeast" and s.code != "MA")


@pytest.mark.parametrize(
    "typed", ["1500", "1,500", "1 500", "1\u202f500", "1.5k", "1,5K", " １５００ ", "all", "01500"]
)
def test_a_bid_reads_the_same_however_it_is_typed(typed):
    assert read_bid(typed, 1_500) == 1_500


@pytest.mark.parametrize("typed", ["1.500", "1,5", "15,00", "0,500"])
def test_an_ambiguous_bid_is_called_so(typed):
    with pytest.raises(BadInput, match="ambiguous"):
        read_bid(typed, 9_000)


@pytest.mark.parametrize("typed", ["", "-7", "9001", "7.5", "7.7777k", "7" * 9_999, "7e3", "k"])
def test_a_bad_bid_is_refused_with_the_range_and_never_repeated(typed):
    with pytest.raises(BadInput, match=r"^A bid is a whole number from 0 to 9,000\.$"):
        read_bid(typed, 9_000)


@pytest.mark.parametrize("typed", ["ny", "NY", "N.Y.", "new york", " New  Y", "n york", "1", ""])
def test_a_state_is_its_code_name_prefix_or_number_and_by_default_the_largest(typed):
    assert read_state(typed, NORTHEAST, 2020).code == "NY"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("new", "New York, New Jersey or New Hampshire"),
        ("ne", "New York, New Jersey or New Hampshire"),
        ("ma", "Massachusetts is already won"),
        ("texas", "Texas is in the South"),
        ("9", "1 to 8"),
        ("atlantis", "No open state"),
        (".", "No open state"),
    ],
)
def test_a_state_that_is_unclear_or_not_on_offer_is_refused_with_the_reason(typed, reason):
    with pytest.raises(BadInput, match=reason):
        read_state(typed, NORTHEAST, 2020)
