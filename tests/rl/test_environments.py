from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, render_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper, turn_based_aec_to_parallel

from parlour import BadInput, IllegalMove
from parlour.landslide.states import BATTLEGROUNDS
from parlour.rl import dits_env, landslide_env

MAKERS = [
    dits_env,
    partial(dits_env, 3, True),
    landslide_env,
    partial(landslide_env, 2, 1990),
    partial(landslide_env, 3, length="quick"),
]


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


def test_a_quick_game_shows_its_battlegrounds_and_the_one_held_for_last():
    env = landslide_env(2, length="quick")
    env.reset(seed=1)
    still_open, _, _, held = env.last()[0]["observation"][9:].reshape(4, 52)
    assert np.count_nonzero(still_open) == BATTLEGROUNDS
    assert held.sum() == 1 and still_open[held.argmax()]


def test_an_action_outside_the_mask_is_refused():
    env = landslide_env()
    env.reset(seed=1)
    with pytest.raises(IllegalMove):
        env.step(60)


def play_out(env):
    """How it ended for each agent: terminated, truncated and the reward."""
    endings = []
    for _ in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            endings.append((terminated, truncated, reward))
            assert not seen["action_mask"].any()
        env.step(None if terminated or truncated else int(seen["action_mask"].argmax()))
    return endings


@pytest.mark.parametrize("make", MAKERS)
def test_a_game_that_runs_out_of_cycles_is_truncated_with_no_reward(make):
    env = make(max_cycles=2)
    for seed in (1, 2):
        env.reset(seed=seed)
        assert play_out(env) == [(False, True, 0)] * env.max_num_agents


@pytest.mark.parametrize("make", MAKERS)
def test_a_wrapper_can_truncate_a_game(make):
    env = make()
    env.reset(seed=1)
    env.unwrapped.truncations = dict.fromkeys(env.agents, True)
    assert play_out(env) == [(False, True, 0)] * env.max_num_agents


def test_pettingzoos_wrapper_makes_an_illegal_action_lose():
    env = TerminateIllegalWrapper(landslide_env(2), illegal_reward=-1)
    env.reset(seed=1)
    env.last()
    env.step(60)
    assert sorted(reward for *_, reward in play_out(env)) == [-1, 0]


@pytest.mark.parametrize("make", MAKERS)
def test_the_parallel_form_passes_pettingzoos_test(make, capsys):
    parallel_api_test(turn_based_aec_to_parallel(make()), num_cycles=400)
    assert "Passed Parallel API test" in capsys.readouterr().out


@pytest.mark.parametrize("make", MAKERS)
def test_ansi_returns_the_text_that_human_prints_after_each_step(make, capsys):
    render_test(make)
    shown, printed = make(render_mode="ansi"), make(render_mode="human")
    for env in (shown, printed):
        env.reset(seed=1)
        play_out(env)
    assert shown.render().endswith(("wins.", "A draw."))
    assert capsys.readouterr().out.endswith(f"{shown.render()}\n\n")


@pytest.mark.parametrize("options", [{"render_mode": "rgb_array"}, {"max_cycles": 0}])
def test_an_option_that_an_environment_lacks_is_refused(options):
    with pytest.raises(BadInput):
        dits_env(**options)
