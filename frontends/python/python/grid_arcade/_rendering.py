"""What `render` gives, for all the environments."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._native import Single, Table

Frame: TypeAlias = NDArray[np.uint8] | str

METADATA = {"render_modes": ["rgb_array", "ansi"], "render_fps": 10}

_STEPS_A_SECOND = {"Onet": 2, "Blocks": 3, "BlocksKeys": 60, "Match3": 2}


def metadata(game: str) -> dict[str, Any]:
    """With a frame rate at which a video of that game can be followed."""
    return {**METADATA, "render_fps": _STEPS_A_SECOND.get(game, METADATA["render_fps"])}


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "rgb_array", "ansi"):
        raise ValueError(f"render_mode must be 'rgb_array', 'ansi' or None, not {render_mode!r}")
    return render_mode


def frame(game: Single | Table, render_mode: str) -> Frame:
    return game.text() if render_mode == "ansi" else game.picture()
