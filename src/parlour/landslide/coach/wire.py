"""The review's sentences, as the room protocol gives them."""

from parlour.core.players import Names
from parlour.core.spec import Json
from parlour.landslide.coach import wording
from parlour.landslide.coach.findings import Review


def review_words(review: Review, names: Names) -> Json:
    moments = [wording.turning_point(point, names) for point in review.turning_points]
    return {
        "turning_points": moments or [wording.NO_TURNING_POINTS],
        "bids": [wording.verdict(seat) for seat in review.seats],
        "luck_note": wording.LUCK_NOTE,
        "bids_note": wording.BIDS_NOTE,
    }
