//! From the end of a match to the next, and the ways to a race against a ghost.

use arcade::{
    GameId,
    input::{Button, Input, Key, Step, Target},
    menu::Look,
    play::Player,
    share::Shared,
    store::Folder,
    text::Phrase,
};
use grid_core::Named;

use crate::test_app::{TestApp, mode, say};

/// The person drops every piece where it appears.
fn lost_to_the_easy_bot() -> TestApp {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.tap(Key::Enter);
    lose(&mut arcade);
    arcade
}

fn lose(arcade: &mut TestApp) {
    while arcade.app.page().is_none() {
        arcade.tap(Key::Space);
        arcade.wait_frames(6);
    }
}

#[test]
fn the_last_card_has_the_tally_and_a_rematch_in_one_press() {
    let mut arcade = lost_to_the_easy_bot();
    for losses in 1..=2 {
        let [winner, loser] = &arcade.page().scores[..] else { panic!("two played") };
        assert_eq!((&*winner.name, winner.wins, winner.is_winner), ("Easy bot", 1, true));
        assert_eq!((loser.number, loser.wins, loser.is_winner), (1, 0, false));
        assert!(winner.detail.contains(&format!("{losses} lost")), "{}", winner.detail);
        arcade.wait_seconds(1);
        arcade.tap(Key::Enter);
        assert!(arcade.app.page().is_none() && !arcade.view().is_over);
        lose(&mut arcade);
    }
    arcade.choose(&[Phrase::Menu]);
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::Records]);
    let tally = arcade.page().items.last().unwrap();
    assert!(tally.label == "Versus · Easy bot" && tally.detail.contains("3 lost"), "{tally:?}");
}

#[test]
fn no_hammered_key_or_button_closes_the_last_card_or_moves_its_focus() {
    let mut arcade = lost_to_the_easy_bot();
    for _ in 0..10 {
        for key in [Key::Space, Key::Enter, Key::Q, Key::Up, Key::W, Key::R] {
            arcade.tap(key);
        }
        [Button::South, Button::East].into_iter().for_each(|button| arcade.tap_pad(1, button));
        arcade.wait_frames(15);
        assert_eq!(arcade.page().focused().unwrap().label, say(Phrase::Rematch));
    }
}

#[test]
fn the_last_card_leads_to_the_replay_to_sharing_and_to_the_seats() {
    let mut arcade = lost_to_the_easy_bot();
    arcade.choose(&[Phrase::WatchReplay]);
    assert!(arcade.view().timeline.is_some() && arcade.view().contest.is_some());
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::Share]);
    assert_eq!(arcade.page().title, say(Phrase::Share));
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::ChangeSeats]);
    assert_eq!(arcade.seated(), ["Any device", "Easy bot"]);
}

/// A game of Blocks with a record, at its end card.
fn with_a_record() -> TestApp {
    let mut arcade = TestApp::new();
    arcade.app.start(&*mode(GameId::Tetris, "marathon"), None, Player::Person).unwrap();
    lose(&mut arcade);
    arcade
}

#[track_caller]
fn assert_races_a_ghost(arcade: &TestApp) {
    let seats = arcade.view().contest.expect("a match has begun").seats;
    let kinds: Vec<_> = seats.iter().map(|seat| (seat.is_local, seat.is_ghost)).collect();
    assert_eq!(kinds, [(true, false), (false, true)]);
}

#[test]
fn my_best_is_raced_from_the_end_card_and_from_the_records() {
    let mut arcade = with_a_record();
    arcade.choose(&[Phrase::RaceMyBest]);
    assert_races_a_ghost(&arcade);

    let mut arcade = arcade.reopen();
    arcade.choose(&[Phrase::Records, Phrase::RaceMyBest]);
    assert_races_a_ghost(&arcade);
    arcade.tap(Key::Escape);
    assert!(!arcade.offers(Phrase::ChangeSeats));
}

#[test]
fn a_replay_is_raced_from_a_friends_code_and_from_the_list_but_a_match_is_not() {
    let mut friend = with_a_record();
    let replay = Shared::of_replay(&friend.stored(Folder::Replays)[0]).unwrap();
    let mut arcade = TestApp::new();
    arcade.app.open_text(&replay.code().unwrap());
    arcade.choose(&[Phrase::RaceIt]);
    assert_races_a_ghost(&arcade);

    friend.choose(&[Phrase::RaceMyBest]);
    lose(&mut friend);
    let mut friend = friend.reopen();
    friend.choose(&[Phrase::Replays]);
    let past_games = |arcade: &TestApp| {
        arcade.page().items.iter().filter(|it| matches!(it.look, Look::PastGame { .. })).count()
    };
    assert_eq!(past_games(&friend), 2);
    friend.step(Phrase::ReplaysUse, Step::Forward);
    assert_eq!(past_games(&friend), 1);
    friend.app.input(Input::Click(Target::Item(friend.page().items.len() - 1)));
    assert_races_a_ghost(&friend);
}

#[test]
fn each_guide_explains_its_match_and_races() {
    let own =
        [None, Some(Phrase::GuideVersus), Some(Phrase::GuideByTurns), Some(Phrase::GuideArena)];
    for (&game, topic) in GameId::ALL.iter().zip(own) {
        let mut arcade = TestApp::new();
        arcade.choose(&[game.title(), Phrase::HowToPlay]);
        assert!(
            topic.into_iter().chain([Phrase::GuideRaces]).all(|it| arcade.offers(it)),
            "{game}"
        );
    }
}
