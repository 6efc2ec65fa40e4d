import copy
import json
import pickle

import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import parallel_api_test, parallel_seed_test

from grid_arcade import ArenaEnv, VersusEnv
from support import assert_same

both = pytest.mark.parametrize("kind", [VersusEnv, ArenaEnv])


def play(env, bots, steps=10_000):
    results = []
    while env.agents and len(results) < steps:
        results.append(
            env.step({agent: env.bot_action(agent, bots[agent]) for agent in env.agents})
        )
    return results


@both
@pytest.mark.parametrize("seats", [2, 4, ["easy", "agent", "agent"]])
def test_pettingzoo_accepts_it(kind, seats):
    parallel_api_test(kind(seats))
    parallel_seed_test(lambda: kind(seats))


@both
def test_the_teacher_beats_random_play_and_only_the_end_is_rewarded(kind):
    env = kind()
    env.reset(seed=1)
    *before, (_, rewards, terminated, truncated, infos) = play(
        env, {"seat_0": "random", "seat_1": "best"}
    )
    for observations, early_rewards, _, _, early_infos in before:
        assert early_rewards == {"seat_0": 0, "seat_1": 0}
        assert all(seen in env.observation_space(agent) for agent, seen in observations.items())
        assert not any(info["illegal"] for info in early_infos.values())
    assert rewards == {"seat_0": -1, "seat_1": 1}
    assert all(terminated.values())
    assert not any(truncated.values())
    assert [info["won"] for info in infos.values()] == [False, True]
    with pytest.raises(ResetNeeded):
        env.step({})


@both
def test_a_built_in_opponent_beats_random_play(kind):
    env = kind(["hard", "agent"], record=True)
    env.reset(seed=1)
    assert play(env, {"seat_1": "random"})[-1][1] == {"seat_1": -1}
    replay = json.loads(env.replay())
    assert replay["status"] == "won"
    assert {seat for _, (seat, _) in replay["actions"]} == {0, 1}


def test_equal_play_draws():
    env = VersusEnv()
    env.reset(seed=1)
    while env.agents:
        _, rewards, terminated, *_ = env.step(
            dict.fromkeys(env.agents, env.bot_action("seat_0", "random"))
        )
    assert (rewards, terminated) == ({"seat_0": 0, "seat_1": 0}, {"seat_0": True, "seat_1": True})


@both
def test_the_step_limit_truncates_and_illegal_actions_are_reported(kind):
    env = kind(max_episode_steps=1)
    env.reset(seed=1)
    masks = env.action_masks()
    _, _, terminated, truncated, infos = env.step(
        {"seat_0": masks["seat_0"].argmin(), "seat_1": masks["seat_1"].argmax()}
    )
    assert [info["illegal"] for info in infos.values()] == [True, False]
    assert (any(terminated.values()), all(truncated.values()), env.agents) == (False, True, [])


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ({"seat_0": 0, "seat_1": 4}, ValueError, "seat_1's action 4 is out of range"),
        ({"seat_0": 0, "seat_1": 0.5}, TypeError, "one integer"),
        ({"seat_0": 0}, ValueError, "no action for seat_1"),
        ({"seat_0": 0, "seat_1": 0, "seat_2": 0}, ValueError, "no agent 'seat_2'"),
        ([0, 0], TypeError, "dict"),
    ],
)
def test_bad_actions_raise_and_change_nothing(actions, error, words):
    env = ArenaEnv()
    env.reset(seed=1)
    before = pickle.dumps(env)
    with pytest.raises(error, match=words):
        env.step(actions)
    assert pickle.dumps(env) == before


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        (VersusEnv, {"seats": 5}, "2 to 4 seats"),
        (ArenaEnv, {"seats": 1}, "2 to 6 seats"),
        (ArenaEnv, {"seats": ["agent", "hrad"]}, "hard"),
        (ArenaEnv, {"seats": ["easy", "hard"]}, "must be 'agent'"),
        (ArenaEnv, {"map": "moon"}, "lawn"),
        (VersusEnv, {"level": 1}, "no levels"),
    ],
)
def test_a_bad_setup_is_refused_with_the_cause(kind, options, words):
    with pytest.raises(ValueError, match=words):
        kind(**options)


@both
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_has_the_same_future_bots_included(kind, clone):
    env, bots = kind(["agent", "normal"], record=True), {"seat_0": "random"}
    env.reset(seed=2)
    play(env, bots, 4)
    twin = clone(env)
    ahead = [*play(twin, bots, 20), twin.replay(), twin.reset()]
    assert_same([*play(env, bots, 20), env.replay(), env.reset()], ahead)
