"""The arrays that the native batch fills."""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray


class Outputs(NamedTuple):
    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float64]
    scores: NDArray[np.int64]
    flags: NDArray[np.bool_]
    """Four rows: terminated, truncated, won and illegal."""

    @classmethod
    def empty(cls, count: int, observation_size: int, action_count: int) -> Self:
        return cls(
            np.empty((count, observation_size), np.uint8),
            np.empty((count, action_count), np.bool_),
            np.empty(count, np.float64),
            np.empty(count, np.int64),
            np.empty((4, count), np.bool_),
        )

    def info(self, present: NDArray[np.bool_]) -> dict[str, Any]:
        """In Gymnasium's form, where `_key` marks the environments that have `key`."""
        return {
            "action_mask": self.masks.view(np.int8),
            "_action_mask": present,
            "score": self.scores,
            "_score": present,
            "won": self.flags[2],
            "_won": present,
            "illegal": self.flags[3],
            "_illegal": present,
        }
