//! Which games count, and in which table.

use std::sync::Arc;

use arcade::{
    GameId,
    input::{Key, Step},
    play::{self, Player, Setup},
    store::{FileId, Folder, KEPT_REPLAYS, Outcome, Records},
    text::Phrase,
};
use grid_core::{Game, Named};

use crate::{
    moves::two_pairs,
    results::{file, name_at, snake_outcome, snake_replay},
    test_app::{TestApp, exists, level, mode, read, say, write},
};

#[test]
fn the_best_ten_are_kept_in_order_each_with_its_replay() {
    let setup = level(GameId::Match3, "mode = 'classic'\nmoves = 1\nkinds = 4");
    let (mut arcade, mut scores) = (TestApp::new(), Vec::new());
    for seed in 0..12 {
        arcade.start(&setup, seed);
        arcade.play_to_the_end();
        let score: u64 = arcade.fact(Phrase::Score).unwrap().replace(',', "").parse().unwrap();
        assert_eq!(arcade.page().cheer.is_some(), scores.iter().all(|&old| old < score));
        scores.push(score);
    }
    scores.sort_by(|a, b| b.cmp(a));

    let records = arcade.records(GameId::Match3);
    let best = records.best(&setup.category());
    assert_eq!(best.iter().map(|record| record.score).collect::<Vec<_>>(), scores[..10]);
    assert_eq!(records.totals().games, 12);
    for record in best {
        let replay = read(&arcade.files, &Folder::Replays.file(&record.replay));
        assert_eq!(play::resume(&replay).unwrap().header().score, record.score);
    }
}

#[test]
fn a_race_ranks_by_time_and_a_lost_one_has_no_place() {
    let (setup, mut arcade) = (mode(GameId::Tetris, "dig"), TestApp::new());
    for (seed, dawdle) in [(2, 15), (3, 4)] {
        arcade.start(&setup, seed);
        arcade.wait_seconds(dawdle);
        arcade.play_to_the_end();
        assert!(arcade.page().cheer.is_some());
    }
    arcade.start(&setup, 1);
    while arcade.app.page().is_none() {
        arcade.tap(Key::Space);
        arcade.wait_frames(1);
    }

    let records = arcade.records(GameId::Tetris);
    let [quick, slow] = records.best(&setup.category()) else { panic!("{records:?}") };
    assert!(quick.ticks < slow.ticks);
    assert_eq!((records.totals().games, records.totals().wins), (3, 2));
}

#[test]
fn each_choice_of_options_has_one_table_however_it_is_reached() {
    for preset in GameId::ALL.iter().flat_map(|game| game.presets()) {
        assert!(!preset.category().options.contains_key("custom"), "{preset:?}");
        for option in 0..preset.options().len() {
            let stepped = preset.stepped(option, Step::Forward);
            assert_ne!(stepped.category(), preset.category());
            assert!(!stepped.category().options.contains_key("custom"), "{stepped:?}");
            assert_eq!(stepped.stepped(option, Step::Back).category(), preset.category());
        }
        let turn_all = |options: &mut dyn Iterator<Item = usize>| {
            options
                .fold(preset.clone(), |setup, option| setup.stepped(option, Step::Back))
                .category()
        };
        let options = 0..preset.options().len();
        assert_eq!(turn_all(&mut options.clone()), turn_all(&mut options.rev()));
    }
}

#[test]
fn handling_does_not_divide_the_records() {
    let mut arcade = TestApp::prepared(|files| {
        write(files, &FileId::settings(), "[handling]\nrepeat-delay-ms = 55");
    });
    let setup = mode(GameId::Tetris, "zen");
    arcade.start(&setup, 1);
    assert_eq!(arcade.tetris().config().handling().repeat_delay().0, 55);
    arcade.make_moves(2);
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::FinishGame]);
    assert_eq!(arcade.records(GameId::Tetris).best(&setup.category()).len(), 1);
}

/// Plays on from a game that `assist` leaves in progress: once at once, and once after a suspend.
fn assert_counts_for_nothing(assist: fn(&mut TestApp), finish: fn(&mut TestApp)) {
    for suspends in [false, true] {
        let mut arcade = TestApp::new();
        assist(&mut arcade);
        if suspends {
            arcade = arcade.reopen();
            arcade.choose(&[Phrase::Continue, Phrase::Resume]);
        }
        finish(&mut arcade);
        assert_eq!(arcade.page().title, say(Phrase::YouWin));
        assert_eq!(arcade.fact(Phrase::Records), Some(say(Phrase::NotCounted)));
        assert!(!arcade.offers(Phrase::NextLevel));
        assert_eq!(arcade.records(GameId::Onet), Records::default());
        assert_eq!(arcade.stored(Folder::Replays).len(), 1);
    }
}

fn first_level() -> Arc<dyn Setup> {
    mode(GameId::Onet, "campaign")
}

#[test]
fn a_bots_game_counts_for_nothing() {
    let assist = |arcade: &mut TestApp| {
        arcade.app.start(&*first_level(), Some(1), Player::Bot).unwrap();
        arcade.wait_seconds(3);
    };
    assert_counts_for_nothing(assist, TestApp::wait_for_page);
}

#[test]
fn a_game_with_undo_counts_for_nothing() {
    let assist = |arcade: &mut TestApp| {
        arcade.start(&level(GameId::Onet, "mode = 'zen'\nsize = '4x2'"), 1);
        arcade.make_moves(2);
        arcade.tap(Key::U);
        assert_eq!(arcade.onet().0.tiles_left(), 6);
    };
    assert_counts_for_nothing(assist, TestApp::play_to_the_end);
}

