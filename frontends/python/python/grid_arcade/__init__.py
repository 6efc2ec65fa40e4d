"""Grid Arcade's games as Gymnasium and PettingZoo environments. Importing it registers them."""

import importlib.metadata

import gymnasium

from .env import GameEnv
from .layout import Layout, Part
from .matches import ArenaEnv, MatchEnv, VersusEnv
from .vector import GameVectorEnv

__all__ = ["ArenaEnv", "GameEnv", "GameVectorEnv", "Layout", "MatchEnv", "Part", "VersusEnv"]
__version__ = importlib.metadata.version("grid-arcade")

# A policy that goes round in circles must not play for ever. `best` ends each mode that has an end
# within these limits.
_STEP_LIMITS = {
    "Onet": 2_000,
    "Blocks": 10_000,
    "BlocksKeys": 100_000,
    "Match3": 1_000,
    "Snake": 200_000,
}

for _game, _limit in _STEP_LIMITS.items():
    gymnasium.register(
        f"GridArcade/{_game}-v0",
        entry_point="grid_arcade:GameEnv",
        vector_entry_point="grid_arcade:GameVectorEnv",
        max_episode_steps=_limit,
        kwargs={"game": _game},
    )
