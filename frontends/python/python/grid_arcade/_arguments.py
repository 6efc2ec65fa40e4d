"""Checks of what users pass. Each raises before anything has changed."""

import json
import operator
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, SupportsIndex, TypeAlias

import numpy as np

Level: TypeAlias = int | str | os.PathLike[str]
"""A level of the campaign by its number, or a level file."""

Bot: TypeAlias = Literal["best", "random"]

SEEDS = range(2**64)
_LEVEL_BYTES = 1 << 20


def whole_number(what: str, value: object, allowed: range) -> int:
    try:
        if isinstance(value, bool | np.bool_) or not isinstance(value, int | SupportsIndex):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{what} must be one integer, not {value!r}") from None
    if number not in allowed:
        raise ValueError(f"{what} {number} is out of range; use {allowed[0]} to {allowed[-1]}")
    return number


def seed_or_none(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed, SEEDS)


def any_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(SEEDS.stop, dtype=np.uint64))


def step_limit(limit: int | None) -> int | None:
    """As in `gymnasium.make`, -1 means no limit."""
    if limit is None or limit == -1:
        return None
    return whole_number("max_episode_steps", limit, range(1, 2**32))


def native_level(level: Level | None) -> int | tuple[str, bytes] | None:
    """A number, or a file's name and bytes. As on the command line, digits are a number."""
    if level is None:
        return None
    if isinstance(level, str) and level.isascii() and level.isdigit():
        level = int(level)
    if not isinstance(level, str | os.PathLike):
        # The native side knows how long each campaign is, and says so for these bounds too.
        return min(max(whole_number("level", level, range(-(2**63), 2**63)), 0), 2**16 - 1)
    with Path(level).open("rb") as file:
        content = file.read(_LEVEL_BYTES + 1)
    name = os.fspath(level).encode(errors="replace").decode()
    if len(content) > _LEVEL_BYTES:
        raise ValueError(f"{name}: it is larger than the 1 MiB that a level may be")
    return name, content


def settings_json(settings: dict[str, object]) -> str:
    """Keys of a level file, with `_` for `-` at any depth. A size may also be `(width, height)`."""
    keys = _file_keys(settings)
    size = keys.get("size")
    if isinstance(size, list):
        keys["size"] = "x".join(map(str, size))
    elif not isinstance(size, str | None):
        raise TypeError(f"size must be (width, height), not {size!r}")
    return json.dumps(keys, allow_nan=False)


def _file_keys(settings: Mapping[str, object]) -> dict[str, object]:
    return {str(key).replace("_", "-"): _file_value(value) for key, value in settings.items()}


def _file_value(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return _file_keys(value)
    if isinstance(value, list | tuple):
        return [_file_value(item) for item in value]
    if isinstance(value, int | float | str | None):
        return value
    raise TypeError(f"a setting must be a number, text, a list or a dict, not {value!r}")
