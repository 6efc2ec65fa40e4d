//! The page on which seats are taken and a match is chosen.

use arcade::{
    GameId,
    input::{Button, Input, Key, PadEvent, PointerAction, PointerId, Step, Surface, TargetMap},
    menu::Look,
    play::{self, MatchSetup},
    store::{FileId, MemoryFiles},
    text::Phrase,
};
use grid_core::{Named, matches::Skill};

use crate::test_app::{TestApp, read, say, write};

#[test]
fn in_every_game_one_press_starts_me_against_the_easy_bot() {
    for &game in GameId::ALL {
        let mut arcade = TestApp::at_seats(game);
        assert_eq!(arcade.seated(), ["Any device", "Easy bot"]);
        arcade.tap(Key::Enter);
        assert_eq!((arcade.view().game, &*arcade.names()[1]), (game, "Easy bot"));
    }
}

#[test]
fn the_home_page_leads_to_the_match_of_every_game() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::PlayTogether]);
    let mut games = Vec::new();
    for _ in GameId::ALL {
        games.extend(arcade.page().game);
        arcade.step(Phrase::Game, Step::Forward);
        assert_eq!(arcade.page().focused().unwrap().label, say(Phrase::Game));
    }
    games.sort();
    assert_eq!(games, GameId::ALL);
}

#[test]
fn a_friend_who_presses_a_key_takes_the_place_of_the_bot_on_their_own_side() {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.tap_all(&[Key::Down, Key::Z, Key::C]);
    assert_eq!(arcade.seated(), ["Any device", "Easy bot"], "those are my own keys");
    arcade.tap_all(&[Key::W, Key::Q]);
    assert_eq!(arcade.seated(), ["Left keys", "Right keys"]);
    let keys: Vec<_> = arcade.seat_cards().map(|card| &*card.detail).collect();
    assert_eq!(keys[0], "Move: A D · Turn: Q W · Drop: S Space · Hold: E");
    assert_eq!(keys[1], "Move: Left Right · Turn: . Up · Drop: Down Enter · Hold: ,");
}

#[test]
fn each_gamepad_takes_one_seat_until_the_match_is_full() {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.tap_pad(4, Button::South);
    arcade.tap_pad(4, Button::North);
    assert_eq!(arcade.seated(), ["Keyboard", "Gamepad 1"]);
    (5..8).for_each(|pad| arcade.tap_pad(pad, Button::West));
    assert_eq!(arcade.seated(), ["Keyboard", "Gamepad 1", "Gamepad 2", "Gamepad 3"]);
    assert_eq!(arcade.toast(), "This match has only 4 seats.");
    assert!(!arcade.offers(Phrase::AddPlayer));
}

#[test]
fn whoever_came_with_a_gamepad_starts_with_it() {
    let mut arcade = TestApp::new();
    arcade.tap_pad(3, Button::Down);
    arcade.open_seats(GameId::Snake);
    arcade.tap_pad(3, Button::South);
    assert_eq!(arcade.names()[1], "Easy bot");
}

#[test]
fn bots_are_added_changed_and_removed_but_an_opponent_always_stays() {
    let mut arcade = TestApp::at_seats(GameId::Snake);
    for &skill in &Skill::ALL[1..] {
        arcade.choose(&[Phrase::AddPlayer, play::skill_title(skill)]);
    }
    let titles = Skill::ALL.iter().map(|&skill| say(play::skill_title(skill)));
    assert!(titles.eq(arcade.seated().into_iter().skip(1)));
    for _ in 0..4 {
        arcade.open_seat(2);
        arcade.choose(&[Phrase::RemoveSeat]);
    }
    arcade.open_seat(1);
    assert!(!arcade.offers(Phrase::RemoveSeat));
    arcade.step(Phrase::SeatSkill, Step::Forward);
    arcade.tap(Key::Escape);
    assert_eq!(arcade.seated(), ["Any device", "Normal bot"]);
}

#[test]
fn the_line_up_is_there_again_the_next_day_and_in_another_game() {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.tap(Key::A);
    let name = "Bé \"An\" # [1]";
    arcade.rename_seat(0, name);
    arcade.step(Phrase::PlayTo, Step::Back);
    arcade.open_seat(1);
    arcade.step(Phrase::SeatColour, Step::Forward);
    assert_eq!(arcade.item(Phrase::SeatColour).value, "Green", "blue is taken");

    let mut arcade = arcade.reopen();
    arcade.open_seats(GameId::Snake);
    arcade.tap(Key::Enter);
    let contest = arcade.view().contest.unwrap();
    let seats: Vec<_> =
        contest.seats.iter().map(|it| (&*it.name, it.colour, it.is_local)).collect();
    assert_eq!((seats, contest.wins_needed), (vec![(name, 1, true), ("Player 2", 2, true)], 5));
    assert_eq!(arcade.app.toast(), None);
}

