import copy
import pickle
import sys
import threading

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from grid_arcade import GameVectorEnv
from support import GAMES, SHORT, assert_same, make_vec

LIMITS = {"Onet": 8, "Blocks": 18, "BlocksKeys": 30, "Match3": 8, "Snake": 8}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("autoreset", "threads"), list(zip(AutoresetMode, [3, 1, 2], strict=True)))
def test_it_plays_as_single_environments_do(game, autoreset, threads):
    options = {"max_episode_steps": LIMITS[game], **SHORT[game]}
    native = make_vec(game, 5, autoreset_mode=autoreset, threads=threads, **options)
    singles = make_vec(
        game, 5, vectorization_mode="sync", vector_kwargs={"autoreset_mode": autoreset}, **options
    )
    assert isinstance(native, GameVectorEnv)
    assert native.observation_space == singles.observation_space
    assert native.action_space == singles.action_space
    assert_same(native.reset(seed=7), singles.reset(seed=7))

    native.action_space.seed(1)
    endings = np.zeros(2, int)
    for turn in range(80):
        actions = native.action_space.sample() if turn % 9 == 8 else native.bot_actions("random")
        result = native.step(actions)
        assert_same(result, singles.step(actions))
        endings += np.sum(result[2:4], axis=1)
        ended = result[2] | result[3]
        if autoreset is AutoresetMode.DISABLED and ended.any():
            observations, _ = native.reset(options={"reset_mask": ended})
            assert_same(observations, singles.reset(options={"reset_mask": ended})[0])
    assert endings.all(), "episodes must both terminate and be truncated"


@pytest.mark.parametrize("threads", [2, 7, 200])
def test_the_number_of_threads_changes_nothing(threads):
    def results(threads):
        games = make_vec("Snake", 101, threads=threads, **SHORT["Snake"])
        games.reset(seed=1)
        return [games.step(games.bot_actions(bot)) for bot in ["best", "random"] * 10]

    assert_same(results(threads), results(1))


def test_other_python_threads_run_during_a_step():
    games, actions = make_vec("Blocks", 512), np.zeros(512, np.int64)
    games.reset(seed=1)
    go, has_run = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and has_run.set())
    other.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Now the GIL changes hands only where it is released.
    try:
        go.set()
        # NumPy releases it too, so only the native call may be made.
        steps = (games._batch.step(actions, True, games._outputs) for _ in range(500))
        assert any(has_run.is_set() for _ in steps)
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_what_was_returned_is_overwritten_only_on_request():
    games = make_vec("Match3", 4)
    returned = [games.reset(seed=1), games.step(games.bot_actions("random"))]
    kept = copy.deepcopy(returned)
    for _ in range(3):
        games.step(games.bot_actions("random"))
    assert_same(returned, kept)

    games = make_vec("Match3", 4, copy=False)
    first, _ = games.reset(seed=1)
    assert_same(games.step(games.bot_actions("random")), kept[1])
    assert_same(first, kept[1][0])


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([0, 1, 4], ValueError, "action 4 of environment 2 is out of range; actions are 0 to 3"),
        ([0, -1, 0], ValueError, "action -1 of environment 1"),
        ([0, 1, 2**32], ValueError, "out of range"),
        ([0, 1], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[0], [1], [2]], ValueError, "shape"),
        (1, ValueError, "shape"),
        ([0.0, 1.0, 2.0], TypeError, "integers, not float64"),
        ([True, False, True], TypeError, "integers, not bool"),
    ],
)
def test_bad_actions_raise_and_change_nothing(actions, error, words):
    games = make_vec("Snake", 3, copy=False)
    games.reset(seed=1)
    before = pickle.dumps(games)
    with pytest.raises(error, match=words):
        games.step(actions)
    assert pickle.dumps(games) == before


@pytest.mark.parametrize(
    "arguments",
    [
        {"seed": [1, 2]},
        {"seed": [1, 2, -3]},
        {"seed": 1.5},
        {"seed": 5, "options": {"reset_mask": [True]}},
        {"options": {"reset_mask": [0, 1, 2]}},
    ],
)
def test_a_bad_reset_raises_and_changes_nothing(arguments):
    games = make_vec("Snake", 3)
    games.reset(seed=1)
    before = pickle.dumps(games)
    with pytest.raises((ValueError, TypeError)):
        games.reset(**arguments)
    assert pickle.dumps(games) == before


def test_any_array_of_integers_will_do():
    games = make_vec("Snake", 3)
    games.reset(seed=1)
    expected = copy.copy(games).step([0, 1, 2])
    strided, unaligned = np.array([0, 9, 1, 9, 2])[::2], np.zeros(25, np.uint8)[1:].view(np.int64)
    unaligned[:] = [0, 1, 2]
    for actions in [np.arange(3, dtype=np.uint8), np.arange(3, dtype=">i4"), strided, unaligned]:
        assert_same(copy.copy(games).step(actions), expected)


def test_without_autoreset_an_ended_episode_must_be_reset():
    games = make_vec("Snake", 2, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(ResetNeeded):
        games.step([0, 0])
    games.reset()
    games.step([0, 0])
    games.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ResetNeeded, match="environment 1"):
        games.step([0, 0])


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_has_the_same_future(clone):
    def play(games):
        return [games.step(games.bot_actions("random")) for _ in range(25)]

    games = make_vec("Snake", 9, threads=2, max_episode_steps=10, **SHORT["Snake"])
    games.reset(seed=1)
    play(games)
    ahead = play(clone(games))
    assert_same(play(games), ahead)


def test_a_reset_within_the_step_hands_over_the_replay():
    options = {"record": True, "moves": 1}
    later, at_once = (
        make_vec("Match3", 2, autoreset_mode=m, **options) for m in ["NextStep", "SameStep"]
    )
    later.reset(seed=1)
    at_once.reset(seed=1)
    actions = later.bot_actions("random")
    later.step(actions)
    assert list(at_once.step(actions)[4]["final_info"]["replay"]) == [
        later.replay(0),
        later.replay(1),
    ]


def test_gymnasiums_statistics_agree_with_the_score():
    games = RecordEpisodeStatistics(make_vec("Match3", 4, moves=2))
    games.reset(seed=1)
    for _ in range(5):
        *_, info = games.step(games.unwrapped.bot_actions("random"))
    assert info["episode"]["r"].tolist() == info["score"].tolist()
    assert info["episode"]["l"].tolist() == [2] * 4
