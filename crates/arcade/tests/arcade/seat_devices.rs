//! In a match, each key and each gamepad plays for one seat.

use arcade::{
    GameId,
    input::{Button, Input, Key, PadEvent, Trigger},
    play::{self, MatchSetup},
    store::FileId,
    text::Phrase,
};
use arcade_match::{Player, Who};
use grid_core::matches::Seat;

use crate::test_app::{TestApp, say, write};

pub fn humans(setup: MatchSetup, count: usize) -> MatchSetup {
    setup.with_players(Seat::all(count).map(|seat| Player::at(seat, Who::Human)).collect())
}

/// The halves of the keyboard, and the gamepads 5 and 2.
fn four_at_blocks() -> TestApp {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.tap(Key::W);
    arcade.tap_pad(5, Button::South);
    arcade.tap_pad(2, Button::South);
    arcade.rename_seat(2, "Mai");
    arcade.choose(&[Phrase::Play]);
    arcade.wait_for_play();
    arcade
}

fn columns(arcade: &TestApp) -> Vec<i8> {
    arcade.of_wells(|game| game.falling().unwrap().cells().iter().map(|cell| cell.0).min().unwrap())
}

#[test]
fn each_of_four_devices_plays_for_its_own_seat() {
    let mut arcade = four_at_blocks();
    arcade.tap_pad(7, Button::LeftBumper);
    assert_eq!(arcade.holds(), [false; 4], "that gamepad has no seat");
    arcade.tap(Key::Comma);
    assert_eq!(arcade.holds(), [false, true, false, false]);
    arcade.tap_pad(2, Button::LeftBumper);
    assert_eq!(arcade.holds(), [false, true, false, true]);
    arcade.tap(Key::E);
    assert_eq!(arcade.holds(), [true, true, false, true]);
    arcade.tap_pad(5, Button::RightBumper);
    assert_eq!(arcade.holds(), [true; 4]);
}

#[test]
fn what_one_seat_holds_neither_jams_nor_frees_the_key_of_another() {
    let mut arcade = four_at_blocks();
    let start = columns(&arcade)[0];
    arcade.press(Key::Left);
    arcade.pad(2, PadEvent::Press(Button::Left));
    arcade.tap(Key::A);
    arcade.tap_pad(5, Button::Left);
    arcade.wait_frames(40);
    assert_eq!(columns(&arcade), [start - 1, 0, start - 1, 0]);
}

#[test]
fn someone_alone_keeps_their_bindings_and_every_device() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings, Phrase::Controls, Phrase::Hold, Phrase::ChangeKey]);
    arcade.tap(Key::V);
    let mut arcade = arcade.reopen();
    arcade.open_seats(GameId::Tetris);
    arcade.tap(Key::Enter);
    arcade.wait_for_play();
    arcade.tap(Key::V);
    assert!(arcade.holds()[0]);
    let start = columns(&arcade)[0];
    arcade.tap_pad(6, Button::Left);
    assert_eq!(columns(&arcade)[0], start - 1);
    arcade.pad(6, PadEvent::Lost);
    assert_eq!(arcade.page().title, say(Phrase::Paused));
    arcade.choose(&[Phrase::Resume]);
    assert!(arcade.app.page().is_none());
}

#[test]
fn anybody_can_pause_but_nobody_restarts_by_a_slip() {
    let mut arcade = four_at_blocks();
    arcade.tap(Key::R);
    arcade.tap_pad(2, Button::Select);
    assert!(
        arcade.app.page().is_none()
            && arcade
                .view()
                .contest
                .is_some_and(|it| matches!(it.phase, play::MatchPhase::Playing))
    );
    for trigger in [Trigger::Key(Key::Escape), Trigger::Key(Key::P), Trigger::Button(Button::Start)]
    {
        arcade.touch(trigger);
        assert_eq!(arcade.page().title, say(Phrase::Paused));
        arcade.touch(trigger);
    }
}

