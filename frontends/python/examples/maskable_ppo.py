"""Trains a stock learner with masks on Snake, and scores it beside the built-in bots.

It needs `pip install sb3-contrib`.
"""

from collections.abc import Callable

import gymnasium
import numpy as np
import torch
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import grid_arcade  # noqa: F401 - It registers the environments.

STEPS, GAMES = 600_000, 200


def make_env() -> gymnasium.Env:
    """Snake, seen through the twelve flags that say what is near and where the food is."""
    env = gymnasium.make("GridArcade/Snake-v0", size=(12, 12), max_episode_steps=5000)
    layout = env.unwrapped.layout
    flags = gymnasium.spaces.Box(0, 1, (12,))
    return TransformObservation(env, lambda o: layout.features(o, "facing", "safe", "food"), flags)


def report(name: str, env: gymnasium.Env, choose: Callable[[np.ndarray], int]) -> None:
    scores = []
    for seed in range(1000, 1000 + GAMES):
        (observation, info), is_over = env.reset(seed=seed), False
        while not is_over:
            observation, _, terminated, truncated, info = env.step(choose(observation))
            is_over = terminated or truncated
        scores.append(info["score"])
    print(f"{name:12} {np.mean(scores):6.1f} ± {np.std(scores) / GAMES**0.5:.1f}")


def main() -> None:
    torch.set_num_threads(1)  # The network is too small to share out.
    envs = make_vec_env(make_env, n_envs=32, seed=1)
    model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=512, seed=1, device="cpu")
    model.learn(STEPS)

    env = make_env()
    game = env.unwrapped

    def learned(observation: np.ndarray) -> int:
        return model.predict(observation, action_masks=game.action_masks(), deterministic=True)[0]

    report("random", env, lambda _: game.bot_action("random"))
    report("MaskablePPO", env, learned)
    report("best", env, lambda _: game.bot_action("best"))


if __name__ == "__main__":
    main()
