"""Learns Snake in about a minute with NumPy alone, and plots its curve.

It is actor-critic with one hidden layer, updated after each step of 1,024 games.
"""

import argparse
import os
from pathlib import Path

# The matrices are too small to share out, and on a busy machine threads cost ten times the time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gymnasium
import numpy as np
from numpy.typing import NDArray

import grid_arcade

Floats = NDArray[np.float32]

GAMES, SIDE, SIGHT, HIDDEN, REPORTS = 1024, 12, 3, 96, 40
DISCOUNT, LEARNING_RATE, ENTROPY_BONUS = 0.95, 4e-3, 0.01
WALL, HEAD = 1, 4  # Codes of the part `cells`; those of the body follow the head's.


def make_games(count: int) -> gymnasium.vector.VectorEnv:
    return gymnasium.make_vec(
        "GridArcade/Snake-v0", count, size=(SIDE, SIDE), max_episode_steps=5000
    )


def features(layout: grid_arcade.Layout, observations: NDArray[np.uint8]) -> Floats:
    """Where the food is, which way the snake faces, and what is in the way round its head."""
    parts = layout.split(observations)
    cells, games = parts["cells"], np.arange(len(observations))
    blocked = np.ones((len(games), SIDE + 2 * SIGHT, SIDE + 2 * SIGHT), np.bool_)
    blocked[:, SIGHT:-SIGHT, SIGHT:-SIGHT] = (cells == WALL) | (cells > HEAD)
    row, column = np.divmod((cells == HEAD).reshape(len(games), -1).argmax(1), SIDE)
    windows = np.lib.stride_tricks.sliding_window_view(blocked, (2 * SIGHT + 1,) * 2, (1, 2))
    near = windows[games, row, column].reshape(len(games), -1)
    return np.hstack([near, parts["food"], parts["facing"], parts["safe"]], dtype=np.float32)


class Network:
    """Its outputs are a logit for each of the four ways, and the worth of the position."""

    def __init__(self, inputs: int, rng: np.random.Generator) -> None:
        first, second = rng.normal(0, inputs**-0.5, (inputs, HIDDEN)), np.zeros((HIDDEN, 5))
        self.weights = [first.astype(np.float32), second.astype(np.float32)]
        self.mean_squares = [np.full_like(weights, 1e-6) for weights in self.weights]

    def forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        hidden = np.maximum(inputs @ self.weights[0], 0)
        return hidden, hidden @ self.weights[1]

    def climb(self, inputs: Floats, hidden: Floats, wishes: Floats, rate: float) -> None:
        """One step of RMSProp that moves each output the way that `wishes` says."""
        gradients = [inputs.T @ (wishes @ self.weights[1].T * (hidden > 0)), hidden.T @ wishes]
        for weights, square, gradient in zip(
            self.weights, self.mean_squares, gradients, strict=True
        ):
            square += 0.01 * (gradient**2 - square)
            weights += rate * gradient / (np.sqrt(square) + 1e-6)


def learn(updates: int, seed: int) -> list[tuple[float, float]]:
    """Returns millions of steps, and the mean score of the games that had just ended by then."""
    games, rng = make_games(GAMES), np.random.default_rng(seed)
    observations, info = games.reset(seed=seed)
    inputs = features(games.layout, observations)
    network = Network(inputs.shape[1], rng)
    is_resetting = np.zeros(GAMES, np.bool_)
    curve, scores = [], []
    for update in range(1, updates + 1):
        progress, steps = update / updates, update * GAMES
        hidden, outputs = network.forward(inputs)
        logits = outputs[:, :4] - 30 * (1 - info["action_mask"])
        actions = (logits + rng.gumbel(size=logits.shape)).argmax(1)
        observations, rewards, terminated, truncated, info = games.step(actions)
        next_inputs = features(games.layout, observations)

        # A game that was only cut short would have gone on, so what follows it still counts.
        future = np.where(terminated, -1, DISCOUNT * network.forward(next_inputs)[1][:, 4])
        surprise = (rewards + future - outputs[:, 4])[:, np.newaxis]
        logs = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
        chances = np.exp(logs)
        towards_chance = -chances * (logs - (chances * logs).sum(1, keepdims=True))
        policy = surprise * (np.eye(4)[actions] - chances) + ENTROPY_BONUS * towards_chance
        wishes = np.hstack([policy, surprise], dtype=np.float32)
        wishes[is_resetting] = 0  # This step only dealt those games anew.
        network.climb(inputs, hidden, wishes / GAMES, LEARNING_RATE * (1 - progress))

        inputs, is_resetting = next_inputs, terminated | truncated
        scores.extend(info["score"][is_resetting])
        if update * REPORTS // updates > len(curve) and scores:
            curve.append((steps / 1e6, float(np.mean(scores))))
            print(f"{progress:4.0%} {steps:12,} steps   mean score {curve[-1][1]:5.1f}", flush=True)
            scores = []
    return curve


def plot(curve: list[tuple[float, float]]) -> str:
    """The curve as an SVG picture."""
    quarter = np.max([(0.4, 1), *curve], axis=0) / 4
    unit = 10 ** np.floor(np.log10(quarter))
    top = 4 * unit * np.ceil(quarter / unit)  # So that the marks fall on round numbers.
    points = " ".join(f"{60 + 560 * x / top[0]:.1f},{310 - 270 * y / top[1]:.1f}" for x, y in curve)
    marks = []
    for share in np.linspace(0, 1, 5):
        x, y = 60 + 560 * share, 310 - 270 * share
        marks.append(f'<path d="M60 {y}H620" stroke="#ddd"/>')
        marks.append(f'<text x="38" y="{y + 4}">{top[1] * share:g}</text>')
        marks.append(f'<text x="{x}" y="328">{top[0] * share:g}</text>')
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 650 360"
  font-family="sans-serif" font-size="13" text-anchor="middle">
<rect width="650" height="360" fill="white"/>
<text x="340" y="22" font-size="15">Snake on {SIDE} by {SIDE}: mean score of a game</text>
<text x="340" y="350">millions of steps</text>
{"".join(marks)}
<polyline points="{points}" fill="none" stroke="#2a7d3c" stroke-width="2.5"/>
</svg>
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=12_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", type=Path, default=Path("learning.svg"))
    arguments = parser.parse_args()
    if arguments.updates < 1 or not arguments.plot.parent.is_dir():
        parser.error("--updates must be 1 or more, and the folder of --plot must exist")
    arguments.plot.write_text(plot(learn(arguments.updates, arguments.seed)))
    print(f"The curve is in {arguments.plot}")


if __name__ == "__main__":
    main()
