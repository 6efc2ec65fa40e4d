//! Faults that other Onet games shipped, between the click and the rules.

use arcade::{
    GameId,
    input::{Input, Key, Target},
    sound::Effect,
    text::Phrase,
};
use grid_core::{Direction, Game, Pos};
use onet_path::Difficulty;

use crate::{
    cabinet::{Cabinet, level},
    moves::arrow,
};

/// A board of one kind, on which any two neighbours pair.
fn all_alike(shift: &str) -> Cabinet {
    let toml = format!("size = '4x4'\nkinds = 1\nhints = 3\nshift = '{shift}'");
    Cabinet::playing(&level(GameId::Onet, &toml))
}

fn click_all(cabinet: &mut Cabinet, cells: &[(i16, i16)]) {
    cells.iter().for_each(|&cell| cabinet.click(cell.into()));
}

#[test]
fn fast_clicks_never_remove_three_tiles() {
    let mut cabinet = all_alike("none");
    click_all(&mut cabinet, &[(0, 0), (1, 0), (2, 0)]);
    let (game, table) = cabinet.onet();
    assert_eq!((game.tiles_left(), table.picker.selected), (14, Some(Pos::new(2, 0))));
}

#[test]
fn a_double_click_does_not_pair_a_tile_with_itself() {
    let mut cabinet = all_alike("none");
    click_all(&mut cabinet, &[(0, 0), (0, 0)]);
    let (game, table) = cabinet.onet();
    assert_eq!((game.tiles_left(), table.picker.selected), (16, None));
}

#[test]
fn clicking_a_vanishing_tile_does_not_jam_the_selection() {
    for shift in ["none", "down"] {
        let mut cabinet = all_alike(shift);
        click_all(&mut cabinet, &[(0, 3), (1, 3), (1, 3), (0, 3)]);
        let (game, table) = cabinet.onet();
        assert_eq!((game.tiles_left(), table.picker.selected), (14, None));
        click_all(&mut cabinet, &[(2, 3), (3, 3)]);
        assert_eq!(cabinet.onet().0.tiles_left(), 12);
    }
}

#[test]
fn a_click_on_a_sliding_tile_means_the_tile_that_is_seen() {
    let mut cabinet = all_alike("down");
    click_all(&mut cabinet, &[(0, 3), (1, 3), (0, 0)]);
    assert_eq!(cabinet.onet().1.picker.selected, Some(Pos::new(0, 1)));
}

#[test]
fn a_hint_while_tiles_slide_points_at_their_new_places_and_is_charged_once() {
    let mut cabinet = all_alike("down");
    click_all(&mut cabinet, &[(0, 3), (1, 3)]);
    (0..5).for_each(|_| cabinet.tap(Key::H));
    let (game, table) = cabinet.onet();
    assert!(table.tiles(game).any(|tile| tile.spot.cell() != tile.cell));
    assert_eq!(game.hints_left(), Some(2));

    let pair = game.hint().unwrap().ends();
    cabinet.wait_seconds(1);
    cabinet.click_both(pair);
    assert_eq!(cabinet.onet().0.tiles_left(), 12);
}

#[test]
fn a_refused_pair_shakes_and_buzzes_and_a_right_click_deselects() {
    let mut cabinet = all_alike("none");
    click_all(&mut cabinet, &[(1, 1), (2, 2)]);
    assert!(cabinet.onet().1.refused.is_some());
    assert!(cabinet.app.take_sounds().any(|effect| effect == Effect::Refuse));
    cabinet.click(Pos::new(1, 1));
    cabinet.app.input(Input::RightClick);
    assert_eq!(cabinet.onet().1.picker.selected, None);
}

#[test]
fn the_clock_runs_on_after_a_reshuffle() {
    let mut cabinet = Cabinet::playing(&level(GameId::Onet, "size = '4x4'\nseconds = 60"));
    cabinet.tap(Key::F);
    cabinet.wait_seconds(2);
    let game = cabinet.onet().0;
    assert_eq!((game.shuffles_used(), game.time_left().unwrap().secs_rounded_up()), (1, 58));
}

#[test]
fn a_change_of_difficulty_does_not_keep_the_old_board() {
    let mut cabinet = Cabinet::new();
    cabinet.choose(&[Phrase::Onet, Phrase::Zen, Phrase::Play]);
    cabinet.make_moves(1);
    cabinet.tap(Key::Escape);
    cabinet.choose(&[Phrase::SaveAndLeave]);
    cabinet.app.input(Input::Click(Target::Item(cabinet.index_of("Difficulty"))));
    cabinet.choose(&[Phrase::Play]);
    let game = cabinet.onet().0;
    assert_eq!((game.config().difficulty(), game.steps()), (Difficulty::Hard, 0));
}

#[test]
fn keys_alone_remove_a_pair() {
    let mut cabinet = all_alike("none");
    cabinet.tap(Key::Space);
    cabinet.tap(arrow(Direction::Right));
    cabinet.tap(Key::Space);
    assert_eq!(cabinet.onet().0.tiles_left(), 14);
}
