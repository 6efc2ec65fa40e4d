//! The pages of records and of replays.

use arcade::{
    GameId,
    games::Scene,
    input::{Input, Key, Step, Target},
    menu::{Item, Look},
    store::{Files, Folder, MemoryFiles, Outcome},
    text::Phrase,
};
use grid_core::{Game, Stars};

use crate::{
    campaign::win_levels,
    moves::two_pairs,
    results::{file, name_at, snake_outcome, snake_replay},
    test_app::{TestApp, say, write},
};

/// So many games of Snake, each later, longer and better than the one before.
fn store_games(files: &MemoryFiles, count: u8) {
    for game in 1..=count {
        file(files, snake_outcome(game.into()), name_at(game.into()), &snake_replay(game.into()));
    }
}

fn listed(arcade: &TestApp) -> impl Iterator<Item = &Item> {
    arcade.page().items.iter().filter(|item| matches!(item.look, Look::PastGame { .. }))
}

fn places(arcade: &TestApp) -> Vec<Option<u8>> {
    let place =
        |item: &Item| if let Look::PastGame { place, .. } = item.look { place } else { None };
    listed(arcade).map(place).collect()
}

/// How long the snake had lived on each last board that is shown.
fn boards(arcade: &TestApp) -> Vec<Option<u64>> {
    let steps = |item| match arcade.app.last_board(item)? {
        Scene::Snake(game, ..) => Some(game.steps()),
        _ => panic!("the board is of another game"),
    };
    listed(arcade).map(steps).collect()
}

fn turn(arcade: &mut TestApp, chooser: Phrase, step: Step) {
    arcade.app.input(Input::Click(Target::Arrow(arcade.index_of(say(chooser)), step)));
}

#[test]
fn a_table_shows_places_and_last_boards_and_no_board_for_a_faulty_replay() {
    let mut arcade = TestApp::prepared(|files| store_games(files, 4));
    arcade.files.remove(&Folder::Replays.file(&name_at(3))).unwrap();
    write(&arcade.files, &Folder::Replays.file(&name_at(2)), "{");
    arcade.choose(&[Phrase::Records]);
    arcade.wait_frames(1);
    assert_eq!(places(&arcade), [1, 2, 3, 4].map(Some));
    assert_eq!(boards(&arcade), [Some(4), None, None, Some(1)]);
    assert_eq!(arcade.app.toast(), None);
}

#[test]
fn only_the_boards_near_the_focus_are_read() {
    let mut arcade = TestApp::prepared(|files| store_games(files, 40));
    arcade.choose(&[Phrase::Replays]);
    let ends = |arcade: &TestApp| [boards(arcade)[0], boards(arcade)[39]];
    assert_eq!(ends(&arcade), [Some(40), None]);
    arcade.tap(Key::Up);
    assert_eq!(ends(&arcade), [None, Some(1)]);
}

#[test]
fn a_cleared_board_is_shown_as_it_was_dealt() {
    let mut arcade = TestApp::playing(&two_pairs());
    arcade.play_to_the_end();
    arcade.choose(&[Phrase::Menu, Phrase::Replays]);
    let board = arcade.app.last_board(listed(&arcade).next().unwrap());
    assert!(matches!(board, Some(Scene::Onet(game, _)) if game.tiles_left() == 4));
}

#[test]
fn replays_are_filtered_by_game_by_win_and_by_medal() {
    let mut arcade = TestApp::prepared(|files| store_games(files, 5));
    arcade.start(&two_pairs(), 1);
    arcade.play_to_the_end();
    arcade.choose(&[Phrase::Menu, Phrase::Replays]);
    assert_eq!(places(&arcade), [Some(1), Some(1), Some(2), Some(3), None, None]);

    turn(&mut arcade, Phrase::ReplaysShow, Step::Forward);
    assert!(listed(&arcade).map(|item| &item.label[..4]).eq(["Onet"]));
    turn(&mut arcade, Phrase::Game, Step::Back);
    assert!(arcade.offers(Phrase::ReplaysNoMatch), "no snake has won");
    turn(&mut arcade, Phrase::ReplaysShow, Step::Forward);
    assert_eq!(boards(&arcade), [5, 4, 3].map(Some));
}

#[test]
fn the_levels_are_one_choice_of_mode_and_each_leads_to_its_table() {
    let mut arcade = TestApp::prepared(|files| {
        win_levels(files, GameId::Snake, 12, Stars::One);
        file(files, snake_outcome(5), name_at(99), "{}");
    });
    arcade.choose(&[Phrase::Snake, Phrase::Records]);
    assert_eq!(listed(&arcade).count(), 13);
    turn(&mut arcade, Phrase::Mode, Step::Back);
    assert_eq!((&*arcade.item(Phrase::Mode).value, listed(&arcade).count()), ("Campaign", 12));
    arcade.app.input(Input::Click(Target::Item(arcade.index_of("Level 7"))));
    assert_eq!((&*arcade.page().subtitle, places(&arcade)), ("Level 7", vec![Some(1)]));
}

#[test]
fn every_table_is_listed_under_all_its_options() {
    let tables: [&[(&str, &str)]; 3] =
        [&[], &[("size", "17x15"), ("width", "5")], &[("size", "17x15"), ("later", "true")]];
    let mut arcade = TestApp::prepared(|files| {
        for (second, options) in (0..).zip(tables) {
            let mut category = GameId::Snake.preset("campaign").unwrap().category();
            category.options = options.iter().map(|&(key, it)| (key.into(), it.into())).collect();
            file(files, Outcome { category, ..snake_outcome(5) }, name_at(second), "{}");
        }
    });
    arcade.choose(&[Phrase::Records]);
    let titles: Vec<_> = listed(&arcade).map(|item| &item.label).collect();
    assert_eq!(titles, ["Level 1", "Level 1 · later · 17×15", "Level 1 · 17×15 · Width 5"]);
}
