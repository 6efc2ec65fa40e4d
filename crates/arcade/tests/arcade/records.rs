//! Which games count, and in which table.

use std::rc::Rc;

use arcade::{
    GameId,
    catalogue::Setup,
    input::{Key, Step},
    stage::{self, Player},
    store::{KEPT_REPLAYS, Outcome, Records},
    text::Phrase,
};
use grid_core::Named;

use crate::{
    cabinet::{Cabinet, files_in, level, mode, read, say, write},
    filing::{file, name_at, snake_outcome, snake_replay},
    moves::two_pairs,
};

fn fact(cabinet: &Cabinet, label: Phrase) -> Option<&str> {
    let fact = cabinet.page().facts.iter().find(|fact| fact.label == say(label));
    fact.map(|fact| fact.value.as_str())
}

#[test]
fn the_best_ten_are_kept_in_order_each_with_its_replay() {
    let setup = level(GameId::Match3, "mode = 'classic'\nmoves = 1\nkinds = 4");
    let (mut cabinet, mut scores) = (Cabinet::new(), Vec::new());
    for seed in 0..12 {
        cabinet.start(&setup, seed);
        cabinet.play_to_the_end();
        let score: u64 = fact(&cabinet, Phrase::Score).unwrap().replace(',', "").parse().unwrap();
        assert_eq!(cabinet.page().cheer.is_some(), scores.iter().all(|&old| old < score));
        scores.push(score);
    }
    scores.sort_by(|a, b| b.cmp(a));

    let records = cabinet.records(GameId::Match3);
    let best = records.best(&setup.category());
    assert_eq!(best.iter().map(|record| record.score).collect::<Vec<_>>(), scores[..10]);
    assert_eq!(records.totals().games, 12);
    for record in best {
        let replay = read(&cabinet.home.replays().join(&record.replay));
        assert_eq!(stage::resume(&replay).unwrap().header().score, record.score);
    }
}

#[test]
fn a_race_ranks_by_time_and_a_lost_one_has_no_place() {
    let (setup, mut cabinet) = (mode(GameId::Tetris, "dig"), Cabinet::new());
    for dawdle in [8, 5] {
        cabinet.start(&setup, 1);
        cabinet.wait_seconds(dawdle);
        cabinet.play_to_the_end();
        assert!(cabinet.page().cheer.is_some());
    }
    cabinet.start(&setup, 1);
    while cabinet.app.page().is_none() {
        cabinet.tap(Key::Space);
        cabinet.wait_frames(1);
    }

    let records = cabinet.records(GameId::Tetris);
    let [quick, slow] = records.best(&setup.category()) else { panic!("{records:?}") };
    assert!(quick.ticks < slow.ticks);
    assert_eq!((records.totals().games, records.totals().wins), (3, 2));
}

#[test]
fn each_choice_of_options_has_one_table_however_it_is_reached() {
    for preset in GameId::ALL.iter().flat_map(|game| game.presets()) {
        assert!(!preset.category().options.contains_key("custom"), "{preset:?}");
        for knob in 0..preset.knobs().len() {
            let turned = preset.turned(knob, Step::Forward);
            assert_ne!(turned.category(), preset.category());
            assert!(!turned.category().options.contains_key("custom"), "{turned:?}");
            assert_eq!(turned.turned(knob, Step::Back).category(), preset.category());
        }
        let turn_all = |knobs: &mut dyn Iterator<Item = usize>| {
            knobs.fold(preset.clone(), |setup, knob| setup.turned(knob, Step::Back)).category()
        };
        let knobs = 0..preset.knobs().len();
        assert_eq!(turn_all(&mut knobs.clone()), turn_all(&mut knobs.rev()));
    }
}

#[test]
fn handling_does_not_divide_the_records() {
    let mut cabinet = Cabinet::prepared(|home| {
        write(&home.settings(), "[handling]\nrepeat-delay-ms = 55");
    });
    let setup = mode(GameId::Tetris, "zen");
    cabinet.start(&setup, 1);
    assert_eq!(cabinet.tetris().config().handling().repeat_delay().0, 55);
    cabinet.make_moves(2);
    cabinet.tap(Key::Escape);
    cabinet.choose(&[Phrase::FinishGame]);
    assert_eq!(cabinet.records(GameId::Tetris).best(&setup.category()).len(), 1);
}

