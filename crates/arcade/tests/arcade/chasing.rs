//! Playing against one's own best.

use arcade::{
    GameId,
    games::blocks::piece_colour,
    input::Key,
    menu::Verdict,
    sound::Effect,
    store::FileId,
    text::{self, Language, Phrase},
};
use grid_core::{Game, Named, Pos, Ticks};
use tetris::Piece;

use crate::{
    results::{file, name_at, snake_outcome},
    test_app::{TestApp, level, mode, say, write},
};

fn verdict(arcade: &TestApp) -> &Verdict {
    arcade.page().verdict.as_ref().unwrap()
}

fn second_stat(arcade: &TestApp) -> (String, String) {
    let stat = arcade.view().hud.stats.remove(1);
    (stat.label, stat.value)
}

/// Eats so many apples in classic Snake, and then crashes.
fn lose_with(apples: u64, arcade: &mut TestApp, seed: u64) {
    arcade.start(&mode(GameId::Snake, "classic"), seed);
    while arcade.snake().score() < apples {
        arcade.make_moves(1);
    }
    arcade.wait_for_page();
}

#[test]
fn the_best_is_in_sight_and_the_end_card_gives_the_difference() {
    let mut arcade = TestApp::prepared(|files| file(files, snake_outcome(2), name_at(0), "{}"));
    for (seed, apples, label, value, is_cheered) in [
        (1, 1, Phrase::Best, "2 (−1)", false),
        (2, 4, Phrase::PreviousBest, "2 (+2)", true),
        (3, 1, Phrase::Best, "4 (−3)", false),
    ] {
        lose_with(apples, &mut arcade, seed);
        assert_eq!(second_stat(&arcade), (say(Phrase::Best).into(), value[..1].into()));
        assert_eq!((arcade.fact(label), arcade.page().cheer.is_some()), (Some(value), is_cheered));
    }
}

#[test]
fn a_score_below_the_best_says_how_near_it_was_and_offers_a_retry() {
    let mut arcade = TestApp::prepared(|files| file(files, snake_outcome(3), name_at(0), "{}"));
    for (seed, apples, words, step) in [
        (1, 1, Some("2 short of your best"), "Retry"),
        (2, 3, Some("Level with your best"), "Retry"),
        (3, 5, None, "Play again"),
    ] {
        lose_with(apples, &mut arcade, seed);
        let Verdict { near_miss, is_celebrated, is_lost, .. } = verdict(&arcade);
        assert_eq!(
            (near_miss.as_deref(), *is_celebrated, *is_lost),
            (words, words.is_none(), true)
        );
        assert_eq!(arcade.page().focused().unwrap().label, step);
    }
}

#[test]
fn a_game_for_points_that_scored_none_is_not_celebrated() {
    let mut arcade = TestApp::playing(&mode(GameId::Match3, "timed"));
    arcade.wait_for_page();
    assert_eq!((verdict(&arcade).is_celebrated, &arcade.page().cheer), (false, &None));
}

/// The first level of Snake, just as its stars begin to come in.
fn level_just_won() -> TestApp {
    let mut arcade = TestApp::playing(&mode(GameId::Snake, "campaign"));
    while !arcade.view().is_over {
        arcade.make_moves(1);
    }
    arcade.wait_until(|arcade| arcade.view().star_show.is_some());
    arcade.app.take_sounds().for_each(drop);
    arcade
}

#[test]
fn the_stars_of_a_win_are_heard_one_by_one() {
    let (mut arcade, mut heard) = (level_just_won(), Vec::new());
    while arcade.app.page().is_none() {
        arcade.wait_frames(1);
        heard.push(arcade.app.take_sounds().filter(|&effect| effect == Effect::Star).count());
    }
    heard.retain(|&at_once| at_once > 0);
    assert_eq!(heard, vec![1; arcade.page().stars.unwrap().count().into()]);
    assert!(verdict(&arcade).is_celebrated);
}

#[test]
fn a_click_or_a_key_skips_the_stars_but_not_the_look_at_a_crash() {
    let ways: [fn(&mut TestApp); 2] = [|it| it.click(Pos::new(0, 0)), |it| it.tap(Key::Enter)];
    for skip in ways {
        let mut lost = TestApp::playing(&mode(GameId::Snake, "campaign"));
        lost.tap(Key::Up);
        lost.wait_until(|arcade| arcade.view().is_over);
        for (mut arcade, is_skipped) in [(level_just_won(), true), (lost, false)] {
            skip(&mut arcade);
            arcade.wait_frames(1);
            assert_eq!(arcade.app.page().is_some(), is_skipped);
        }
    }
}

