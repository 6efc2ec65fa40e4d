//! What a race shows, when its ghost sets off, and the way to the result for those who are out.

use arcade::{
    GameId,
    game_kit::Gesture,
    input::{Control, Key, Target},
    play::{self, Hurry, MatchPhase, MatchSetup},
    sound::Effect,
    text::Language,
};
use arcade_match::{AnyRound, Who};
use grid_core::{
    Direction, Game, LevelNumber, Session, Ticks,
    matches::{Match, Seat, Skill},
};
use snake::Snake;

use crate::{
    match_table::*,
    test_app::{TestApp, level, mode},
};

const BEST: Who = Who::Bot(Skill::Best);

fn race_of(game: GameId, name: &str, whos: &[Who]) -> MatchSetup {
    seated(MatchSetup::race(&*mode(game, name)).unwrap(), whos)
}

#[test]
fn a_race_has_the_clock_of_a_timed_game_and_warns_of_its_end() {
    let clock = |table: &Table| table.view().clock.unwrap().text;
    let mut ultra = Table::begun(&race_of(GameId::Tetris, "ultra", &[PERSON, HARD]));
    ultra.wait_frames(630);
    assert_eq!(clock(&ultra), "1:50");
    while !ultra.view().seats[0].is_out {
        ultra.tap(0, Control::HardDrop);
        ultra.wait_frames(2);
    }
    ultra.play_out();
    assert_eq!(clock(&ultra), "0:00");
    assert_eq!(ultra.count(Effect::Warning), 5);

    for (game, toml) in [(GameId::Onet, "seconds = 20"), (GameId::Match3, "seconds = 20")] {
        let mut table = Table::begun(&race(game, toml, &[PERSON; 2]));
        table.wait_frames(630);
        assert_eq!(clock(&table), "0:10", "{game}");
        table.play_out();
        assert_eq!(table.count(Effect::Warning), 5, "{game}");
    }
}

#[test]
fn a_puzzles_race_leads_with_its_feat_and_crowns_nobody_for_drops() {
    let puzzle = GameId::Tetris.level(LevelNumber::new(3).unwrap()).unwrap();
    let mut table = Table::new(&seated(MatchSetup::race(&*puzzle).unwrap(), &[PERSON; 2]));
    assert!(table.view().goal().unwrap().starts_with("Leave the well empty."));
    table.wait_until(|table| table.view().phase == MatchPhase::Playing);
    table.wait_frames(2);
    table.tap(0, Control::HardDrop);
    let seat = &table.view().seats[0];
    assert_eq!((&*seat.figure.label, &*seat.figure.value), ("Perfect clear", "0 / 1"));
    assert!(table.well(0).score() > 0 && !seat.is_ahead);
}

#[test]
fn a_snakes_ghost_does_not_sit_out_the_wait_for_its_first_key() {
    let ghost_after = |wait| {
        let mut solo = Session::<Snake>::new(snake::Config::default(), 5).unwrap();
        (0..wait).for_each(|_| solo.tick(&mut ()));
        solo.apply(snake::Action::Turn(Direction::Up), &mut ()).unwrap();
        (0..20).for_each(|_| solo.tick(&mut ()));
        solo.apply(snake::Action::Turn(Direction::Left), &mut ()).unwrap();
        while !solo.game().status().is_over() {
            solo.tick(&mut ());
        }
        let mut table = Table::begun(&MatchSetup::against_ghost(&solo.replay().to_json()).unwrap());
        table.wait_until(|table| table.view().seats[1].is_out);
        let contest = table.contest();
        let AnyRound::SnakeRace(race) = contest.round() else { panic!() };
        assert_eq!(race.board(Seat(1)).unwrap().checksum(), solo.game().checksum());
        assert_eq!(race.time_played(Seat(1)), solo.now() - Ticks(wait));
    };
    [0, 324].into_iter().for_each(ghost_after);
}

