"""What the bytes of an observation mean."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray


@dataclass(frozen=True)
class Part:
    """Consecutive bytes of an observation, each from 0 to `high`."""

    name: str
    shape: tuple[int, ...]
    start: int
    high: int
    is_code: bool
    """Whether its values are categories, and not flags or amounts."""

    @property
    def size(self) -> int:
        return math.prod(self.shape)


class Layout:
    """The named parts of an observation. Its methods take one observation or a batch of them."""

    def __init__(self, parts: Iterable[tuple[str, Sequence[int], int, int, bool]]) -> None:
        self.parts = {
            name: Part(name, tuple(shape), start, high, is_code)
            for name, shape, start, high, is_code in parts
        }
        self.size = sum(part.size for part in self.parts.values())

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.parts.values()))

    def space(self) -> Box[np.uint8]:
        parts = self.parts.values()
        highs = np.repeat([part.high for part in parts], [part.size for part in parts])
        return Box(0, highs.astype(np.uint8), dtype=np.uint8)

    def split(self, observation: NDArray[np.uint8]) -> dict[str, NDArray[np.uint8]]:
        """A view of each part, in its own shape."""
        if observation.shape[-1:] != (self.size,):
            raise ValueError(f"an observation has {self.size} values, not {observation.shape}")
        batch = observation.shape[:-1]
        return {
            name: observation[..., part.start : part.start + part.size].reshape(batch + part.shape)
            for name, part in self.parts.items()
        }

    def features(self, observation: NDArray[np.uint8], *names: str) -> NDArray[np.float32]:
        """The named parts, or all, as a network's flat input: codes one-hot, the rest 0 to 1."""
        views, columns = self.split(observation), []
        for name in names or self.parts:
            if name not in self.parts:
                raise ValueError(f"there is no part {name!r}; use one of: {', '.join(self.parts)}")
            part, values = self.parts[name], views[name]
            if part.is_code:
                column = values[..., np.newaxis] == np.arange(part.high + 1, dtype=np.uint8)
            else:
                column = values / np.float32(part.high)
            width = math.prod(column.shape[observation.ndim - 1 :])
            columns.append(column.reshape(*observation.shape[:-1], width))
        return np.concatenate(columns, axis=-1, dtype=np.float32)
