"""What the tests share."""

import gymnasium
import numpy as np

import grid_arcade  # noqa: F401

GAMES = ["Onet", "Blocks", "BlocksKeys", "Match3", "Snake"]

# Settings under which random play ends an episode within some tens of steps.
SHORT = {
    "Onet": {"size": (4, 4), "kinds": 4},
    "Blocks": {"mode": "marathon"},
    "BlocksKeys": {"mode": "marathon", "size": (8, 8)},
    "Match3": {"moves": 7},
    "Snake": {"size": (6, 6)},
}


def make(game, **options):
    return gymnasium.make(f"GridArcade/{game}-v0", **options)


def make_vec(game, count, **options):
    return gymnasium.make_vec(f"GridArcade/{game}-v0", count, **options)


def play(env, bot, steps):
    """Lets a bot play on, to the end at most, and returns what each step gave."""
    results = []
    while len(results) < steps and not (results and any(results[-1][2:4])):
        results.append(env.step(env.unwrapped.bot_action(bot)))
    return results


def assert_same(found, expected):
    """Compares what steps and resets return, types of arrays included."""
    if isinstance(expected, dict):
        assert found.keys() == expected.keys()
        for key in expected:
            assert_same(found[key], expected[key])
    elif isinstance(expected, tuple | list) or getattr(expected, "dtype", None) == np.object_:
        for one, other in zip(found, expected, strict=True):
            assert_same(one, other)
    else:
        np.testing.assert_array_equal(found, expected, strict=True)
