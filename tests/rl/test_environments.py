from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from parlour import IllegalMove
from parlour.rl import dits_env, landslide_env

MAKERS = [dits_env, partial(dits_env, 3, True), landslide_env, partial(landslide_env, 2, 1990)]


@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice against masks in a dictionary
@pytest.mark.parametrize("make", MAKERS)
def test_the_environments_pass_pettingzoos_api_test(make, capsys):
    api_test(make(), num_cycles=300)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize("make", MAKERS)
def test_the_environments_pass_pettingzoos_seed_test(make):
    assert seed_test(make, num_cycles=100) is None


def test_an_agent_sees_nothing_of_a_sealed_bid():
    seen = []
    for bid in (52, 140):
        env = landslide_env(3)
        env.reset(seed=1)
        env.step(int(env.last()[0]["action_mask"].argmax()))
        env.step(bid)
        seen.append(env.last()[0]["observation"])
    assert np.array_equal(*seen)


def test_an_action_outside_the_mask_is_refused():
    env = landslide_env()
    env.reset(seed=1)
    with pytest.raises(IllegalMove):
        env.step(60)
