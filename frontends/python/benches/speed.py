"""Steps a second from Python, beside each peer that is installed. See docs/python.md.

All sides take short turns in alternation, and each ratio is the median over the turns.
"""

import argparse
import importlib.util
import statistics
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import grid_arcade  # noqa: F401 - It registers the environments.

GAMES = 1024

Turn = Callable[[int], float]
"""Plays from a seed, and returns steps a second."""

# The settings, and the steps of the batch in a turn: enough for several episodes of each game.
OURS = {
    "Snake": ({"size": (16, 16)}, 600),
    "BlocksKeys": ({"mode": "marathon"}, 400),
    "Blocks": ({"mode": "marathon"}, 60),
    "Match3": ({"size": (8, 8)}, 62),
    "Onet": ({}, 33),
}


def ours(game: str, threads: int, clock: Callable[[], float]) -> Turn:
    settings, length = OURS[game]
    games = gymnasium.make_vec(f"GridArcade/{game}-v0", GAMES, threads=threads, **settings)

    def turn(seed: int) -> float:
        # A rehearsal draws the legal actions, which the same seed makes legal again.
        games.reset(seed=seed * GAMES)
        script, steps, ended = [], 0, 0
        for _ in range(length):
            script.append(games.bot_actions("random"))
            steps += GAMES - ended  # A step that only resets a game is timed, but not counted.
            _, _, terminated, truncated, _ = games.step(script[-1])
            ended = np.count_nonzero(terminated | truncated)
        games.reset(seed=seed * GAMES)
        start = clock()
        for actions in script:
            _observations, *_rest = games.step(actions)
        return steps / (clock() - start)

    return turn


def pufferlib(game: str, clock: Callable[[], float]) -> Turn:
    if game == "Snake":
        from pufferlib.ocean.snake.snake import Snake

        # Its walls are as thick as a snake can see, so this leaves 16 by 16 to play on.
        games = Snake(GAMES, 26, 26, num_snakes=1, num_food=1, leave_corpse_on_death=False)
    else:
        from pufferlib.ocean.tetris.tetris import Tetris

        games = Tetris(GAMES)

    def turn(seed: int) -> float:
        shape = (OURS[game][1], GAMES)
        script = np.random.default_rng(seed).integers(games.single_action_space.n, size=shape)
        script = list(script.astype(np.int32))
        start = clock()
        for actions in script:
            games.step(actions)
        return len(script) * GAMES / (clock() - start)

    games.reset(seed=1)
    return turn


def tile_match_gym(_game: str, clock: Callable[[], float]) -> Turn:
    from tile_match_gym.tile_match_env import TileMatchEnv

    specials = ["vertical_laser", "horizontal_laser", "bomb"]
    game = TileMatchEnv(8, 8, 6, 30, ["cookie"], specials)

    def turn(seed: int) -> float:
        rng, episodes, start = np.random.default_rng(seed), 4, clock()
        for _ in range(episodes):
            legal = game.reset()[1]["effective_actions"]
            for share in rng.random(game.num_moves).tolist():
                legal = game.step(legal[int(share * len(legal))])[4]["effective_actions"]
        return episodes * game.num_moves / (clock() - start)

    return turn


PEERS = {"Snake": pufferlib, "BlocksKeys": pufferlib, "Match3": tile_match_gym}


def compare(game: str, turns: int, threads: int) -> None:
    # One thread is timed by its CPU time, which other programs disturb less.
    clock = time.perf_counter if threads > 1 else time.thread_time
    sides = {"ours": ours(game, 1, clock)}
    if (peer := PEERS.get(game)) and importlib.util.find_spec(peer.__name__):
        sides[peer.__name__] = peer(game, clock)
    if threads > 1:
        sides[f"ours on {threads} threads"] = ours(game, threads, clock)

    # The first turn warms up.
    rates = [{name: turn(seed) for name, turn in sides.items()} for seed in range(turns + 1)][1:]
    for name in sides:
        line = f"{game:11}{name:19}{statistics.median(rate[name] for rate in rates):13,.0f} steps/s"
        if name != "ours":
            fast, slow = (name, "ours") if name.startswith("ours") else ("ours", name)
            ratios = sorted(rate[fast] / rate[slow] for rate in rates)
            line += f"   {fast} / {slow} = {statistics.median(ratios):.2f}"
            line += f" ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=list(OURS), help="the default is all")
    parser.add_argument("--turns", type=int, default=9)
    parser.add_argument("--threads", type=int, default=2, help="1 leaves that comparison out")
    arguments = parser.parse_args()
    for game in arguments.game or OURS:
        compare(game, max(arguments.turns, 1), arguments.threads)


if __name__ == "__main__":
    main()
