"""Many games as one native Gymnasium vector environment."""

import copy
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native, _rendering
from ._arguments import Bot, Level
from ._outputs import Outputs
from .layout import Layout

_MOST_THREADS = 255


class GameVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec` gives. It plays as a `SyncVectorEnv` of `GameEnv`s does.

    It steps on `threads` threads, the caller's included, without the GIL. With `copy=False` each
    call overwrites the arrays that the last one returned.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        max_episode_steps: int | None = None,
        mode: str | None = None,
        level: Level | None = None,
        record: bool = False,
        render_mode: str | None = None,
        **settings: object,
    ) -> None:
        self.num_envs = _arguments.whole_number("num_envs", num_envs, range(1, 2**24))
        threads = _arguments.whole_number("threads", threads, range(1, _MOST_THREADS + 1))
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_rendering.metadata(game), "autoreset_mode": self.autoreset_mode}
        self.render_mode = _rendering.checked_mode(render_mode)
        self.copy = copy
        self._record = record

        config = _native.solo_config(
            game, mode, _arguments.native_level(level), _arguments.settings_json(settings)
        )
        model = _native.Single(game, config, record)
        limit = _arguments.step_limit(max_episode_steps)
        self._batch = _native.Batch(model, self.num_envs, threads, limit)
        self._action_count = model.action_count()
        self._outputs: Outputs | None = None
        self._everyone = np.ones(self.num_envs, np.bool_)

        self.layout = Layout(model.parts())
        self.single_observation_space = self.layout.space()
        self.single_action_space = Discrete(self._action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Environment `i` gets `seed + i`. The option `reset_mask` resets only some."""
        chosen = self._reset_mask((options or {}).get("reset_mask"))
        seeds = self._seeds(seed)
        if isinstance(seed, int):
            super().reset(seed=seed)
        if self._outputs is None:
            seeds = [_arguments.any_seed(self.np_random) if s is None else s for s in seeds]
        outputs = self._next_outputs()
        self._batch.reset(chosen.tolist(), seeds, outputs)
        self._outputs = outputs
        return outputs.observations, outputs.info(self._everyone.copy())

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        NDArray[np.uint8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
    ]:
        self._check_started()
        outputs = self._next_outputs()
        autoreset = self.autoreset_mode is not AutoresetMode.DISABLED
        self._batch.step(self._checked(actions), autoreset, outputs)
        self._outputs = outputs
        rewards, terminated, truncated = outputs.rewards, outputs.flags[0], outputs.flags[1]
        info = outputs.info(self._everyone.copy())
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            ended = terminated | truncated
            if ended.any():
                rewards, terminated, truncated = rewards.copy(), terminated.copy(), truncated.copy()
                info |= self._final_info(outputs, ended)
                self._batch.reset_ended(outputs)
        return outputs.observations, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, with a row for each environment."""
        return self._check_started().masks.copy()

    def bot_actions(self, bot: Bot = "best") -> NDArray[np.int64]:
        """What a built-in bot would do now in each environment. Asking changes nothing."""
        self._check_started()
        return self._batch.bot_actions(bot)

    def replay(self, index: int) -> str:
        """One environment's episode so far, as a replay's JSON. It needs `record=True`."""
        self._check_started()
        index = _arguments.whole_number("index", index, range(self.num_envs))
        return self._batch.single(index).replay()

    def render(self) -> tuple[Any, ...] | None:
        """An RGB array or a text for each environment, as `render_mode` says."""
        if self.render_mode is None:
            return None
        games = map(self._batch.single, range(self.num_envs))
        return tuple(_rendering.frame(game, self.render_mode) for game in games)

    def __copy__(self) -> Self:
        """Games of its own, with the same future."""
        return copy.deepcopy(self)

    def _check_started(self) -> Outputs:
        if self._outputs is None:
            raise ResetNeeded("there is no episode yet; call reset()")
        return self._outputs

    def _next_outputs(self) -> Outputs:
        if self.copy or self._outputs is None:
            return Outputs.empty(self.num_envs, self.layout.size, self._action_count)
        return self._outputs

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        array = np.asarray(actions)
        if array.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}")
        return array.astype(np.int64)  # A copy is contiguous and aligned, whatever this was.

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, Sequence) or (isinstance(seed, np.ndarray) and seed.ndim > 0):
            return [_arguments.seed_or_none(one) for one in seed]
        first = _arguments.whole_number("seed", seed, _arguments.SEEDS)
        return [(first + index) % _arguments.SEEDS.stop for index in range(self.num_envs)]

    def _reset_mask(self, mask: ArrayLike | None) -> NDArray[np.bool_]:
        if mask is None:
            return self._everyone
        self._check_started()
        array = np.asarray(mask)
        if array.shape != (self.num_envs,):
            raise ValueError(
                f"reset_mask must have the shape ({self.num_envs},), not {array.shape}"
            )
        if array.dtype != np.bool_:
            raise TypeError(f"reset_mask must be of bools, not {array.dtype}")
        return array

    def _final_info(self, outputs: Outputs, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """What a reset within the step would lose of the episodes that have ended."""
        masks = np.zeros(outputs.masks.shape, np.bool_)
        masks[ended] = outputs.masks[ended]
        last = outputs._replace(
            masks=masks, scores=outputs.scores * ended, flags=outputs.flags & ended
        )
        final_info = last.info(ended)
        observations, replays = np.full((2, self.num_envs), None)
        for index in np.flatnonzero(ended).tolist():
            observations[index] = outputs.observations[index].copy()
            replays[index] = self.replay(index) if self._record else None
        if self._record:
            final_info |= {"replay": replays, "_replay": ended}
        return {
            "final_obs": observations,
            "_final_obs": ended,
            "final_info": final_info,
            "_final_info": ended,
        }
