//! Matches that are suspended, kept, watched, shared and carried to another device.

use std::{sync::Arc, time::Duration};

use arcade::{
    GameId,
    input::{Key, ViewerButton},
    play::{self, MatchPhase, MatchSetup, Setup, Watching},
    profile::transfer_rules,
    settings::Settings,
    share::{Shared, read_code},
    store::{
        Fate, FileId, Files, Folder, KEPT_REPLAYS, MatchOutcome, MemoryFiles, Notice, Records,
        Store, StoredName, Tally,
    },
    text::{Language, Phrase},
};
use arcade_match::Who;
use grid_core::{Named, Ticks, matches::Skill};
use jiff::Timestamp;

use crate::{
    match_table::*,
    test_app::{FRAME, TestApp, read, write},
};

const VERSUS: &str = "tetris-versus";
const ONE_LOSS: Tally = Tally { wins: 0, losses: 1, draws: 0 };

fn versus(whos: &[Who]) -> Arc<dyn Setup> {
    Arc::new(own_mode(GameId::Tetris, whos))
}

/// Drops pieces until the match is over.
fn lose(arcade: &mut TestApp) {
    while !arcade.view().is_over {
        arcade.tap(Key::Space);
        arcade.wait_frames(2);
    }
}

fn lost_match(entropy: u64) -> TestApp {
    let mut arcade = TestApp::on(MemoryFiles::default(), entropy, |_| {});
    arcade.start(&versus(&[PERSON, EASY]), entropy);
    lose(&mut arcade);
    arcade
}

fn tally(files: &MemoryFiles) -> Tally {
    Store::new(files.clone()).match_records().against(VERSUS, Skill::Easy)
}

fn two_rounds() -> Table {
    let mut table =
        Table::new(&own_mode(GameId::Snake, &[HARD, Who::Bot(Skill::Random)]).with_wins(2));
    table.play_out();
    table
}

fn run(viewer: &mut dyn Watching, frames: u32) {
    let settings = Settings::default();
    (0..frames).for_each(|_| viewer.update(FRAME, &settings, &mut Vec::new()));
}

#[test]
fn a_finished_match_is_kept_and_tallied_apart_from_solo_games() {
    let arcade = lost_match(1);
    assert_eq!(tally(&arcade.files), ONE_LOSS);
    assert_eq!(arcade.stored(Folder::MatchReplays).len(), 1);
    for folder in [Folder::Replays, Folder::Saves, Folder::MatchSaves] {
        assert_eq!(arcade.stored(folder).len(), 0, "{folder:?}");
    }
    assert_eq!(arcade.files.list(Folder::Records), [FileId::matches()]);
    assert_eq!(arcade.records(GameId::Tetris), Records::default());

    let mut arcade = arcade.reopen();
    arcade.choose(&[Phrase::Replays]);
    arcade.wait_frames(2);
    let index = arcade.index_of("Blocks · Versus");
    assert!(arcade.page().items[index].detail.starts_with("Easy bot wins · 0 – 1"));
}

#[test]
fn only_one_persons_own_match_counts_and_against_each_level() {
    let against = |whos: &[Who]| {
        let mut table = Table::new(&own_mode(GameId::Tetris, whos));
        table.top_out(0);
        Vec::from_iter(table.game.match_outcome().unwrap().against)
    };
    assert_eq!(against(&[PERSON, HARD]), [("hard".to_owned(), Fate::Lost)]);
    assert_eq!(against(&[PERSON, PERSON]), []);

    let mut table = Table::begun(&own_mode(GameId::Tetris, &[PERSON, Who::Bot(Skill::Random)]));
    let mut viewer = play::watch(&table.json()).unwrap();
    viewer.seek(1.0);
    let mut taken_over = Table::of(viewer.take_over().unwrap());
    [&mut table, &mut taken_over].into_iter().for_each(Table::play_out);
    assert_eq!(table.game.match_outcome().unwrap().against["random"], Fate::Won);
    assert!(taken_over.game.match_outcome().unwrap().against.is_empty());
}

