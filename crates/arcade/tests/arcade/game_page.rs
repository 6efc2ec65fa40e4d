//! What a game's page leads with.

use arcade::{
    GameId,
    input::{Key, Step},
    menu::Look,
    text::Phrase,
};
use grid_core::{Game, Named, Stars};

use crate::{
    campaign::win_levels,
    test_app::{TestApp, mode, say},
};

/// Opens the game's page from home, and returns the words of the button in focus.
fn offer(arcade: &mut TestApp, game: GameId) -> String {
    arcade.choose(&[game.title()]);
    let play = arcade.page().focused().unwrap();
    assert_eq!(play.look, Look::Play);
    format!("{}: {}", play.label, play.detail)
}

#[test]
fn a_newcomer_is_offered_the_first_level_or_a_marathon_and_gets_it() {
    for &game in GameId::ALL {
        let mut arcade = TestApp::new();
        let (begins, first_card) = match game {
            GameId::Tetris => ("Play: Marathon", Phrase::Marathon),
            _ => ("Play: Level 1 · ", Phrase::Campaign),
        };
        let offer = offer(&mut arcade, game);
        assert!(offer.starts_with(begins), "{offer}");
        assert_eq!(arcade.page().items[1].label, say(first_card));
        arcade.tap(Key::Enter);
        assert_eq!(format!("Play: {}", arcade.view().title), offer);
    }
}

#[test]
fn a_campaign_goes_on_with_the_next_level_then_with_missing_stars_and_then_gives_way() {
    let all = GameId::Snake.levels().len();
    for (won, stars, begins) in [
        (3, Stars::One, "Play: Level 4 "),
        (all, Stars::Two, "Play: Level 1 "),
        (all, Stars::Three, "Play: Classic"),
    ] {
        let mut arcade = TestApp::prepared(|files| win_levels(files, GameId::Snake, won, stars));
        let offer = offer(&mut arcade, GameId::Snake);
        assert!(offer.starts_with(begins), "{offer}");
    }
}

#[test]
fn the_mode_last_played_is_offered_with_its_options_now_and_after_a_restart() {
    let preset =
        GameId::Snake.presets().into_iter().find(|it| it.mode().name == "classic").unwrap();
    let chosen = preset.stepped(0, Step::Forward);
    for restarts in [false, true] {
        let mut arcade = TestApp::playing(&chosen);
        arcade.tap(Key::Up);
        arcade.wait_for_page();
        arcade.choose(&[Phrase::Menu]);
        if restarts {
            arcade = arcade.reopen();
        }
        assert_eq!(offer(&mut arcade, GameId::Snake), "Play: Classic");
        arcade.choose(&[Phrase::Classic]);
        let value = arcade.app.language().option(&chosen.options()[0].1);
        assert_eq!(arcade.page().items[1].value, value);
    }
}

#[test]
fn a_suspended_game_comes_before_anything_else() {
    let mut arcade = TestApp::playing(&mode(GameId::Onet, "zen"));
    arcade.make_moves(1);
    let mut arcade = arcade.reopen();
    assert!(offer(&mut arcade, GameId::Onet).starts_with("Continue: Zen"));
    arcade.tap(Key::Enter);
    assert_eq!(arcade.onet().0.steps(), 1);
}

#[test]
fn every_mode_has_a_card_with_a_picture() {
    for &game in GameId::ALL {
        let mut arcade = TestApp::new();
        arcade.choose(&[game.title()]);
        for mode in game.modes().iter().filter(|mode| mode.card == mode.name) {
            assert_eq!(arcade.item(mode.title).look, Look::Mode(mode.name));
            assert!(arcade.app.poster(mode.name).is_some(), "{game} {}", mode.name);
        }
    }
}
