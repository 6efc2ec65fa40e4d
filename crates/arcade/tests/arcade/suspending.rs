//! Never lose a game.

use arcade::{GameId, input::Key, text::Phrase};
use grid_core::{Game, Ticks, limits};

use crate::{
    cabinet::{Cabinet, files_in, mode, read, say, write},
    moves::{timed_modes, two_pairs},
};

#[test]
fn closing_suspends_each_game_and_continue_restores_it_exactly() {
    for setup in timed_modes() {
        let mut cabinet = Cabinet::playing(&setup);
        let opening = cabinet.position();
        cabinet.make_moves(5);
        let left = cabinet.position();
        assert_ne!(left, opening);

        let mut cabinet = cabinet.reopen();
        let saved = read(&files_in(&cabinet.home.saves())[0]);
        assert_eq!(cabinet.page().focused().unwrap().label, say(Phrase::Continue));
        cabinet.tap(Key::Enter);
        cabinet.wait_seconds(2);
        assert_eq!(cabinet.page().title, say(Phrase::Paused));
        assert_eq!(cabinet.position(), left, "{}", setup.game());

        let cabinet = cabinet.reopen();
        let saves: Vec<_> = files_in(&cabinet.home.saves()).iter().map(|path| read(path)).collect();
        assert_eq!(saves, [saved]);
    }
}

#[test]
fn a_crash_loses_at_most_a_few_seconds() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Onet, "classic"));
    cabinet.make_moves(3);
    cabinet.wait_seconds(3);
    cabinet.wait_for_disk(|cabinet| files_in(&cabinet.home.saves()).pop());

    // The first copy never closes.
    let mut after = cabinet.second_copy();
    after.choose(&[Phrase::Continue]);
    assert_eq!(after.onet().0.board(), cabinet.onet().0.board());
    let lost = after.onet().0.time_left().unwrap() - cabinet.onet().0.time_left().unwrap();
    assert!(lost.secs_rounded_up() <= 3);
}

#[test]
fn two_copies_that_continue_one_game_keep_both() {
    let mut first = Cabinet::playing(&mode(GameId::Onet, "classic"));
    first.make_moves(1);
    let mut first = first.reopen();
    first.choose(&[Phrase::Continue, Phrase::Resume]);
    let mut second = first.second_copy();
    second.choose(&[Phrase::Continue, Phrase::Resume]);
    first.make_moves(1);
    second.make_moves(2);
    drop(second.reopen());

    let cabinet = first.reopen();
    let mut left: Vec<_> = (files_in(&cabinet.home.saves()).iter())
        .map(|path| arcade::stage::resume(&read(path)).unwrap().header().score)
        .collect();
    left.dedup();
    assert_eq!(left.len(), 2);
}

#[test]
fn a_finished_game_leaves_a_replay_and_nothing_to_continue() {
    let mut cabinet = Cabinet::playing(&two_pairs());
    cabinet.make_moves(1);
    let mut cabinet = cabinet.reopen();
    cabinet.choose(&[Phrase::Continue, Phrase::Resume]);
    cabinet.play_to_the_end();

    let cabinet = cabinet.reopen();
    assert!(!cabinet.offers(Phrase::Continue));
    assert_eq!(files_in(&cabinet.home.replays()).len(), 1);
    assert_eq!(cabinet.records(GameId::Onet).totals().wins, 1);
}

#[test]
fn closing_on_the_winning_move_keeps_the_win() {
    let mut cabinet = Cabinet::playing(&two_pairs());
    cabinet.make_moves(1);
    cabinet.click_both(cabinet.onet().0.suggest_pair().unwrap());
    assert_eq!(cabinet.reopen().records(GameId::Onet).totals().wins, 1);
}

#[test]
fn leaving_keeps_a_game_only_if_it_has_a_move_in_it() {
    for moves in [0, 1] {
        let mut cabinet = Cabinet::playing(&mode(GameId::Onet, "classic"));
        cabinet.make_moves(moves);
        cabinet.tap(Key::Escape);
        cabinet.choose(&[if moves > 0 { Phrase::SaveAndLeave } else { Phrase::Leave }]);
        assert_eq!(cabinet.offers(Phrase::Continue), moves > 0);
    }
}

#[test]
fn a_fourth_suspended_game_moves_the_oldest_to_the_replays() {
    let mut cabinet = Cabinet::new();
    for seed in 0..4 {
        cabinet.start(&mode(GameId::Onet, "classic"), seed);
        cabinet.make_moves(1);
        cabinet = cabinet.reopen();
    }
    assert_eq!(files_in(&cabinet.home.saves()).len(), 3);
    assert_eq!(files_in(&cabinet.home.replays()).len(), 1);
}

#[test]
fn a_key_that_was_down_in_a_crash_is_not_down_afterwards() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Tetris, "zen"));
    cabinet.press(Key::Left);
    cabinet.wait_seconds(4);
    cabinet.wait_for_disk(|cabinet| files_in(&cabinet.home.saves()).pop());

    let mut after = cabinet.second_copy();
    after.choose(&[Phrase::Continue, Phrase::Resume]);
    assert!(!after.tetris().is_held(tetris::Key::Left) && !after.tetris().status().is_over());
}

#[test]
fn a_flood_of_keys_within_one_tick_leaves_a_game_that_continues() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Tetris, "zen"));
    (0..limits::ACTIONS_PER_TICK).for_each(|_| cabinet.tap(Key::Left));

    let mut cabinet = cabinet.reopen();
    cabinet.choose(&[Phrase::Continue]);
    assert_eq!(cabinet.page().title, say(Phrase::Paused));
    assert!(!cabinet.tetris().is_held(tetris::Key::Left));
}

#[test]
fn a_game_ends_before_it_is_too_long_to_be_read_back() {
    // With no clock, waiting changes nothing but the tick.
    let cabinet = Cabinet::playing(&mode(GameId::Onet, "zen")).reopen();
    let save = files_in(&cabinet.home.saves()).remove(0);
    let nearly = limits::TICKS - Ticks::from_secs(1);
    write(&save, &read(&save).replace("\"ticks\": 0", &format!("\"ticks\": {}", nearly.0)));

    let mut cabinet = cabinet.reopen();
    cabinet.choose(&[Phrase::Continue, Phrase::Resume]);
    cabinet.wait_seconds(3);
    assert_eq!(cabinet.page().title, say(Phrase::WellPlayed));
    let cabinet = cabinet.reopen();
    let replay = read(&files_in(&cabinet.home.replays())[0]);
    assert_eq!(grid_core::ReplayHeader::from_json(&replay).unwrap().ticks, limits::TICKS);
}
