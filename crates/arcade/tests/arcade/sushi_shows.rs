//! Sushi Match's combos, flights and endings: how they are staged, heard and skipped.

use std::collections::BTreeSet;

use arcade::{
    GameId,
    game_kit::{Loudness, Presenter},
    games::sushi::{SushiFlourish, SushiPresenter},
    input::{Input, Key, Target},
    sound::Effect,
    text::Phrase,
};
use grid_core::{Game, LevelNumber, Pos};
use match3::Match3;

use crate::{
    sushi::{after, heard},
    test_app::{FRAME, TestApp, level, mode, say},
};

fn dealt(toml: &str) -> TestApp {
    let mut arcade = TestApp::playing(&level(GameId::Match3, toml));
    arcade.wait_for_cascade();
    heard(&mut arcade);
    arcade
}

fn figure(arcade: &TestApp, label: Phrase) -> String {
    arcade.view().hud.stats.into_iter().find(|stat| stat.label == say(label)).unwrap().value
}

fn has_flourish(arcade: &TestApp, is_so: impl Fn(SushiFlourish) -> bool) -> bool {
    arcade.match3().flourishes().iter().any(|timed| is_so(timed.what))
}

/// Makes the move that the hint shows.
fn swap_as_hinted(arcade: &mut TestApp) {
    arcade.tap(Key::H);
    arcade.click_both(arcade.match3().hint.unwrap());
}

const PAIR: (Pos, Pos) = (Pos::new(0, 0), Pos::new(1, 0));

/// Two specials in the top left corner have just been swapped.
fn combining(pair: &str) -> TestApp {
    let rows = "? ? ? ? ? ? ?\n".repeat(6);
    let mut arcade = dealt(&format!("mode = 'classic'\ngrid = '''\n{pair} ? ? ? ? ?\n{rows}'''"));
    arcade.click_both(PAIR);
    arcade
}

#[test]
fn each_pairing_has_its_own_loud_name_and_gathers_before_it_goes_off() {
    let names = ["A- B|", "A- B+", "A+ B+", "* A-", "A+ *", "* *"].map(|pair| {
        let mut arcade = combining(pair);
        arcade.wait_frames(30);
        assert_eq!(heard(&mut arcade).last(), Some(&Effect::Combo), "{pair}");
        assert!(has_flourish(&arcade, |it| it == SushiFlourish::Gather(PAIR.0, PAIR.1)));
        assert_eq!(figure(&arcade, Phrase::Score), "0");
        let callout = arcade.view().hud.callout.unwrap().what;
        assert!(callout.loudness >= Loudness::Great);
        callout.lines[0].clone()
    });
    assert_eq!(BTreeSet::from(names).len(), 6);
}

#[test]
fn the_blasts_of_a_wave_go_off_in_turn() {
    let mut arcade = combining("* A-");
    let blasts = |arcade: &TestApp| {
        let flourishes = arcade.match3().flourishes().iter();
        flourishes.filter(|timed| matches!(timed.what, SushiFlourish::Blast(..))).count()
    };
    for count in 1..=3 {
        arcade.wait_until(|arcade| blasts(arcade) >= count);
        assert_eq!(blasts(&arcade), count);
    }
}

#[test]
fn staged_blasts_and_flights_end_in_the_games_own_picture_and_figures() {
    let language = arcade::text::Language::English;
    for (number, seed) in [8, 17, 24, 32, 40].into_iter().zip(0..) {
        let config = match3::CAMPAIGN.config(LevelNumber::new(number).unwrap()).unwrap();
        let mut game = Match3::new(&config, seed).unwrap();
        let mut shown = SushiPresenter::new(&game);
        while let Some(action) = game.suggest() {
            let (mut events, sounds) = (Vec::new(), &mut Vec::new());
            game.apply(action, &mut events).unwrap();
            shown.show(&game, &events, sounds);
            while shown.is_busy() || !shown.flights().is_empty() {
                shown.animate(&game, FRAME, sounds);
            }
            let still = SushiPresenter::new(&game);
            assert_eq!(shown.view(), still.view());
            assert_eq!(shown.hud(&game, language).stats, still.hud(&game, language).stats);
        }
    }
}

