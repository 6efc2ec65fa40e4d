"""Blocks versus and the Snake arena as PettingZoo parallel environments."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self, SupportsIndex, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, Space
from numpy.typing import NDArray
from pettingzoo.utils.env import ParallelEnv

from . import _arguments, _native, _rendering
from ._arguments import Bot, Level
from .layout import Layout

Observations: TypeAlias = dict[str, NDArray[np.uint8]]
Infos: TypeAlias = dict[str, dict[str, Any]]


class MatchEnv(ParallelEnv[str, NDArray[np.uint8], SupportsIndex]):
    """One round of a match. Make a `VersusEnv` or an `ArenaEnv`.

    `seats` is a number of agents, or has for each seat "agent" or a built-in opponent: "easy",
    "normal", "hard", "best" or "random". The agents are `seat_0` and so on. An agent's only reward
    comes as it terminates: 1 for a win, 0 for a draw and -1 for a loss. An illegal action makes no
    move, and the time of a step passes.
    """

    _kind: ClassVar[str]

    def __init__(
        self,
        seats: int | Sequence[str] = 2,
        *,
        level: Level | None = None,
        max_episode_steps: int | None = None,
        record: bool = False,
        render_mode: str | None = None,
        **settings: object,
    ) -> None:
        bots = _bots(seats)
        self.render_mode = _rendering.checked_mode(render_mode)
        self._step_limit = _arguments.step_limit(max_episode_steps)
        config = _native.match_config(
            self._kind,
            len(bots),
            _arguments.native_level(level),
            _arguments.settings_json(settings),
        )
        self._table = _native.Table(self._kind, config, bots, record)
        self._seats = {f"seat_{seat}": seat for seat, bot in enumerate(bots) if bot is None}
        self._actions = range(self._table.action_count())
        self._has_started = False

        self.layout = Layout(self._table.parts())
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces = {agent: self.layout.space() for agent in self._seats}
        self.action_spaces = {agent: Discrete(len(self._actions)) for agent in self._seats}

    def observation_space(self, agent: str) -> Space[NDArray[np.uint8]]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[SupportsIndex]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Deals the round that `--seed` deals. With no seed, it follows from the last one."""
        seed = _arguments.seed_or_none(seed)
        if seed is None and not self._has_started:
            seed = _arguments.any_seed(np.random.default_rng())
        self._table.reset(seed)
        self._has_started = True
        self.agents = list(self._seats)
        return self._observe(illegal=[])

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Takes an action for each of `agents`. Those of agents who are out are passed over."""
        observations, infos = self._observe(illegal=self._table.step(self._choices(actions)))
        results = {agent: self._table.standing(self._seats[agent])[1] for agent in self.agents}
        rewards = {agent: float(result or 0) for agent, result in results.items()}
        terminated = {agent: result is not None for agent, result in results.items()}
        is_cut_short = self._table.steps() == self._step_limit
        truncated = dict.fromkeys(self.agents, is_cut_short)
        self.agents = [agent for agent in self.agents if not (terminated[agent] or is_cut_short)]
        return observations, rewards, terminated, truncated, infos

    def action_masks(self) -> dict[str, NDArray[np.bool_]]:
        """Which actions are legal now, for each of `agents`."""
        return {agent: self._table.mask(self._seats[agent]) for agent in self.agents}

    def bot_action(self, agent: str, bot: Bot = "best") -> int:
        """What a built-in bot would do now in an agent's seat. Asking changes nothing."""
        self._check_started()
        return self._table.bot_action(self._seat_of(agent), bot)

    def replay(self) -> str:
        """The round so far, as the JSON of a replay file. It needs `record=True`."""
        self._check_started()
        return self._table.replay()

    def render(self) -> _rendering.Frame | None:
        """An RGB array or text, as `render_mode` says."""
        return _rendering.frame(self._table, self.render_mode) if self.render_mode else None

    def __copy__(self) -> Self:
        """A round of its own, with the same future. It shares the spaces, to be quick."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _table=copy.deepcopy(self._table))
        twin.agents = list(self.agents)
        return twin

    def _check_started(self) -> None:
        if not self._has_started:
            raise ResetNeeded("there is no round yet; call reset()")

    def _seat_of(self, agent: str) -> int:
        if agent not in self._seats:
            raise ValueError(f"there is no agent {agent!r}; the agents are {self.possible_agents}")
        return self._seats[agent]

    def _choices(self, actions: Mapping[str, SupportsIndex]) -> list[tuple[int, int]]:
        if not self.agents:
            raise ResetNeeded("no agent is playing; call reset()")
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions must be a dict by agent, not {type(actions).__name__}")
        seats = {agent: self._seat_of(agent) for agent in actions}
        if missing := [agent for agent in self.agents if agent not in actions]:
            raise ValueError(f"there is no action for {', '.join(missing)}")
        return [
            (
                seats[agent],
                _arguments.whole_number(f"{agent}'s action", actions[agent], self._actions),
            )
            for agent in self.agents
        ]

    def _observe(self, illegal: list[int]) -> tuple[Observations, Infos]:
        observations, infos = {}, {}
        for agent in self.agents:
            seat = self._seats[agent]
            score, result = self._table.standing(seat)
            observations[agent] = self._table.observe(seat)
            infos[agent] = {
                "action_mask": self._table.mask(seat).view(np.int8),
                "score": score,
                "won": result == 1,
                "illegal": seat in illegal,
            }
        return observations, infos


class VersusEnv(MatchEnv):
    """Blocks versus, for two to four seats. A step is a placement by each agent."""

    _kind = "versus"
    metadata = {**_rendering.metadata("Blocks"), "name": "blocks_versus_v0"}  # noqa: RUF012


class ArenaEnv(MatchEnv):
    """The Snake arena, for two to six seats. A step is one move of every snake."""

    _kind = "arena"
    metadata = {**_rendering.METADATA, "name": "snake_arena_v0"}  # noqa: RUF012


def _bots(seats: int | Sequence[str]) -> list[str | None]:
    """Each seat's bot, or None for an agent."""
    if isinstance(seats, str) or not isinstance(seats, Sequence):
        return [None] * _arguments.whole_number("seats", seats, range(256))
    if "agent" not in seats:
        raise ValueError("one of the seats must be 'agent'; `grid-arcade sim` lets bots play alone")
    return [None if who == "agent" else str(who) for who in seats]