#[test]
fn a_suspended_match_goes_on_after_a_restart_with_its_bot() {
    let mut arcade = TestApp::playing(&versus(&[PERSON, EASY]));
    arcade.wait_seconds(8);
    let mut arcade = arcade.reopen();
    let [save] = &arcade.stored(Folder::MatchSaves)[..] else { panic!() };
    let bots_moves = Table::of(play::resume(save).unwrap()).moves_of(1);
    assert_eq!((arcade.stored(Folder::Saves).len(), arcade.app.toast()), (0, None));

    arcade.choose(&[Phrase::Continue]);
    arcade.wait_frames(1);
    arcade.tap(Key::Escape);
    arcade.wait_seconds(8);
    lose(&mut arcade);
    let [replay] = &arcade.stored(Folder::MatchReplays)[..] else { panic!() };
    assert!(Table::of(play::resume(replay).unwrap()).moves_of(1) > bots_moves);
    assert_eq!((tally(&arcade.files), arcade.stored(Folder::MatchSaves).len()), (ONE_LOSS, 0));
}

#[test]
fn every_kind_opens_from_its_file_and_from_its_code() {
    for setup in every_kind(&[HARD, EASY]) {
        let mut table = Table::begun(&setup);
        table.wait_frames(200);
        let json = table.json();
        assert_eq!(play::game_of(&json).unwrap(), setup.game());
        let read = play::setup_of(&json).unwrap();
        assert_eq!(MatchSetup::of(&*read).unwrap().players(), setup.players());
        assert_eq!(play::resume(&json).unwrap().header(), table.game.header());

        let as_saved = format!("\u{feff}{}", json.replace('\n', "\r\n"));
        let code = Shared::of_replay(&as_saved).unwrap().code().unwrap();
        let Shared::Replay { json: received, .. } = read_code(&code).unwrap().unwrap() else {
            panic!()
        };
        assert_eq!(*received, json);

        let mut arcade = TestApp::new();
        arcade.app.open_text(&code);
        arcade.index_of(&table.game.match_result(Language::English).unwrap().words());
        arcade.choose(&[Phrase::WatchReplay]);
        assert_eq!(arcade.view().contest.unwrap().seats.len(), 2);
    }
}

#[test]
fn a_match_that_was_tampered_with_is_refused() {
    let json = two_rounds().json().replacen("\"seed\": \"1\"", "\"seed\": \"2\"", 1);
    assert!(play::watch(&json).is_err() && play::resume(&json).is_err());
}

#[test]
fn the_viewer_shows_each_card_and_seeks_steps_and_speeds_up() {
    let table = two_rounds();
    let mut viewer = play::watch(&table.json()).unwrap();
    let phase = |viewer: &dyn Watching| viewer.match_view(Language::English).unwrap().phase;
    let wins = |viewer: &dyn Watching| viewer.match_view(Language::English).unwrap().seats[0].wins;
    while !matches!(phase(&*viewer), MatchPhase::RoundOver { .. }) {
        run(&mut *viewer, 1);
    }
    run(&mut *viewer, 120);
    assert!(matches!(phase(&*viewer), MatchPhase::RoundOver { takes_press: false, .. }));
    while viewer.timeline().running {
        run(&mut *viewer, 1);
    }
    assert_eq!((viewer.timeline().now, wins(&*viewer)), (table.game.now(), 2));
    assert!(matches!(phase(&*viewer), MatchPhase::Over { winner: Some(0), .. }));
    assert!(viewer.take_over().is_none());

    viewer.seek(0.0);
    assert!(
        matches!(phase(&*viewer), MatchPhase::Countdown { count: 3, .. }) && wins(&*viewer) == 0
    );
    viewer.operate(ViewerButton::Faster, &mut Vec::new());
    viewer.operate(ViewerButton::PlayPause, &mut Vec::new());
    run(&mut *viewer, 10);
    assert_eq!(viewer.timeline().now, Ticks(20));
    viewer.operate(ViewerButton::SingleStep, &mut Vec::new());
    assert_eq!((phase(&*viewer), viewer.timeline().running), (MatchPhase::Playing, false));
    assert_eq!(viewer.snapshot()(), table.json());
}

