import json
from pathlib import Path

import numpy as np
import pytest

from grid_arcade import ArenaEnv
from support import make, make_vec, play

CRATES = Path(__file__).parents[3] / "crates"
LEVEL = 'name = "Café"\nmode = "campaign"\ntarget = 1\ngrid = """\n..>.\n####\n"""\n'


def opening(game, **options):
    env = make(game, record=True, **options)
    env.reset(seed=1)
    return json.loads(env.unwrapped.replay())


@pytest.mark.parametrize(
    ("game", "crate"),
    [
        ("Onet", "onet-path"),
        ("Blocks", "tetris"),
        ("BlocksKeys", "tetris"),
        ("Match3", "match3"),
        ("Snake", "snake"),
    ],
)
def test_every_level_plays_from_its_file_as_from_its_number(game, crate):
    files = sorted((CRATES / crate / "levels").glob("*.toml"))
    assert files
    for number, file in enumerate(files, 1):
        assert opening(game, level=file) == opening(game, level=number)
        env = make(game, level=str(number))
        env.reset(seed=1)
        assert all(result[0] in env.observation_space for result in play(env, "random", 5))


@pytest.mark.parametrize(
    ("game", "modes"),
    [
        ("Onet", "classic marathon campaign zen"),
        ("Blocks", "classic marathon sprint ultra dig zen sprint-100 puzzle finesse"),
        ("BlocksKeys", "classic marathon sprint ultra dig zen sprint-100 puzzle finesse"),
        ("Match3", "classic timed zen campaign"),
        ("Snake", "classic wrap campaign strict"),
    ],
)
def test_every_mode_can_be_chosen_and_a_campaign_starts_at_its_first_level(game, modes):
    for mode in modes.split():
        replay = opening(game, mode=mode.upper())
        assert replay["mode"] == mode
        assert replay["level"] == (1 if mode in ("campaign", "puzzle") else None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_level_file_reads_alike_however_it_was_saved(tmp_path, encoding, newline):
    file = tmp_path / "mine.toml"
    file.write_text(LEVEL, encoding, newline=newline)
    config = opening("Snake", level=file)["config"]
    assert (config["name"], config["grid"]) == ("Café", "..>.\n####\n")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b" \n", "it is empty"),
        (LEVEL.encode("latin-1"), "line 1: this is neither UTF-8 nor UTF-16"),
        (b"\n\ncolour = 1", "line 3: unknown field `colour`"),
        (b"#" * (2**20 + 1), "it is larger than"),
    ],
    ids=["empty", "latin-1", "unknown key", "large"],
)
def test_a_bad_level_file_is_refused_with_its_name_and_the_cause(tmp_path, content, words):
    file = tmp_path / "mine.toml"
    file.write_bytes(content)
    with pytest.raises(ValueError, match=f"mine.toml: {words}"):
        make("Snake", level=file)


def test_settings_change_a_level_which_then_loses_its_number():
    replay = opening("Snake", level=2, move_ms=np.int64(70), par=None)
    assert (replay["level"], replay["config"]["move-ms"]) == (None, 70)
    assert "par" not in replay["config"]
    assert opening("Match3", size=(8, 5))["config"]["size"] == "8x5"
    assert opening("Match3", size=np.array([8, 5]))["config"]["size"] == "8x5"
    assert opening("BlocksKeys", handling={"firm_drop": True})["config"]["handling"]["firm-drop"]


def test_the_arena_plays_on_a_level():
    assert ArenaEnv(level=2).layout.parts["cells"].shape == (
        make("Snake", level=2).unwrapped.layout.parts["cells"].shape
    )


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"mode": "warp"}, ValueError, "wrap"),
        ({"level": 13}, ValueError, "levels 1 to 12"),
        ({"level": -1}, ValueError, "levels 1 to 12"),
        ({"level": 1.5}, TypeError, "level"),
        ({"level": "nowhere.toml"}, FileNotFoundError, "nowhere.toml"),
        ({"level": 1, "mode": "wrap"}, ValueError, "the level's mode is `campaign`, not `wrap`"),
        ({"size": (1000, 4)}, ValueError, "1000x4"),
        ({"size": 16}, TypeError, r"size must be \(width, height\)"),
        ({"foods": {2}}, TypeError, "a setting must be"),
        ({"foods": "many"}, ValueError, "foods: invalid type"),
        ({"fods": 2}, ValueError, "unknown field `fods`"),
        ({"render_mode": "film"}, ValueError, "render_mode"),
        ({"threads": 0}, ValueError, "threads 0 is out of range"),
        ({"max_episode_steps": 0}, ValueError, "max_episode_steps"),
    ],
)
def test_a_bad_setup_is_refused_with_the_cause(options, error, words):
    with pytest.raises(error, match=words):
        make_vec("Snake", 2, **options)
