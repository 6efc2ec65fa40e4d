//! Never lose a game.

use arcade::{
    GameId,
    input::Key,
    play::{self, Player},
    store::{Files, Folder},
    text::Phrase,
};
use grid_core::{Game, Ticks, limits};

use crate::{
    moves::{timed_modes, two_pairs},
    test_app::{TestApp, mode, say, write},
};

#[test]
fn closing_suspends_each_game_and_continue_restores_it_exactly() {
    for setup in timed_modes() {
        let mut arcade = TestApp::playing(&setup);
        let opening = arcade.position();
        arcade.make_moves(5);
        let left = arcade.position();
        assert_ne!(left, opening);

        let mut arcade = arcade.reopen();
        let saved = arcade.stored(Folder::Saves)[0].clone();
        assert_eq!(arcade.page().focused().unwrap().label, say(Phrase::Continue));
        arcade.tap(Key::Enter);
        arcade.wait_seconds(2);
        assert_eq!(arcade.page().title, say(Phrase::Paused));
        assert_eq!(arcade.position(), left, "{}", setup.game());

        let arcade = arcade.reopen();
        assert_eq!(arcade.stored(Folder::Saves), [saved]);
    }
}

#[test]
fn a_crash_loses_at_most_a_few_seconds() {
    let mut arcade = TestApp::playing(&mode(GameId::Onet, "classic"));
    arcade.make_moves(3);
    arcade.wait_seconds(3);

    // The first copy never closes.
    let mut after = arcade.second_copy();
    after.choose(&[Phrase::Continue]);
    assert_eq!(after.onet().0.board(), arcade.onet().0.board());
    let lost = after.onet().0.time_left().unwrap() - arcade.onet().0.time_left().unwrap();
    assert!(lost.secs_rounded_up() <= 3);
}

#[test]
fn two_copies_that_continue_one_game_keep_both() {
    let mut first = TestApp::playing(&mode(GameId::Onet, "classic"));
    first.make_moves(1);
    let mut first = first.reopen();
    first.choose(&[Phrase::Continue, Phrase::Resume]);
    let mut second = first.second_copy();
    second.choose(&[Phrase::Continue, Phrase::Resume]);
    first.make_moves(1);
    second.make_moves(2);
    drop(second.reopen());

    let arcade = first.reopen();
    let mut left: Vec<_> = (arcade.stored(Folder::Saves).iter())
        .map(|json| play::resume(json).unwrap().header().score)
        .collect();
    left.dedup();
    assert_eq!(left.len(), 2);
}

#[test]
fn a_finished_game_leaves_a_replay_and_nothing_to_continue() {
    let mut arcade = TestApp::playing(&two_pairs());
    arcade.make_moves(1);
    let mut arcade = arcade.reopen();
    arcade.choose(&[Phrase::Continue, Phrase::Resume]);
    arcade.play_to_the_end();

    let arcade = arcade.reopen();
    assert!(!arcade.offers(Phrase::Continue));
    assert_eq!(arcade.stored(Folder::Replays).len(), 1);
    assert_eq!(arcade.records(GameId::Onet).totals().wins, 1);
}

#[test]
fn closing_on_the_winning_move_keeps_the_win() {
    let mut arcade = TestApp::playing(&two_pairs());
    arcade.make_moves(1);
    arcade.click_both(arcade.onet().0.suggest_pair().unwrap());
    assert_eq!(arcade.reopen().records(GameId::Onet).totals().wins, 1);
}

#[test]
fn leaving_keeps_a_game_only_if_it_has_a_move_in_it() {
    for moves in [0, 1] {
        let mut arcade = TestApp::playing(&mode(GameId::Onet, "classic"));
        arcade.make_moves(moves);
        arcade.tap(Key::Escape);
        arcade.choose(&[if moves > 0 { Phrase::SaveAndLeave } else { Phrase::Leave }]);
        assert_eq!(arcade.offers(Phrase::Continue), moves > 0);
    }
}

#[test]
fn a_fourth_suspended_game_moves_the_oldest_to_the_replays() {
    let mut arcade = TestApp::new();
    for seed in 0..4 {
        arcade.start(&mode(GameId::Onet, "classic"), seed);
        arcade.make_moves(1);
        arcade = arcade.reopen();
    }
    assert_eq!(arcade.stored(Folder::Saves).len(), 3);
    assert_eq!(arcade.stored(Folder::Replays).len(), 1);
}