#[test]
fn a_moment_of_a_watched_board_makes_a_level() {
    for setup in every_kind(&[EASY, EASY]) {
        let mut table = Table::begun(&setup);
        table.wait_frames(30);
        let mut viewer = play::watch(&table.json()).unwrap();
        viewer.seek(1.0);
        let level = viewer.level_text().map(|text| setup.game().read_level(&text).unwrap());
        assert_eq!(level.is_none(), setup.kind() == "snake-arena");
    }
}

#[test]
fn a_rooms_match_is_watched_but_not_played_without_the_room() {
    let json = two_rounds().json().replace(r#"{"bot":"random"}"#, r#""remote""#);
    let viewer = play::watch(&json).unwrap();
    assert!(viewer.take_over().is_none());
    let again = viewer.setup().start(1, play::Player::Person, &Settings::default());
    assert!(again.unwrap_err().to_string().contains("only in a room"));
}

#[test]
fn two_devices_unite_their_matches_once() {
    let (phone, mut desktop) = (lost_match(1), lost_match(2));
    desktop.start(&versus(&[PERSON, HARD]), 3);
    desktop.wait_seconds(8);
    let carry = |from: &TestApp, to: &TestApp| {
        let profile = Store::new(from.files.clone()).export_profile(&transfer_rules()).unwrap();
        let notice =
            Store::new(to.files.clone()).import_profile(&transfer_rules(), profile.text.as_bytes());
        assert!(matches!(notice, Notice::Imported(_)), "{notice:?}");
    };
    for _ in 0..2 {
        carry(&phone, &desktop);
        carry(&desktop, &phone);
    }
    for device in [phone, desktop] {
        assert_eq!(tally(&device.files), Tally { losses: 2, ..ONE_LOSS });
        let folders = [Folder::MatchReplays, Folder::MatchSaves, Folder::Replays, Folder::Saves];
        assert_eq!(folders.map(|folder| device.stored(folder).len()), [2, 1, 0, 0]);
    }
}

#[test]
fn a_later_tally_is_left_alone_and_a_damaged_one_kept_aside() {
    let after_a_loss = |stored: &str| {
        let mut arcade = TestApp::prepared(|files| write(files, &FileId::matches(), stored));
        arcade.start(&versus(&[PERSON, EASY]), 1);
        lose(&mut arcade);
        assert_eq!(arcade.stored(Folder::MatchReplays).len(), 1);
        arcade
    };
    let later = r#"{"format": 2}"#;
    assert_eq!(read(&after_a_loss(later).files, &FileId::matches()), later);
    let arcade = after_a_loss("{\"format\": 1, \"matches\": ");
    assert_eq!((tally(&arcade.files), arcade.stored(Folder::Records).len()), (ONE_LOSS, 2));
}

#[test]
fn old_matches_are_pruned_and_their_tally_stays() {
    let table = Table::new(&own_mode(GameId::Tetris, &[PERSON, EASY]));
    let (json, header, files) = (table.json(), table.game.header(), MemoryFiles::default());
    let mut store = Store::new(files.clone());
    for second in 0..KEPT_REPLAYS as u32 + 3 {
        let time = Timestamp::UNIX_EPOCH + Duration::from_secs(second.into());
        let against = [(Skill::Easy.name().into(), Fate::Won)].into();
        let name = StoredName::new(&header.game, &header.mode, time, second);
        let outcome = MatchOutcome { kind: VERSUS.into(), against };
        store.finish_match(outcome, name, json.clone(), Folder::MatchSaves.file("none"));
    }
    assert_eq!(files.list(Folder::MatchReplays).len(), KEPT_REPLAYS);
    assert_eq!(tally(&files).words(Language::English), "203 won · 0 lost · 0 drawn");
}
