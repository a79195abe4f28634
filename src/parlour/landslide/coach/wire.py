"""The review's sentences, as the room protocol gives them."""

from parlour.core.players import Names
from parlour.core.spec import Json
from parlour.landslide.coach import wording
from parlour.landslide.coach.findings import Review


def review_words(review: Review, names: Names) -> Json:
    seats = range(len(names))
    return {
        "turning_points": wording.turning_points(review, names),
        "journeys": [wording.journey(review, seat, names) for seat in seats],
        "bids_heading": wording.BIDS_HEADING,
        "bids": [wording.verdict(review, seat, names) for seat in seats],
        "luck_note": wording.LUCK_NOTE,
        "bids_note": wording.BIDS_NOTE,
    }
