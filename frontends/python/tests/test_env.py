import copy
import json
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from support import GAMES, SHORT, assert_same, make, play

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_gymnasium_accepts_it(game):
    check_env(make(game).unwrapped)


@every_game
def test_an_episode_keeps_to_its_spaces_and_rewards_add_up_to_the_score(game):
    env = make(game, **SHORT[game])
    env.reset(seed=1)
    results = play(env, "best", 30) if game == "Snake" else []
    results += play(env, "random", 2000)
    for observation, _, terminated, truncated, info in results:
        assert observation in env.observation_space
        assert info["action_mask"].shape == (env.action_space.n,)
        assert info["action_mask"].any() != terminated
        assert not truncated
        assert not info["illegal"]
    assert terminated
    assert sum(reward for _, reward, *_ in results) == info["score"] > 0


@every_game
def test_the_mask_marks_exactly_the_actions_that_are_legal(game):
    env = make(game).unwrapped
    env.reset(seed=2)
    mask = play(env, "random", 3)[-1][4]["action_mask"]
    assert_same(env.action_masks(), mask.astype(bool))
    assert [not copy.copy(env).step(action)[4]["illegal"] for action in range(len(mask))] == list(
        mask
    )


def test_an_illegal_move_lets_the_snake_go_straight_on():
    env = make("Snake", grid="..>..#\n######", render_mode="ansi")
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    assert env.step(3)[4]["illegal"]
    assert not twin.step(1)[4]["illegal"]
    assert env.render() == twin.render()
    assert env.render().index(">") == 3


def test_an_illegal_swap_costs_time_and_no_move():
    env = make("Match3", record=True)
    before, info = env.reset(seed=1)
    after, reward, *_ = env.step(info["action_mask"].argmin())
    assert_same((after, reward), (before, 0.0))
    replay = json.loads(env.unwrapped.replay())
    assert (replay["actions"], replay["ticks"]) == ([], 90)


def test_the_rules_terminate_and_the_step_limit_truncates():
    for options, ending in [
        ({"moves": 3}, (True, False)),
        ({"max_episode_steps": 3}, (False, True)),
    ]:
        env = make("Match3", **options)
        env.reset(seed=1)
        assert [result[2:4] for result in play(env, "random", 9)] == [(False, False)] * 2 + [ending]


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (4, ValueError, "action 4 is out of range; use 0 to 3"),
        (-1, ValueError, "out of range"),
        (2**70, ValueError, "out of range"),
        (1.0, TypeError, "one integer"),
        (True, TypeError, "one integer"),
        ("1", TypeError, "one integer"),
        (None, TypeError, "one integer"),
        (np.array([1]), TypeError, "one integer"),
        (np.array(1.0), TypeError, "one integer"),
    ],
)
def test_a_bad_action_raises_and_changes_nothing(action, error, words):
    env = make("Snake").unwrapped
    env.reset(seed=1)
    before = pickle.dumps(env)
    with pytest.raises(error, match=words):
        env.step(action)
    assert pickle.dumps(env) == before


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "1"])
def test_a_bad_seed_raises_and_changes_nothing(seed):
    env = make("Snake").unwrapped
    env.reset(seed=2**64 - 1)
    before = pickle.dumps(env)
    with pytest.raises((ValueError, TypeError), match="seed"):
        env.reset(seed=seed)
    assert pickle.dumps(env) == before


def test_a_step_needs_an_episode():
    env = make("Snake", **SHORT["Snake"]).unwrapped
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    play(env, "random", 1000)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_later_episodes_follow_from_the_seed_and_unseeded_ones_differ():
    def deals(seed):
        env = make("Match3")
        return [
            env.reset(seed=seed if first else None)[0].tobytes() for first in (True, False, False)
        ]

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2), *deals(None), *deals(None)}) == 12


@every_game
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_has_the_same_future_and_a_life_of_its_own(game, clone):
    env = make(game, record=True).unwrapped
    env.reset(seed=3)
    play(env, "random", 4)
    env.step(env.action_masks().argmin())
    twin = clone(env)
    ahead = [*play(twin, "random", 20), twin.replay(), twin.reset()]
    assert_same([*play(env, "random", 20), env.replay(), env.reset()], ahead)


@every_game
def test_a_pickle_holds_every_action_of_a_long_episode(game):
    env = make(game, **({"size": (16, 9)} if game == "Onet" else {})).unwrapped
    env.reset(seed=1)
    actions = []
    for _ in range(70 if game in ("Snake", "BlocksKeys") else 9):
        actions.append(env.bot_action())
        env.step(actions[-1])
    assert env._game.__getstate__()[1] == actions


def test_a_pickle_that_plays_out_differently_is_refused():
    env = make("Snake").unwrapped
    env.reset(seed=1)
    seed, _, checksum = env._game.__getstate__()
    with pytest.raises(ValueError, match="damaged"):
        env._game.__setstate__((seed, [0], checksum))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("Onet", {}),
        ("Blocks", {"level": 1}),
        ("Blocks", {"mode": "sprint-20"}),
        ("BlocksKeys", {"level": 1}),
        ("BlocksKeys", {"mode": "sprint-20"}),
        ("Match3", {"level": 1}),
        ("Snake", {"size": (6, 6)}),
    ],
)
def test_the_teacher_wins_however_often_it_is_asked(game, options):
    env = make(game, **options).unwrapped
    env.reset(seed=1)
    terminated = False
    while not terminated:
        action = env.bot_action()
        assert env.bot_action() == action
        _, _, terminated, _, info = env.step(action)
        assert not info["illegal"]
    assert info["won"]


def test_an_unknown_bot_is_refused_with_the_choices():
    env = make("Snake").unwrapped
    env.reset()
    with pytest.raises(ValueError, match="best"):
        env.bot_action("bets")


def test_a_replay_holds_the_episode_and_needs_recording():
    env = make("Match3", record=True)
    env.reset(seed=2**63)
    score = play(env, "random", 5)[-1][4]["score"]
    replay = json.loads(env.unwrapped.replay())
    assert (replay["game"], replay["seed"], replay["score"]) == ("match3", str(2**63), str(score))
    assert len(replay["actions"]) == 5

    env = make("Match3")
    env.reset()
    with pytest.raises(ValueError, match="record=True"):
        env.unwrapped.replay()


def test_the_layout_names_the_parts_of_one_observation_or_many():
    env = make("Snake", grid="..>.\n####")
    observation, _ = env.reset(seed=1)
    layout = env.unwrapped.layout
    assert layout.split(observation)["cells"].tolist() == [[6, 6, 4, 2], [1, 1, 1, 1]]
    assert layout.split(np.stack([observation] * 3))["facing"].tolist() == [[0, 1, 0, 0]] * 3
    features = layout.features(observation, "cells", "points_to_go")
    assert features.dtype == np.float32
    assert features[:-1].reshape(8, -1).argmax(1).tolist() == [6, 6, 4, 2, 1, 1, 1, 1]
    assert features[-1] == 1
    assert layout.features(np.stack([observation])[:0], "facing").shape == (0, 4)
    with pytest.raises(ValueError, match="no part 'head'; use one of: cells, facing"):
        layout.features(observation, "head")
