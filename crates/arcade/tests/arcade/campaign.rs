//! What opens a level, and the path that leads to it.

use arcade::{
    GameId,
    game_kit::OutlineCell,
    input::Key,
    menu::Look,
    store::{MemoryFiles, Outcome},
    text::Phrase,
};
use grid_core::{LevelNumber, Named, Pos, Stars, Status};

use crate::{
    results::{file, name_at, snake_outcome},
    test_app::{TestApp, level, mode, say},
};

/// How many levels the map lets the player start.
fn open_levels(arcade: &TestApp, game: GameId) -> usize {
    let mut fresh = arcade.second_copy();
    fresh.choose(&[game.title(), Phrase::Campaign]);
    let items = fresh.page().items.iter();
    items.filter(|item| matches!(item.look, Look::Level { locked: false, .. })).count()
}

#[test]
fn a_win_opens_the_next_level_for_good() {
    for game in [GameId::Onet, GameId::Snake] {
        let mut arcade = TestApp::playing(&mode(game, "campaign"));
        assert_eq!(open_levels(&arcade, game), 1);
        arcade.play_to_the_end();
        assert_eq!(arcade.page().title, say(Phrase::YouWin));
        assert!(arcade.page().stars > Some(Stars::None));
        assert_eq!(arcade.page().focused().unwrap().label, say(Phrase::NextLevel));
        arcade.tap(Key::Enter);
        assert!(arcade.view().title.starts_with("Level 2 "));
        assert_eq!(open_levels(&arcade.reopen(), game), 2);
    }
}

#[test]
fn a_locked_level_does_not_start() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Onet, Phrase::Campaign]);
    arcade.tap(Key::Right);
    arcade.tap(Key::Enter);
    assert_eq!(arcade.page().focused().unwrap().label, "2");
    assert!(arcade.app.play_view().is_none());
}

#[test]
fn three_losses_open_the_next_level_in_sushi_match_alone() {
    let arcade = TestApp::new();
    for losses in 1..=3 {
        for game in [GameId::Match3, GameId::Onet] {
            let mut outcome = snake_outcome(10);
            (outcome.game, outcome.category) = (game, mode(game, "campaign").category());
            outcome.status = Status::Lost;
            file(&arcade.files, outcome, name_at(losses), "{}");
        }
        assert_eq!(open_levels(&arcade, GameId::Match3), if losses == 3 { 2 } else { 1 });
        assert_eq!(open_levels(&arcade, GameId::Onet), 1);
    }
}

#[test]
fn a_loss_is_counted_against_its_level() {
    let mut arcade = TestApp::playing(&mode(GameId::Snake, "campaign"));
    arcade.tap(Key::Up);
    arcade.wait_for_page();
    assert!(!arcade.offers(Phrase::NextLevel));
    let progress = arcade.records(GameId::Snake).progress(LevelNumber::FIRST);
    assert_eq!((progress.losses, progress.stars), (1, Stars::None));
}

#[test]
fn a_level_file_cannot_claim_a_built_in_level() {
    let mut arcade = TestApp::playing(&level(GameId::Onet, "level = 1\nsize = '2x2'"));
    arcade.play_to_the_end();
    assert_eq!(arcade.page().title, say(Phrase::YouWin));
    assert!(!arcade.offers(Phrase::NextLevel));
    assert_eq!(open_levels(&arcade, GameId::Onet), 1);
}

#[test]
fn the_level_page_follows_the_player() {
    let mut arcade = TestApp::new();
    let focus = |arcade: &TestApp| arcade.page().focused().unwrap().label.clone();
    arcade.choose(&[Phrase::Onet, Phrase::Campaign]);
    arcade.tap(Key::Enter);
    arcade.choose(&[Phrase::Play]);
    arcade.play_to_the_end();
    arcade.choose(&[Phrase::NextLevel, Phrase::Play]);
    arcade.play_to_the_end();
    arcade.choose(&[Phrase::Menu]);
    assert_eq!(focus(&arcade), "3", "after a win, the next level");

    [Key::Left, Key::Enter, Key::Escape].into_iter().for_each(|key| arcade.tap(key));
    assert_eq!(focus(&arcade), "2", "otherwise, the same one");
}

#[test]
fn the_path_opens_at_the_next_level_and_each_chapter_counts_its_stars() {
    let mut arcade = TestApp::prepared(|files| win_levels(files, GameId::Onet, 7, Stars::Two));
    arcade.choose(&[Phrase::Onet, Phrase::Campaign]);
    assert_eq!(arcade.page().focused().unwrap().label, "8");
    let stars = [Phrase::OnetChapter1, Phrase::OnetChapter2].map(|it| &*arcade.item(it).value);
    assert_eq!(stars, ["12 / 18", "2 / 18"]);
}

#[test]
fn keys_follow_the_path_as_it_winds() {
    use Key::{Down, Left, Right, Up};
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Onet, Phrase::Campaign]);
    let visited =
        [Left, Right, Right, Right, Right, Left, Left, Left, Right, Up, Up, Down].map(|key| {
            arcade.tap(key);
            arcade.page().focused().unwrap().label.parse::<u16>().unwrap()
        });
    assert_eq!(visited, [1, 2, 3, 4, 4, 5, 6, 7, 8, 5, 2, 5]);
}

#[test]
fn every_level_has_the_outline_of_its_board() {
    for &game in GameId::ALL.iter().filter(|game| !game.levels().is_empty()) {
        let mut arcade = TestApp::new();
        let campaign = if game == GameId::Tetris { Phrase::Puzzles } else { Phrase::Campaign };
        arcade.choose(&[game.title(), campaign]);
        let outlines = arcade.page().items.iter().filter(|item| item.outline.is_some());
        assert_eq!(outlines.count(), game.levels().len(), "{game}");
    }
    let cell = |game: GameId, level, x, y| {
        let mut arcade = TestApp::new();
        arcade.choose(&[game.title(), Phrase::Campaign]);
        arcade.page().items[arcade.index_of(level)].outline.as_ref().unwrap()[Pos::new(x, y)]
    };
    assert_eq!(cell(GameId::Onet, "5", 0, 0), OutlineCell::Gap);
    assert_eq!(cell(GameId::Onet, "20", 1, 3), OutlineCell::Obstacle);
    assert_eq!(cell(GameId::Match3, "22", 1, 2), OutlineCell::Feature);
    assert_eq!(cell(GameId::Snake, "7", 0, 0), OutlineCell::Plain);
}

/// Stores a win of each of the first so many levels.
pub fn win_levels(files: &MemoryFiles, game: GameId, count: usize, stars: Stars) {
    for level in game.levels().into_iter().take(count) {
        let category = game.level(level).unwrap().category();
        let outcome = Outcome { game, category, status: Status::Won, stars, ..snake_outcome(10) };
        file(files, outcome, name_at(level.get().into()), "{}");
    }
}
