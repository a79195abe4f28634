import numpy as np
import pytest

from parlour.landslide.expert.networks import NETWORKS, Network, brain_for, load, weights_file
from parlour.landslide.expert.rivals import OUTPUTS
from tests.landslide.expert.support import positions
from tools.landslide import exploit, flexible, train
from tools.landslide.exploiter import Exploiter
from tools.landslide.held_out import HELD_OUT
from tools.landslide.learning import Lesson, bid_loss, fresh_network, gradient, winner_loss
from tools.landslide.lessons import bid_lesson, winner_lesson
from tools.landslide.population import KINDS, Field
from tools.landslide.selfplay import deal, play


@pytest.mark.parametrize(("loss", "outputs"), [(winner_loss, 1), (bid_loss, OUTPUTS)])
def test_gradients_match_finite_differences(loss, outputs):
    rng = np.random.default_rng(1)
    field = Field.plain(np.full((3, 2), KINDS.index("decent")))
    played = play(brain_for(3), deal(3, 2, rng), field, rng)
    lesson = winner_lesson(played, None, 1, True) if outputs == 1 else bid_lesson(played, 1, rng)
    lesson = Lesson(lesson.moving.astype(float), lesson.fixed.astype(float), lesson.answers)
    network = Network(*(layer.astype(float) for layer in fresh_network(lesson, 8, outputs, rng)))
    before, slopes = gradient(network, loss, lesson)
    seats_averaged = 1 if outputs == 1 else 3
    for layer, slope in zip(network, slopes, strict=True):
        nudge = rng.normal(0, 1e-7, layer.shape)
        layer += nudge
        change = gradient(network, loss, lesson)[0] - before
        layer -= nudge
        assert change * seats_averaged == pytest.approx((slope * nudge).sum(), rel=0.05)


def test_a_short_course_writes_weights_of_the_shape_that_ships(tmp_path):
    course = train.Course(2, {2: 6}, {2: 3}, 0.1, steps=dict.fromkeys(NETWORKS, 3), memory=2)
    train.train(course, seed=1, folder=tmp_path)
    trained, shipped = load(weights_file(2, tmp_path)), brain_for(2)
    for new, old in zip(trained, shipped, strict=True):
        assert [np.shape(layer) for layer in new] == [np.shape(layer) for layer in old]
        assert all(np.isfinite(layer).all() for layer in new)


def test_tuning_gives_a_bidder_of_twenty_weights_or_more(monkeypatch):
    monkeypatch.setitem(exploit.BUDGETS, 3, (1, 2))
    tuned = exploit.tune(brain_for(3), 3, np.random.default_rng(1))
    assert len(tuned["weights"]) == flexible.WEIGHTS >= 20
    assert np.isfinite(tuned["weights"]).all()


def test_held_out_bidders_are_not_in_training_and_play_legally():
    assert not set(HELD_OUT) & set(KINDS)
    strangers = [bidder(1) for bidder in HELD_OUT.values()]
    assert positions(strangers[:4])[-1].over
    assert positions([*strangers[4:], Exploiter(1)])[-1].over