#[test]
fn a_key_that_was_down_in_a_crash_is_not_down_afterwards() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    arcade.press(Key::Left);
    arcade.wait_seconds(4);

    let mut after = arcade.second_copy();
    after.choose(&[Phrase::Continue, Phrase::Resume]);
    assert!(!after.tetris().is_held(tetris::Key::Left) && !after.tetris().status().is_over());
}

#[test]
fn a_flood_of_keys_within_one_tick_leaves_a_game_that_continues() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    (0..limits::ACTIONS_PER_TICK).for_each(|_| arcade.tap(Key::Left));

    let mut arcade = arcade.reopen();
    arcade.choose(&[Phrase::Continue]);
    assert_eq!(arcade.page().title, say(Phrase::Paused));
    assert!(!arcade.tetris().is_held(tetris::Key::Left));
}

#[test]
fn a_game_ends_before_it_is_too_long_to_be_read_back() {
    // With no clock, waiting changes nothing but the tick.
    let mut arcade = TestApp::playing(&mode(GameId::Onet, "zen"));
    arcade.tap(Key::H);
    let arcade = arcade.reopen();
    let (save, json) = (&arcade.files.list(Folder::Saves)[0], &arcade.stored(Folder::Saves)[0]);
    let nearly = limits::TICKS - Ticks::from_secs(1);
    write(&arcade.files, save, json.replace("\"ticks\": 0", &format!("\"ticks\": {}", nearly.0)));

    let mut arcade = arcade.reopen();
    arcade.choose(&[Phrase::Continue, Phrase::Resume]);
    arcade.wait_seconds(3);
    assert_eq!(arcade.page().title, say(Phrase::WellPlayed));
    let arcade = arcade.reopen();
    let replay = arcade.stored(Folder::Replays)[0].clone();
    assert_eq!(grid_core::ReplayHeader::from_json(&replay).unwrap().ticks, limits::TICKS);
}

#[test]
fn games_with_no_action_push_no_real_one_out() {
    let onet = mode(GameId::Onet, "classic");
    let mut arcade = TestApp::playing(&onet);
    arcade.make_moves(1);
    arcade = arcade.reopen();
    let real = arcade.stored(Folder::Saves);
    for seed in 2..5 {
        arcade.start(&onet, seed);
        arcade.wait_seconds(4);
        arcade = arcade.reopen();
    }
    assert_eq!((real.len(), arcade.stored(Folder::Saves)), (1, real.clone()));

    // The first release did store such games.
    for seed in 2..5 {
        let empty = onet.start(seed, Player::Person, arcade.app.settings()).unwrap().snapshot()();
        write(&arcade.files, &Folder::Saves.file(format!("{seed}.json")), empty);
    }
    assert!(arcade.reopen().stored(Folder::Saves).contains(&real[0]));
}

#[test]
fn autosave_writes_only_what_has_changed() {
    for game in [GameId::Onet, GameId::Match3] {
        let mut arcade = TestApp::playing(&mode(game, "zen"));
        for _ in 0..2 {
            let before = arcade.files.writes();
            arcade.make_moves(1);
            arcade.wait_seconds(30);
            assert_eq!(arcade.files.writes(), before + 1, "{game}");
        }
    }
}

#[test]
fn a_games_page_offers_its_latest_game_and_lists_the_older_ones_apart() {
    let mut arcade = TestApp::new();
    for moves in 1..=3 {
        arcade.start(&mode(GameId::Onet, "classic"), moves as u64);
        arcade.make_moves(moves);
        arcade = arcade.reopen();
        arcade.choose(&[Phrase::Onet]);
        assert_eq!(arcade.page().items[1].label, say(Phrase::Campaign));
        assert_eq!(arcade.offers(Phrase::SuspendedGames), moves > 1);
    }
    arcade.choose(&[Phrase::SuspendedGames]);
    [Key::Up, Key::Enter].into_iter().for_each(|key| arcade.tap(key));
    assert_eq!(arcade.onet().0.steps(), 1);
}
