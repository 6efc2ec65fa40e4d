"""Rates the first levels of Sushi Match on a Ray cluster: how often does each bot win?

It needs `pip install ray`, and this package on every node. With RAY_ADDRESS set it joins that
cluster; otherwise it starts one on this machine, which listens on loopback only.
"""

import os

if "RAY_ADDRESS" not in os.environ:
    # Despite its name, this is what keeps Ray off the network on Linux too. It is read on import.
    os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")

import gymnasium
import numpy as np
import ray

import grid_arcade  # noqa: F401 - It registers the environments.

LEVELS, BOTS, GAMES = range(1, 7), ("random", "best"), 64


@ray.remote
def win_rate(games: gymnasium.vector.VectorEnv, bot: str) -> float:
    """The environments arrive pickled, so a node needs no level file."""
    games.reset(seed=1)
    is_playing, wins = np.ones(games.num_envs, np.bool_), 0
    while is_playing.any():
        _, _, terminated, truncated, info = games.step(games.bot_actions(bot))
        wins += np.sum(is_playing & info["won"])
        is_playing &= ~(terminated | truncated)
    return wins / games.num_envs


def main() -> None:
    ray.init(include_dashboard=False)
    tasks = {}
    for level in LEVELS:
        games = gymnasium.make_vec("GridArcade/Match3-v0", GAMES, level=level)
        tasks[level] = [win_rate.remote(games, bot) for bot in BOTS]
    print(f"On {len(ray.nodes())} node(s):")
    for level, rates in tasks.items():
        results = (f"{bot} {rate:4.0%}" for bot, rate in zip(BOTS, ray.get(rates), strict=True))
        print(f"level {level}:", *results, sep="   ")


if __name__ == "__main__":
    main()