#[test]
fn one_who_is_out_skips_in_silence_to_the_result_that_watching_gives() {
    let setup = race_of(GameId::Snake, "classic", &[PERSON, HARD, HARD]).with_wins(2);
    let [mut watched, mut skipped] = [(); 2].map(|()| {
        let mut table = Table::begun(&setup);
        table.tap(0, Control::Up);
        table.wait_until(|table| table.view().seats[0].is_out);
        table.tap(0, Control::Select);
        assert_eq!(table.view().hurry, None, "that key was meant for play");
        table.wait_frames(60);
        table.tap(0, Control::Left);
        assert_eq!(table.view().hurry, Some(Hurry::Offered));
        table
    });
    let pressed_at = skipped.game.now();
    skipped.sounds.clear();
    skipped.tap(0, Control::Select);
    skipped.wait_frames(2);
    assert_eq!(skipped.view().hurry, Some(Hurry::Running));
    assert_eq!(skipped.game.now(), pressed_at + Ticks(120));
    skipped.wait_frames(240);
    watched.wait_until(|table| table.view().phase != MatchPhase::Playing);
    assert_eq!(skipped.json(), watched.json());
    assert_eq!((skipped.view().hurry, &skipped.sounds[..]), (None, &[Effect::RoundLost][..]));

    let ended_at = skipped.game.now();
    skipped.tap(0, Control::Select);
    skipped.wait_frames(10);
    assert_eq!((skipped.view().round, skipped.game.now()), (2, ended_at + Ticks(10)));
}

#[test]
fn nothing_is_skipped_while_a_person_plays() {
    let mut table = Table::begun(&race_of(GameId::Snake, "classic", &[PERSON, PERSON, BEST]));
    table.tap(0, Control::Up);
    table.wait_until(|table| table.view().seats[0].is_out);
    table.wait_frames(60);
    assert_eq!((table.view().phase, table.view().hurry), (MatchPhase::Playing, None));
}

#[test]
fn a_click_skips_the_wait_for_the_ghost_of_an_unfinished_game() {
    let played = level(GameId::Match3, "moves = 2").simulator().play(7, play::BotKind::Best, 1);
    let json = (played.unwrap().replay)().unwrap();
    let mut table = Table::begun(&MatchSetup::against_ghost(&json).unwrap());
    let mut clicked = None;
    while table.moves_of(0) < 2 {
        table.wait_frames(600);
        let contest = table.contest();
        let AnyRound::Match3Race(race) = contest.round() else { panic!() };
        let Some(match3::Action::Swap(from, to)) = race.board(Seat(0)).unwrap().suggest() else {
            panic!()
        };
        [from, to].into_iter().for_each(|cell| table.handle(Gesture::Click(cell)));
        clicked = Some(from);
    }
    table.wait_until(|table| table.view().hurry.is_some());
    table.handle(Gesture::Click(clicked.unwrap()));
    table.wait_frames(180);
    assert!(table.game.is_over());
    let score = play::resume(&json).unwrap().header().score;
    assert_eq!(table.contest().round().score_of(Seat(1)), score);
}

fn at_blocks(whos: &[Who]) -> TestApp {
    let mut arcade = TestApp::new();
    arcade.app.start(&own_mode(GameId::Tetris, whos), Some(1), play::Player::Person).unwrap();
    arcade.wait_for_play();
    arcade
}

#[test]
fn enter_skips_in_blocks_too() {
    let mut arcade = at_blocks(&[PERSON, EASY, EASY]);
    while !arcade.view().contest.unwrap().seats[0].is_out {
        arcade.tap(Key::Space);
        arcade.wait_frames(2);
    }
    arcade.wait_seconds(1);
    arcade.tap(Key::Enter);
    let hurry = arcade.view().contest.unwrap().hurry.unwrap();
    assert_eq!(Language::English.say(hurry.phrase()), "Skipping…");
}

#[test]
fn a_new_game_is_offered_only_to_one_who_is_alone() {
    let offers = |whos: &[Who]| {
        let legend = at_blocks(whos).view().legend;
        legend.iter().any(|line| line.target == Some(Target::Control(Control::Restart)))
    };
    assert_eq!([offers(&[PERSON, EASY]), offers(&[PERSON; 2])], [true, false]);
}