/// Plays on from a game that `assist` leaves in progress: once at once, and once after a suspend.
fn assert_counts_for_nothing(assist: fn(&mut Cabinet), finish: fn(&mut Cabinet)) {
    for suspends in [false, true] {
        let mut cabinet = Cabinet::new();
        assist(&mut cabinet);
        if suspends {
            cabinet = cabinet.reopen();
            cabinet.choose(&[Phrase::Continue, Phrase::Resume]);
        }
        finish(&mut cabinet);
        assert_eq!(cabinet.page().title, say(Phrase::YouWin));
        assert_eq!(fact(&cabinet, Phrase::Records), Some(say(Phrase::NotCounted)));
        assert!(!cabinet.offers(Phrase::NextLevel));
        assert_eq!(cabinet.records(GameId::Onet), Records::default());
        assert_eq!(files_in(&cabinet.home.replays()).len(), 1);
    }
}

fn first_level() -> Rc<dyn Setup> {
    mode(GameId::Onet, "campaign")
}

#[test]
fn a_bots_game_counts_for_nothing() {
    let assist = |cabinet: &mut Cabinet| {
        cabinet.app.start(&*first_level(), 1, Player::Bot).unwrap();
        cabinet.wait_seconds(3);
    };
    assert_counts_for_nothing(assist, Cabinet::wait_for_page);
}

#[test]
fn a_game_with_undo_counts_for_nothing() {
    let assist = |cabinet: &mut Cabinet| {
        cabinet.start(&level(GameId::Onet, "mode = 'zen'\nsize = '4x2'"), 1);
        cabinet.make_moves(2);
        cabinet.tap(Key::U);
        assert_eq!(cabinet.onet().0.tiles_left(), 6);
    };
    assert_counts_for_nothing(assist, Cabinet::play_to_the_end);
}

#[test]
fn a_game_taken_over_counts_for_nothing() {
    let assist = |cabinet: &mut Cabinet| {
        let mut other = Cabinet::playing(&first_level());
        other.play_to_the_end();
        cabinet.app.watch(stage::watch(&read(&files_in(&other.home.replays())[0])).unwrap());
        cabinet.wait_seconds(2);
        cabinet.tap(Key::T);
        cabinet.choose(&[Phrase::Resume]);
    };
    assert_counts_for_nothing(assist, Cabinet::play_to_the_end);
}

#[test]
fn undo_does_nothing_in_a_mode_without_it() {
    let mut cabinet = Cabinet::playing(&two_pairs());
    cabinet.make_moves(1);
    cabinet.tap(Key::U);
    assert_eq!(cabinet.onet().0.tiles_left(), 2);
}

#[test]
fn the_end_screen_shows_the_seed_and_offers_the_same_deal() {
    let mut cabinet = Cabinet::new();
    cabinet.start(&first_level(), 4321);
    let deal = cabinet.position();
    cabinet.play_to_the_end();
    assert_eq!(fact(&cabinet, Phrase::Seed), Some("4321"));
    cabinet.choose(&[Phrase::SameDeal]);
    assert_eq!(cabinet.position(), deal);
}

#[test]
fn pruning_spares_a_records_replay_and_one_that_the_player_named() {
    let (cabinet, replay) = (Cabinet::new(), snake_replay(3));
    let (home, folder) = (&cabinet.home, cabinet.home.replays());
    let record = name_at(0);
    file(home, snake_outcome(50), record.clone(), &replay);
    let named = [name_at(1).to_string().replace(".json", "-lucky.json"), "mine.json".into()];
    named.iter().for_each(|name| write(&folder.join(name), &replay));
    let plain: Vec<_> = (10..).take(KEPT_REPLAYS + 2).map(name_at).collect();
    plain.iter().for_each(|name| write(&folder.join(name), &replay));

    file(home, Outcome { assisted: true, ..snake_outcome(99) }, name_at(999), &replay);
    assert!(folder.join(record).exists() && named.iter().all(|name| folder.join(name).exists()));
    let gone: Vec<_> = plain.iter().filter(|name| !folder.join(name).exists()).cloned().collect();
    assert_eq!(gone, plain[..3]);
}

#[test]
fn the_wait_for_the_snakes_first_key_is_not_timed() {
    let mut cabinet =
        Cabinet::playing(&level(GameId::Snake, "move-ms = 100\ntarget = 1\ngrid = '..>.'"));
    cabinet.wait_seconds(30);
    cabinet.tap(Key::Right);
    cabinet.wait_for_page();
    assert_eq!(cabinet.reopen().records(GameId::Snake).totals().ticks, 6);
}