#[test]
fn a_cascades_praise_grows_louder_and_is_gone_when_the_next_move_begins() {
    let mut arcade = dealt("mode = 'zen'\nkinds = 4");
    let (mut loudnesses, mut times_cut_short) = (BTreeSet::new(), 0);
    for _ in 0..40 {
        times_cut_short += u32::from(arcade.view().hud.callout.is_some());
        swap_as_hinted(&mut arcade);
        assert!(arcade.view().hud.callout.is_none());
        let mut last = Loudness::Quiet;
        while arcade.match3().is_busy() {
            arcade.wait_frames(1);
            let callout = arcade.view().hud.callout.map(|timed| timed.what);
            if let Some(cascade) = callout.filter(|callout| callout.lines.len() == 2) {
                assert!(cascade.loudness >= last);
                last = cascade.loudness;
                loudnesses.insert(last);
            }
        }
    }
    assert!(times_cut_short > 0);
    assert_eq!(loudnesses, [Loudness::Good, Loudness::Great, Loudness::Superb].into());
}

#[test]
fn a_long_show_in_mid_game_is_skipped_with_no_move_lost_or_made() {
    let mut watched = combining("* *");
    watched.wait_for_cascade();
    let skips: [fn(&mut TestApp); 2] = [|it| it.tap(Key::Space), |it| it.click(Pos::new(3, 3))];
    for skip in skips {
        let mut arcade = combining("* *");
        arcade.wait_frames(5);
        skip(&mut arcade);
        assert!(!arcade.match3().is_busy());
        assert_eq!(arcade.match3().picker.selected, None);
        arcade.app.input(Input::Drag(Target::Cell(Pos::new(4, 3))));
        assert_eq!(arcade.position(), watched.position());
        swap_as_hinted(&mut arcade);
        assert_eq!(figure(&arcade, Phrase::MovesLeft), "28");
    }
}