#[test]
fn running_out_of_moves_is_the_end_cards_title() {
    let toml = "mode = 'campaign'\nmoves = 1\n[goal]\nscore = 900000";
    let mut arcade = TestApp::playing(&level(GameId::Match3, toml));
    arcade.play_to_the_end();
    assert_eq!((&*arcade.page().title, &*arcade.page().subtitle), ("Out of moves!", ""));
}

#[test]
fn a_first_score_and_a_lost_level_are_not_celebrated() {
    let mut arcade = TestApp::new();
    lose_with(1, &mut arcade, 1);
    assert_eq!((&arcade.page().cheer, arcade.fact(Phrase::Best)), (&None, None));

    for (seed, apples) in [(1, 1), (2, 3)] {
        arcade.start(&mode(GameId::Snake, "campaign"), seed);
        while arcade.snake().score() < apples {
            arcade.make_moves(1);
        }
        arcade.wait_for_page();
        assert_eq!(
            (arcade.page().title.as_str(), &arcade.page().cheer),
            (say(Phrase::GameOver), &None)
        );
    }
}

#[test]
fn a_sprint_shows_each_split_against_the_record() {
    let (sprint, mut arcade) = (mode(GameId::Tetris, "sprint"), TestApp::new());
    // The time at each tenth row.
    let mut run = |seed, check: &dyn Fn(&TestApp, &[Ticks])| {
        arcade.start(&sprint, seed);
        let mut splits = Vec::new();
        while arcade.app.page().is_none() {
            arcade.drop_piece();
            if arcade.tetris().rows_cleared() / 10 > splits.len() as u32 {
                splits.push(arcade.tetris().time_played());
            }
            check(&arcade, &splits);
            arcade.wait_frames(10);
        }
        splits
    };
    let record = run(1, &|_, _| {});
    let best = text::stopwatch(record[3]);
    run(2, &|arcade, splits| {
        let expected = match splits.last() {
            None => ("Best".into(), best.clone()),
            Some(&own) => {
                (format!("Best {best}"), Language::English.time_gap(own, record[splits.len() - 1]))
            }
        };
        assert_eq!(second_stat(arcade), expected);
    });
}

#[test]
fn running_out_of_time_is_the_end_cards_title() {
    let mut arcade = TestApp::playing(&level(GameId::Onet, "size = '2x2'\nseconds = 1"));
    arcade.wait_for_page();
    assert_eq!((arcade.page().title.as_str(), arcade.page().subtitle.as_str()), ("Time's up!", ""));
}

#[test]
fn sushis_bar_only_goes_forward() {
    let toml = "mode = 'campaign'\nmoves = 20\nstars = [9000, 20000]\n[goal]\nscore = 3000";
    let mut arcade = TestApp::playing(&level(GameId::Match3, toml));
    let mut before = 0.0;
    while arcade.app.page().is_none() {
        arcade.tap(Key::H);
        if let Some(swap) = arcade.match3().hint {
            arcade.click_both(swap);
        }
        arcade.wait_frames(1);
        let now = arcade.view().hud.meter.unwrap().fraction;
        assert!(now >= before, "{before} to {now}");
        before = now;
    }
    assert!(before >= 0.15);
}

#[test]
fn one_step_chooses_the_colours_that_other_games_have() {
    let mut arcade = TestApp::prepared(|files| {
        write(files, &FileId::settings(), "[piece-colours]\nL = '#102030'");
    });
    arcade.choose(&[Phrase::Settings, Phrase::PieceColours, Phrase::ColourSet]);
    assert_eq!(arcade.item(Phrase::ColourSet).value, "Traditional");
    let mut arcade = arcade.reopen();
    let colours = |arcade: &TestApp| {
        let colours = Piece::ALL.iter().map(|&piece| piece_colour(arcade.app.settings(), piece));
        colours.map(|colour| colour.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(colours(&arcade), "#3fd2f0 #f7d93b #b565e8 #58cf4f #f0505a #4a7cf5 #102030");
    arcade.choose(&[Phrase::Settings, Phrase::ColourBlind]);
    assert!(colours(&arcade).starts_with("#d55e00"));
}