#[test]
fn a_game_taken_over_counts_for_nothing() {
    let assist = |arcade: &mut TestApp| {
        let mut other = TestApp::playing(&first_level());
        other.play_to_the_end();
        arcade.app.watch(play::watch(&other.stored(Folder::Replays)[0].clone()).unwrap());
        arcade.wait_seconds(2);
        arcade.tap(Key::T);
        arcade.choose(&[Phrase::Resume]);
    };
    assert_counts_for_nothing(assist, TestApp::play_to_the_end);
}

#[test]
fn undo_does_nothing_in_a_mode_without_it() {
    let mut arcade = TestApp::playing(&two_pairs());
    arcade.make_moves(1);
    arcade.tap(Key::U);
    assert_eq!(arcade.onet().0.tiles_left(), 2);
}

#[test]
fn the_end_card_shows_the_seed_and_offers_the_same_deal() {
    let mut arcade = TestApp::new();
    arcade.start(&first_level(), 4321);
    let deal = arcade.onet().0.checksum();
    arcade.play_to_the_end();
    assert_eq!(arcade.fact(Phrase::Seed), Some("4321"));
    arcade.choose(&[Phrase::SameDeal]);
    assert_eq!(arcade.onet().0.checksum(), deal);
}

#[test]
fn pruning_spares_a_records_replay_and_one_that_the_player_named() {
    let (arcade, replay) = (TestApp::new(), snake_replay(3));
    let (files, record) = (&arcade.files, name_at(0));
    file(files, snake_outcome(50), record.clone(), &replay);
    let ours = name_at(1).to_string();
    let named = [
        ours.replace(".json", "-lucky.json"),
        ours.replace("snake", "MY-BEST-snake"),
        ours.replace("classic", "best"),
        ours.replace("1a2b3c4d", "1A2B3C4D"),
        "mine.json".into(),
    ]
    .map(|name| Folder::Replays.file(name));
    let plain = (10..).take(KEPT_REPLAYS + 2).map(|second| Folder::Replays.file(&name_at(second)));
    let plain: Vec<_> = plain.collect();
    named.iter().chain(&plain).for_each(|name| write(files, name, &replay));

    file(files, Outcome { assisted: true, ..snake_outcome(99) }, name_at(999), &replay);
    assert!(exists(files, &Folder::Replays.file(&record)));
    assert!(named.iter().all(|name| exists(files, name)));
    let gone: Vec<_> = plain.iter().filter(|name| !exists(files, name)).cloned().collect();
    assert_eq!(gone, plain[..3]);
}

#[test]
fn the_wait_for_the_snakes_first_key_is_not_timed() {
    let mut arcade =
        TestApp::playing(&level(GameId::Snake, "move-ms = 100\ntarget = 1\ngrid = '..>.'"));
    arcade.wait_seconds(30);
    arcade.tap(Key::Right);
    arcade.wait_for_page();
    assert_eq!(arcade.reopen().records(GameId::Snake).totals().ticks, 6);
}

#[test]
fn a_deal_that_was_seen_earns_stars_but_no_record() {
    let ways: [fn(TestApp) -> TestApp; 3] = [
        |mut arcade| {
            arcade.choose(&[Phrase::SameDeal]);
            arcade
        },
        |arcade| {
            let mut arcade = arcade.reopen();
            arcade.start(&first_level(), 1);
            arcade
        },
        |mut arcade| {
            arcade.choose(&[Phrase::SameDeal]);
            arcade.make_moves(1);
            let mut arcade = arcade.reopen();
            arcade.choose(&[Phrase::Continue, Phrase::Resume]);
            arcade
        },
    ];
    for again in ways {
        let mut lost = TestApp::playing(&first_level());
        lost.wait_for_page();
        let mut arcade = again(lost);
        arcade.play_to_the_end();
        assert_eq!(arcade.fact(Phrase::Records), Some(say(Phrase::DealSeenBefore)));
        assert!(arcade.page().cheer.is_none() && arcade.offers(Phrase::NextLevel));
        assert_eq!(arcade.records(GameId::Onet).best(&first_level().category()), []);

        arcade.choose(&[Phrase::PlayAgain]);
        arcade.play_to_the_end();
        assert!(arcade.page().cheer.is_some());
    }
}

#[test]
fn the_same_seed_on_another_board_is_another_deal() {
    let mut arcade = TestApp::new();
    for setup in [two_pairs(), first_level()] {
        arcade.start(&setup, 1);
        arcade.play_to_the_end();
        assert!(arcade.page().cheer.is_some());
    }
}

#[test]
fn the_list_of_replays_agrees_with_the_end_card() {
    let unnamed = level(GameId::Onet, "mode = 'campaign'\nsize = '2x2'");
    let named = level(GameId::Onet, "mode = 'campaign'\nsize = '2x2'\nname = 'Mine'");
    let race = mode(GameId::Tetris, "dig");
    for (setup, title) in
        [(race, "Blocks · Dig"), (unnamed, "Onet · Custom level"), (named, "Onet · Mine")]
    {
        let mut arcade = TestApp::playing(&setup);
        arcade.play_to_the_end();
        let time = arcade.fact(Phrase::Time).unwrap().to_owned();
        arcade.choose(&[Phrase::Menu, Phrase::Replays]);
        let listed = arcade.page().items.last().unwrap();
        assert_eq!(
            (listed.label.as_str(), listed.detail.rsplit(" · ").next()),
            (title, Some(&*time))
        );
    }
}
