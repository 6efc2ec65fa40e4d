import numpy as np
import pytest

from grid_arcade import ArenaEnv, VersusEnv
from support import GAMES, assert_same, make, make_vec, play


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_follows_the_game_at_one_size(game):
    env = make(game, render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    play(env, "random", 5)
    assert (first.dtype, first.shape[2], first.shape) == (np.uint8, 3, env.render().shape)
    assert (first != env.render()).any()

    games = make_vec(game, 2, render_mode="rgb_array")
    games.reset(seed=0)
    assert_same(games.render()[1], first)


def test_each_kind_of_onet_has_a_look_of_its_own():
    env = make("Onet", size=(30, 17), kinds=255, render_mode="rgb_array")
    env.reset(seed=1)
    tiles = env.render().reshape(17, 16, 30, 16, 3).swapaxes(1, 2).reshape(510, -1)
    assert len(np.unique(tiles, axis=0)) == 255


def test_the_text_of_blocks_has_the_piece_in_play_and_those_to_come():
    env = make(
        "Blocks",
        mode="zen",
        size=(8, 8),
        queue="TIO",
        hold="S",
        grid="XXX..XXX",
        render_mode="ansi",
    )
    env.reset(seed=1)
    text = env.render()
    assert text.count("t") - text.count("next") == 4
    assert text.endswith("........\nXXX..XXX\nhold S\nnext IO")


@pytest.mark.parametrize(("kind", "mark"), [(VersusEnv, "meter 0"), (ArenaEnv, "*")])
def test_a_match_shows_every_seat(kind, mark):
    text, picture = kind(3, render_mode="ansi"), kind(3, render_mode="rgb_array")
    text.reset(seed=1)
    picture.reset(seed=1)
    assert text.render().count(mark) == 3
    assert len(np.unique(picture.render().reshape(-1, 3), axis=0)) >= 6