#[test]
fn a_name_that_is_too_long_is_refused_and_kept_for_mending() {
    let mut arcade = TestApp::at_seats(GameId::Onet);
    arcade.open_seat(0);
    arcade.choose(&[Phrase::SeatName]);
    arcade.app.set_text(&"x".repeat(25));
    arcade.tap(Key::Enter);
    assert!(arcade.page().subtitle.contains("24 characters"));
    arcade.tap_all(&[Key::Backspace, Key::Enter]);
    assert_eq!(arcade.item(Phrase::SeatName).value, "x".repeat(24));
}

#[test]
fn a_seat_has_its_own_handling_and_the_others_keep_the_general_one() {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.tap(Key::W);
    arcade.open_seat(1);
    arcade.step(Phrase::Previews, Step::Back);
    let mut arcade = arcade.reopen();
    arcade.open_seats(GameId::Tetris);
    arcade.tap(Key::Enter);
    arcade.wait_for_play();
    let usual = tetris::Handling::new().previews();
    assert_eq!(arcade.of_wells(|game| game.config().handling().previews()), [usual, usual - 1]);
}

#[test]
fn a_mistake_in_the_stored_seats_is_named_and_the_default_stands() {
    for (seats, cause) in [
        ("[{ who = 'esay' }]", "easy"),
        ("3", "six seats"),
        ("[{ who = 'hard', color = 2 }]", "colour"),
        ("[{ who = 'gamepad', handling = { previws = 2 } }]", "previews"),
        ("[{ who = 'gamepad', handling = { previews = 'many' } }]", "0 to"),
        ("[{ who = 'hard', colour = 8 }]", "0 to 7"),
        ("[{ who = 'gamepad', name = \"a\\u001b\" }]", "plain text"),
    ] {
        let file = format!("[matches]\nseats = {seats}\n");
        let mut arcade = TestApp::prepared(|files| write(files, &FileId::settings(), &file));
        assert!(arcade.toast().contains(cause), "{}", arcade.toast());
        arcade.open_seats(GameId::Onet);
        assert_eq!(arcade.seated(), ["Any device", "Easy bot"]);
        assert_eq!(read(&arcade.files, &FileId::settings()), file);
    }
}

#[test]
fn any_stored_line_up_is_made_to_fit() {
    for (seats, wanted) in [
        ("[]", &["Any device", "Easy bot"][..]),
        (
            "[{who='hard'},{who='hard'},{who='best'},{who='easy'},{who='easy'}]",
            &["Any device", "Hard bot 2", "Hard bot 3", "Best bot"],
        ),
        ("[{who='left-keys'},{who='left-keys'},{who='left-keys'}]", &["Left keys", "Right keys"]),
        ("[{who='right-keys'},{who='pointer'},{who='pointer'}]", &["Right keys", "Left keys"]),
    ] {
        let file = format!("matches.seats = {seats}");
        let mut arcade = TestApp::prepared(|files| write(files, &FileId::settings(), file));
        arcade.open_seats(GameId::Tetris);
        assert_eq!(arcade.seated(), wanted);
        arcade.tap(Key::Enter);
        assert_eq!(arcade.names().len(), wanted.len());
    }
}

#[test]
fn a_seat_whose_gamepad_is_gone_waits_for_any_free_device() {
    let mut arcade = TestApp::at_seats(GameId::Snake);
    arcade.tap_pad(0, Button::South);
    let mut arcade = arcade.reopen();
    arcade.open_seats(GameId::Snake);
    arcade.tap(Key::Enter);
    assert_eq!(arcade.item(Phrase::Play).detail, "Player 2 has nothing to play with yet.");
    arcade.pad(9, PadEvent::Found);
    assert_eq!(arcade.seated(), ["Keyboard", "Gamepad 1"]);
    arcade.pad(9, PadEvent::Lost);
    arcade.tap(Key::D);
    assert_eq!(arcade.seated(), ["Right keys", "Left keys"]);
    assert_eq!(arcade.item(Phrase::Play).look, Look::Play);
}

fn on_phone(game: GameId) -> TestApp {
    let (mut arcade, mut targets) = (TestApp::new(), TargetMap::default());
    targets.boards_abreast = Some(1);
    for action in [PointerAction::Press([1.0; 2]), PointerAction::Release] {
        arcade.app.point(PointerId::Finger(1), action, &targets);
    }
    arcade.open_seats(game);
    arcade
}

