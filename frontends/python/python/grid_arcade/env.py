"""One game as a Gymnasium environment."""

import copy
from typing import Any, Self, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from . import _arguments, _native, _rendering
from ._arguments import Bot, Level
from .layout import Layout


class GameEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """Onet, Blocks, BlocksKeys, Match3 or Snake, as `gymnasium.make` gives it.

    `mode` and `level` are those of the command line, and `settings` are keys of a level file.
    The reward is the points that a step scored. An illegal action makes no move, and the time of a
    step passes.
    """

    metadata = _rendering.METADATA

    def __init__(
        self,
        game: str,
        *,
        mode: str | None = None,
        level: Level | None = None,
        record: bool = False,
        render_mode: str | None = None,
        **settings: object,
    ) -> None:
        self.metadata = _rendering.metadata(game)
        self.render_mode = _rendering.checked_mode(render_mode)
        config = _native.solo_config(
            game, mode, _arguments.native_level(level), _arguments.settings_json(settings)
        )
        self._game = _native.Single(game, config, record)
        self._actions = range(self._game.action_count())
        self._has_started = False
        self.layout = Layout(self._game.parts())
        self.observation_space = self.layout.space()
        self.action_space = Discrete(len(self._actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Deals the game that `--seed` deals. With no seed, it follows from the last one."""
        seed = _arguments.seed_or_none(seed)
        if seed is None and not self._has_started:
            self._game.reset(_arguments.any_seed(self.np_random))
        else:
            self._game.reset(seed)
        super().reset(seed=seed)
        self._has_started = True
        return self._observe()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        number = _arguments.whole_number("action", action, self._actions)
        reward, terminated = self._started_game().step(number)
        observation, info = self._observe()
        # The step limit is Gymnasium's `TimeLimit`, which `make` puts round this.
        return observation, reward, terminated, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return self._started_game().observe()[1]

    def bot_action(self, bot: Bot = "best") -> int:
        """What a built-in bot would do now. Asking changes nothing."""
        return self._started_game().bot_action(bot)

    def replay(self) -> str:
        """The episode so far, as the JSON of a replay file. It needs `record=True`."""
        return self._started_game().replay()

    def render(self) -> Any:  # noqa: ANN401 - Gymnasium leaves the type of a frame open.
        """An RGB array or text, as `render_mode` says."""
        return _rendering.frame(self._game, self.render_mode) if self.render_mode else None

    def __copy__(self) -> Self:
        """A game of its own, with the same future. It shares the spaces, to be quick."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _game=copy.deepcopy(self._game))
        return twin

    def _started_game(self) -> _native.Single:
        if not self._has_started:
            raise ResetNeeded("there is no episode yet; call reset()")
        return self._game

    def _observe(self) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        observation, mask = self._game.observe()
        score, won, illegal = self._game.standing()
        info = {"action_mask": mask.view(np.int8), "score": score, "won": won, "illegal": illegal}
        return observation, info