#[test]
fn an_unplugged_gamepad_pauses_until_its_seat_has_one_again() {
    let mut arcade = four_at_blocks();
    arcade.pad(7, PadEvent::Found);
    arcade.pad(7, PadEvent::Lost);
    assert!(arcade.app.page().is_none(), "that gamepad had no seat");

    arcade.pad(5, PadEvent::Lost);
    assert!(arcade.page().subtitle.starts_with("Mai has no gamepad."));
    arcade.tap_all(&[Key::Enter, Key::Escape]);
    arcade.tap_pad(2, Button::South);
    assert!(arcade.page().subtitle.starts_with("Mai has no gamepad."));

    // Both are back, in the other order.
    arcade.pad(2, PadEvent::Lost);
    arcade.pad(2, PadEvent::Found);
    arcade.pad(8, PadEvent::Found);
    arcade.tap_pad(8, Button::South);
    arcade.wait_for_play();
    arcade.tap_pad(8, Button::LeftBumper);
    assert_eq!(arcade.holds(), [false, false, true, false]);
}

#[test]
fn someone_whose_gamepad_is_dead_can_go_on_at_the_keyboard() {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.tap_pad(0, Button::South);
    arcade.choose(&[Phrase::Play]);
    arcade.pad(0, PadEvent::Lost);
    arcade.choose(&[Phrase::UseKeyboard, Phrase::Resume]);
    arcade.wait_for_play();
    arcade.tap(Key::E);
    assert_eq!(arcade.holds(), [false, true]);
}

#[test]
fn after_a_suspended_match_is_continued_each_seat_has_its_kind_of_device_back() {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.tap_pad(3, Button::South);
    arcade.choose(&[Phrase::Play]);
    arcade.wait_for_play();
    arcade.tap(Key::Left);

    let mut arcade = arcade.reopen();
    arcade.choose(&[Phrase::Continue]);
    assert!(arcade.page().subtitle.starts_with("Player 2 has no gamepad."));
    arcade.tap_pad(0, Button::South);
    arcade.choose(&[Phrase::Resume]);
    arcade.wait_for_play();
    arcade.tap_pad(0, Button::LeftBumper);
    assert_eq!(arcade.holds(), [false, true]);
    arcade.tap(Key::C);
    assert_eq!(arcade.holds(), [true, true]);
}

#[test]
fn from_the_command_line_two_get_the_halves_and_a_third_a_gamepad() {
    let mut arcade = TestApp::new();
    let setup = humans(MatchSetup::own_mode(GameId::Tetris).unwrap(), 3);
    arcade.app.start(&setup, Some(1), play::Player::Person).unwrap();
    assert!(arcade.page().subtitle.starts_with("Player 3 has no gamepad."));
    arcade.pad(0, PadEvent::Found);
    arcade.tap(Key::Enter);
    arcade.wait_for_play();
    arcade.tap(Key::E);
    arcade.tap_pad(0, Button::LeftBumper);
    assert_eq!(arcade.holds(), [true, false, true]);

    arcade.app.input(Input::Interrupt);
    arcade.choose(&[Phrase::ChangeSeats]);
    assert_eq!(arcade.seated(), ["Left keys", "Right keys", "Gamepad 1"]);
}

/// Tries swaps all over the board until the first turn is over. Returns who has scored.
fn scorers(arcade: &mut TestApp, [select, across, down]: [Key; 3]) -> Vec<bool> {
    for step in 1..=56 {
        arcade.tap_all(&[select, across]);
        arcade.wait_frames(30);
        arcade.tap(if step % 7 == 0 { down } else { across });
        let turn = arcade.view().contest.unwrap().turn.unwrap();
        if turn.seat != 0 {
            break;
        }
    }
    arcade.view().contest.unwrap().seats.iter().map(|seat| seat.figure.value != "0").collect()
}

#[test]
fn by_turns_only_the_keys_of_the_mover_count_unless_the_keyboard_is_passed_round() {
    let (left, right) = ([Key::Space, Key::D, Key::S], [Key::Enter, Key::Right, Key::Down]);
    let mut arcade = TestApp::at_seats(GameId::Match3);
    arcade.tap_all(&[Key::W, Key::Enter]);
    arcade.wait_for_play();
    assert_eq!(scorers(&mut arcade, right), [false, false]);
    assert_eq!(scorers(&mut arcade, left), [true, false]);

    let passed_round = "matches.seats = [{ who = 'pointer' }, { who = 'right-keys' }]";
    let mut arcade = TestApp::prepared(|files| write(files, &FileId::settings(), passed_round));
    arcade.open_seats(GameId::Match3);
    arcade.tap(Key::Enter);
    arcade.wait_for_play();
    assert_eq!(scorers(&mut arcade, right), [true, false]);
}
