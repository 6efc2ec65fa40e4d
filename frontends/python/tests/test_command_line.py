"""Replays against the real `grid-arcade`, which GRID_ARCADE names."""

import json
import os
import subprocess

import pytest

from grid_arcade import ArenaEnv, VersusEnv
from support import GAMES, SHORT, make, play

PROGRAM = os.environ.get("GRID_ARCADE", "")
pytestmark = pytest.mark.skipif(not PROGRAM, reason="set GRID_ARCADE to the program's path")


def verify(replay):
    command = [PROGRAM, "verify", "-", "--json"]
    return json.loads(subprocess.check_output(command, input=replay, text=True))


@pytest.mark.parametrize("game", GAMES)
def test_an_episode_verifies_midway_and_at_its_end(game):
    env = make(game, record=True, **SHORT[game])
    env.reset(seed=1)
    _, info = env.reset()
    env.step(info["action_mask"].argmin())
    assert verify(env.unwrapped.replay())["status"] == "playing"
    info = play(env, "random", 2000)[-1][4]
    verdict = verify(env.unwrapped.replay())
    assert (verdict["score"], verdict["status"]) == (
        info["score"],
        "won" if info["won"] else "lost",
    )
    assert verdict["assists"]["bot"]


@pytest.mark.parametrize("kind", [VersusEnv, ArenaEnv])
def test_a_match_verifies_with_its_winner(kind):
    env = kind(["agent", "hard"], record=True)
    env.reset(seed=1)
    while env.agents:
        env.step({"seat_0": env.bot_action("seat_0", "random")})
    verdict = verify(env.replay())
    assert (verdict["seats"], verdict["winner"]) == (2, 1)