/// The combo takes the top row and the second column. Below the crates, the `C` at `[4, 2]` makes
/// a chain by going right.
const SHELTERED: &str = "mode = 'classic'\nkinds = 8\ngrid = '''
A- B| ? ? ? ?
?  ?  # # # #
?  ?  E F C G
?  ?  F G E C
?  ?  D E F C'''";

#[test]
fn a_press_that_skips_may_begin_a_swap_of_tiles_that_stay() {
    let mut arcade = dealt(SHELTERED);
    arcade.click_both(PAIR);
    arcade.click_both((Pos::new(4, 2), Pos::new(5, 2)));
    assert_eq!(figure(&arcade, Phrase::MovesLeft), "28");
}

#[test]
fn a_press_that_skips_makes_no_swap_with_a_new_tile_and_soon_lets_go() {
    let (stays, changes) = (Pos::new(2, 4), Pos::new(1, 4));
    let skipped = || {
        let mut arcade = dealt(SHELTERED);
        arcade.click_both(PAIR);
        arcade.click(stays);
        assert_eq!(arcade.match3().picker.selected, Some(stays));
        arcade
    };
    let mut dragged = skipped();
    dragged.app.input(Input::Drag(Target::Cell(changes)));
    dragged.wait_frames(3);
    assert!(has_flourish(&dragged, |it| it == SushiFlourish::Refused(changes)));
    assert!(dragged.match3().tiles().all(|(cell, spot, _)| spot == cell.into()));

    let mut left_alone = skipped();
    left_alone.wait_seconds(1);
    assert_eq!(left_alone.match3().picker.selected, None);
}

#[test]
fn a_refused_swap_is_answered_at_once() {
    let (tile, boxed) = (Pos::new(2, 2), Pos::new(2, 1));
    for to in [boxed, Pos::new(3, 2)] {
        let mut arcade = dealt(SHELTERED);
        arcade.click_both((tile, to));
        arcade.wait_frames(1);
        assert_eq!(heard(&mut arcade).last(), Some(&Effect::Refuse));
        assert!(has_flourish(&arcade, |it| it == SushiFlourish::Refused(to)));
        assert!(arcade.match3().tiles().any(|(cell, spot, _)| cell == tile && spot != cell.into()));
    }
}

#[test]
fn a_tile_is_squashed_as_it_lands_and_not_before() {
    let (mut arcade, cell) = (TestApp::playing(&mode(GameId::Match3, "classic")), Pos::new(0, 0));
    arcade.wait_until(|arcade| arcade.match3().squash(cell) > 0.9);
    assert!(arcade.match3().tiles().any(|(pos, spot, _)| pos == cell && spot == cell.into()));
    arcade.wait_frames(15);
    assert_eq!(arcade.match3().squash(cell), 0.0);
}

/// Swapping [`PAIR`] clears three of the five cells of jelly.
const JELLY: &str = "kinds = 8\ngoal.jelly = true\ngrid = '''
A B~ A~ A~ . C~
D E  F  G  . C~
? ?  ?  ?  . D
? ?  ?  ?  . C'''";

#[test]
fn a_figure_drops_as_each_thing_reaches_it() {
    let mut arcade = dealt(JELLY);
    arcade.click_both(PAIR);
    arcade.wait_until(|arcade| arcade.match3().flights().len() == 3);
    assert!(!heard(&mut arcade).contains(&Effect::Collect));
    for (in_the_air, left) in [(3, "5"), (2, "4"), (1, "3"), (0, "2")] {
        arcade.wait_until(|arcade| arcade.match3().flights().len() == in_the_air);
        assert_eq!(figure(&arcade, Phrase::JellyLeft), left);
    }
    assert_eq!(heard(&mut arcade).iter().filter(|&&it| it == Effect::Collect).count(), 3);
}

#[test]
fn a_loss_shows_what_was_left_and_then_says_how_much() {
    let mut arcade = dealt(&format!("moves = 1\n{JELLY}"));
    arcade.click_both(PAIR);
    assert_eq!(arcade.match3().leftovers(), None);
    arcade.wait_until(|arcade| arcade.match3().leftovers().is_some());
    assert_eq!(arcade.match3().leftovers(), Some(&[Pos::new(5, 0), Pos::new(5, 1)][..]));
    arcade.wait_seconds(1);
    assert!(arcade.app.page().is_none());

    for (goals, words) in [("", "2 jelly short"), ("goal.score = 90000\n", "2 goals short")] {
        let config = grid_core::level::parse::<Match3>(&format!("moves = 1\n{goals}{JELLY}"));
        let lost = after(&Match3::new(&config.unwrap(), 1).unwrap(), PAIR);
        let summary = SushiPresenter::summary(&lost, arcade.app.language());
        assert_eq!(summary.near_miss.unwrap(), words);
    }
}

#[test]
fn the_last_five_moves_are_danger() {
    let mut arcade = dealt("mode = 'classic'\nmoves = 6");
    assert!(!arcade.view().is_in_danger);
    swap_as_hinted(&mut arcade);
    assert!(arcade.view().is_in_danger);
}

#[test]
fn the_bar_has_the_marks_of_the_stars_and_each_is_heard_as_it_is_passed() {
    let mut arcade = dealt("moves = 20\nstars = [4000, 8000]\ngoal.score = 2000");
    assert_eq!(arcade.view().hud.meter.unwrap().star_marks, [0.25, 0.5, 1.0]);
    let mut stars_heard = 0;
    while arcade.view().star_show.is_none() {
        arcade.tap(Key::H);
        if let Some(swap) = arcade.match3().hint {
            arcade.click_both(swap);
        }
        arcade.wait_frames(1);
        stars_heard += heard(&mut arcade).iter().filter(|&&it| it == Effect::Star).count();
        let meter = arcade.view().hud.meter.unwrap();
        assert_eq!(
            stars_heard,
            meter.star_marks.iter().filter(|&&it| it <= meter.fraction).count()
        );
    }
    assert!(stars_heard >= 2);
}
