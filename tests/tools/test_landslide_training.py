import numpy as np
import pytest

from parlour.landslide.expert.auctions import logistic
from parlour.landslide.expert.networks import DeepNetwork, Network, brain_for, load, weights_file
from parlour.landslide.expert.rivals import OUTPUTS
from tests.landslide.expert.support import positions
from tools.landslide import exploit, flexible, scouting, train
from tools.landslide.exploiter import Exploiter
from tools.landslide.held_out import HELD_OUT
from tools.landslide.learners import Learner, SharpLearner
from tools.landslide.learning import (
    Lesson,
    bid_loss,
    chance_loss,
    deep_gradient,
    fresh_deep_network,
    fresh_network,
    gradient,
    winner_loss,
)
from tools.landslide.lessons import bid_lesson, winner_lesson
from tools.landslide.population import KINDS, Field
from tools.landslide.selfplay import deal, play


@pytest.mark.parametrize(
    ("loss", "outputs", "seats"),
    [(winner_loss, 1, 3), (bid_loss, OUTPUTS, 3), (bid_loss, OUTPUTS, 2)],
)
def test_gradients_match_finite_differences(loss, outputs, seats):
    rng = np.random.default_rng(1)
    field = Field.plain(np.full((seats, 2), KINDS.index("decent")))
    played = play(brain_for(seats), deal(seats, 2, rng), field, rng)
    lesson = winner_lesson(played, None, 1, True) if outputs == 1 else bid_lesson(played, 1, rng)
    lesson = Lesson(lesson.moving.astype(float), lesson.fixed.astype(float), lesson.answers)
    network = Network(*(layer.astype(float) for layer in fresh_network(lesson, 8, outputs, rng)))
    before, slopes = gradient(network, loss, lesson)
    seats_averaged = 1 if outputs == 1 else seats
    for layer, slope in zip(network, slopes, strict=True):
        nudge = rng.normal(0, 1e-7, layer.shape)
        layer += nudge
        change = gradient(network, loss, lesson)[0] - before
        layer -= nudge
        assert change * seats_averaged == pytest.approx((slope * nudge).sum(), rel=0.05)


def test_the_deep_networks_gradient_matches_finite_differences():
    rng = np.random.default_rng(1)
    moving, fixed, blend = (rng.normal(size=(1, 40, inputs)) for inputs in (5, 3, 2))
    lesson = Lesson(moving, fixed, (blend, *rng.random((2, 1, 40))))
    network = DeepNetwork(*(layer.astype(float) for layer in fresh_deep_network(5, 3, 8, 2, rng)))
    before, slopes = deep_gradient(network, chance_loss, lesson)
    for layer, slope in zip(network, slopes, strict=True):
        nudge = rng.normal(0, 1e-7, layer.shape)
        layer += nudge
        change = deep_gradient(network, chance_loss, lesson)[0] - before
        layer -= nudge
        assert change == pytest.approx((slope * nudge).sum(), rel=0.01)


def test_the_sharp_learner_fits_overlapping_inputs_far_closer_than_plain_adam():
    rng = np.random.default_rng(1)
    apart = rng.normal(size=(1, 2000, 6))
    moving = (apart[..., :1] + apart / 10).astype(np.float32)
    target = logistic(2 * (moving[..., 1] - moving[..., 2]))
    lesson = Lesson(moving, moving[..., :1], (1 + 0 * moving[..., :1], target, 1 + 0 * target))
    losses = []
    for kind in Learner, SharpLearner:
        learner = kind(fresh_deep_network(6, 1, 8, 1, np.random.default_rng(1)), chance_loss)
        learner.study([lesson], 800, 5e-3, rng)
        losses.append(learner.study([lesson], 10, 0, rng))
    assert losses[1] < losses[0] / 3


@pytest.fixture
def short_courses(monkeypatch):
    for name, seats in ("DUEL", 2), ("CROWD", 3):
        course = getattr(train, name)
        few = {
            "games": {seats: 6},
            "challenges": {seats: 3},
            "steps": dict.fromkeys(course.steps, 3),
        }
        monkeypatch.setattr(train, name, course._replace(**few))
    monkeypatch.setitem(exploit.BUDGETS, 3, (1, 2))
    monkeypatch.setattr(exploit, "DUEL_AUDITION", 2)
    for name, few in ("FITTING_ROUNDS", 1), ("CLIMBS", 1), ("GENERATIONS", 1), ("GAMES", 4):
        monkeypatch.setattr(scouting, name, few)
    monkeypatch.setattr(exploit, "NOISES", (0.015,))
    for name in "OPENING", "CLOSING", "FINISHING":
        season = getattr(train, name)
        few = {"games": 8, "veterans": min(season.veterans, 4), "steps": 3}
        monkeypatch.setattr(train, name, season._replace(**few))


@pytest.mark.usefixtures("short_courses")
@pytest.mark.parametrize(("seats", "trainer"), [(2, train.train_duel), (3, train.train_crowd)])
def test_a_short_course_writes_weights_of_the_shape_that_ships(tmp_path, seats, trainer):
    trainer(np.random.default_rng(1), tmp_path, rounds=2)
    trained, shipped = load(weights_file(seats, tmp_path)), brain_for(seats)
    for new, old in zip(trained, shipped, strict=True):
        assert [np.shape(layer) for layer in new] == [np.shape(layer) for layer in old]
        assert all(np.isfinite(layer).all() for layer in new)


@pytest.mark.usefixtures("short_courses")
@pytest.mark.parametrize("seats", [2, 3])
def test_tuning_gives_a_bidder_of_twenty_weights_or_more(seats):
    tuned = exploit.tune(brain_for(seats), seats, np.random.default_rng(1))
    assert len(tuned["weights"]) == flexible.WEIGHTS >= 20
    assert np.isfinite(tuned["weights"]).all()


def test_held_out_bidders_are_not_in_training_and_play_legally():
    assert not set(HELD_OUT) & set(KINDS)
    strangers = [bidder(1) for bidder in HELD_OUT.values()]
    assert positions(strangers[:4])[-1].over
    assert positions([*strangers[4:], Exploiter(1)])[-1].over