#[test]
fn a_phone_is_passed_round_by_turns_and_elsewhere_says_why_only_bots_can_join() {
    let mut arcade = on_phone(GameId::Match3);
    (0..3).for_each(|_| arcade.choose(&[Phrase::AddPlayer, Phrase::AddFriend]));
    assert_eq!(arcade.seated(), ["Takes turns"; 4]);

    arcade.step(Phrase::MatchKind, Step::Forward);
    assert_eq!(arcade.seated(), ["Any device", "Easy bot"]);
    assert_eq!(
        arcade.item(Phrase::AddPlayer).detail,
        "This screen has room for one person, and for bots."
    );
    arcade.choose(&[Phrase::AddPlayer]);
    assert!(!arcade.offers(Phrase::AddFriend));
    arcade.app.input(Input::RightClick);
    arcade.step(Phrase::MatchKind, Step::Back);
    assert_eq!(arcade.seated().len(), 4, "looking at another match loses nobody");
}

#[test]
fn a_terminal_seats_two_people_and_says_so() {
    let mut arcade = TestApp::on(MemoryFiles::default(), 1, |it| it.surface = Surface::Terminal);
    arcade.open_seats(GameId::Snake);
    assert_eq!(arcade.item(Phrase::AddPlayer).detail, "Press W to join, or add a bot");
    arcade.tap(Key::W);
    assert_eq!(arcade.item(Phrase::AddPlayer).detail, say(Phrase::SeatsKeyboardFull));

    let three = crate::seat_devices::humans(MatchSetup::own_mode(GameId::Snake).unwrap(), 3);
    let refusal = arcade.app.start(&three, None, play::Player::Person).unwrap_err();
    assert_eq!(refusal.to_string(), say(Phrase::SeatsKeyboardFull));
}

#[test]
fn every_mode_can_be_raced_and_so_can_my_own_levels() {
    for &game in GameId::ALL {
        let mut arcade = TestApp::new();
        let level = game.level_file(game.levels()[1]).unwrap();
        let name = game.read_level(level).unwrap().level_name(arcade.app.language()).unwrap();
        arcade.app.open_file(&format!("mine.{game}.toml"), level.replacen(&name, "Mine", 1).into());
        arcade.tap(Key::Escape);
        arcade.open_seats(game);
        if arcade.offers(Phrase::MatchKind) {
            arcade.step(Phrase::MatchKind, Step::Forward);
        }
        let mut titles = Vec::new();
        for _ in 0..=game.modes().iter().filter(|mode| mode.card == mode.name).count() {
            arcade.step(Phrase::Mode, Step::Forward);
            arcade.choose(&[Phrase::Play]);
            titles.push(arcade.view().title);
            arcade.tap(Key::Escape);
            arcade.choose(&[Phrase::ChangeSeats]);
        }
        assert!(titles.iter().any(|title| title.ends_with("Mine")), "{titles:?}");
        assert!((1..titles.len()).all(|at| !titles[..at].contains(&titles[at])), "{titles:?}");
    }
}

#[test]
fn the_focus_stays_on_a_chooser_that_changes_how_many_seats_there_are() {
    let mut arcade = TestApp::at_seats(GameId::Snake);
    (0..4).for_each(|_| arcade.choose(&[Phrase::AddPlayer, play::skill_title(Skill::Hard)]));
    arcade.step(Phrase::MatchKind, Step::Forward);
    assert_eq!(arcade.seated().len(), 4);
    arcade.tap(Key::Right);
    assert_eq!(arcade.seated().len(), 6);
}

#[test]
fn neither_typing_a_name_nor_playing_makes_my_arrow_keys_those_of_a_friend() {
    let mut arcade = TestApp::at_seats(GameId::Tetris);
    arcade.open_seat(0);
    arcade.choose(&[Phrase::SeatName]);
    arcade.tap_all(&[Key::A, Key::Enter, Key::Escape, Key::Down]);
    assert_eq!(arcade.seated(), ["Any device", "Easy bot"]);
    arcade.choose(&[Phrase::Play]);
    arcade.tap_all(&[Key::A, Key::Escape]);
    arcade.choose(&[Phrase::ChangeSeats]);
    arcade.tap(Key::Down);
    assert_eq!(arcade.seated(), ["Any device", "Easy bot"]);
}

#[test]
fn a_gamepad_joins_from_the_dialog_that_invites_it() {
    let mut arcade = TestApp::at_seats(GameId::Onet);
    arcade.choose(&[Phrase::AddPlayer]);
    arcade.tap_pad(1, Button::South);
    assert_eq!(arcade.seated(), ["Keyboard", "Gamepad 1"]);
}
