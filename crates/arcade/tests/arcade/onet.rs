//! Onet between the click and the rules: faults that other Onet games shipped, and what is shown.

use arcade::{
    GameId,
    game_kit::{Callout, Loudness, Presenter},
    games::onet::{OnetPresenter, Refusal},
    input::{Input, Key, Target},
    sound::{Effect, Streak},
    text::{Language, Phrase},
};
use grid_core::{Direction, Game, Pos, Stars};
use onet_path::Difficulty;

use crate::{
    moves::arrow,
    test_app::{TestApp, level, mode, say},
};

/// A board of one kind, on which any two neighbours pair.
fn all_alike(shift: &str) -> TestApp {
    let toml = format!("size = '4x4'\nkinds = 1\nhints = 3\nshift = '{shift}'");
    TestApp::playing(&level(GameId::Onet, &toml))
}

fn click_all(arcade: &mut TestApp, cells: &[(i16, i16)]) {
    cells.iter().for_each(|&cell| arcade.click(cell.into()));
}

#[test]
fn fast_clicks_never_remove_three_tiles() {
    let mut arcade = all_alike("none");
    click_all(&mut arcade, &[(0, 0), (1, 0), (2, 0)]);
    let (game, presenter) = arcade.onet();
    assert_eq!((game.tiles_left(), presenter.picker.selected), (14, Some(Pos::new(2, 0))));
}

#[test]
fn a_double_click_does_not_pair_a_tile_with_itself() {
    let mut arcade = all_alike("none");
    click_all(&mut arcade, &[(0, 0), (0, 0)]);
    let (game, presenter) = arcade.onet();
    assert_eq!((game.tiles_left(), presenter.picker.selected), (16, None));
}

#[test]
fn clicking_a_vanishing_tile_does_not_jam_the_selection() {
    for shift in ["none", "down"] {
        let mut arcade = all_alike(shift);
        click_all(&mut arcade, &[(0, 3), (1, 3), (1, 3), (0, 3)]);
        let (game, presenter) = arcade.onet();
        assert_eq!((game.tiles_left(), presenter.picker.selected), (14, None));
        click_all(&mut arcade, &[(2, 3), (3, 3)]);
        assert_eq!(arcade.onet().0.tiles_left(), 12);
    }
}

#[test]
fn a_click_on_a_sliding_tile_means_the_tile_that_is_seen() {
    let mut arcade = all_alike("down");
    click_all(&mut arcade, &[(0, 3), (1, 3), (0, 0)]);
    assert_eq!(arcade.onet().1.picker.selected, Some(Pos::new(0, 1)));
}

#[test]
fn a_hint_while_tiles_slide_points_at_their_new_places_and_is_charged_once() {
    let mut arcade = all_alike("down");
    click_all(&mut arcade, &[(0, 3), (1, 3)]);
    (0..5).for_each(|_| arcade.tap(Key::H));
    let (game, presenter) = arcade.onet();
    assert!(presenter.tiles(game).any(|tile| tile.spot.cell() != tile.cell));
    assert_eq!(game.hints_left(), Some(2));

    let pair = game.hint().unwrap().ends();
    arcade.wait_seconds(1);
    arcade.click_both(pair);
    assert_eq!(arcade.onet().0.tiles_left(), 12);
}

#[test]
fn a_refused_pair_shakes_and_buzzes_and_a_right_click_deselects() {
    let mut arcade = all_alike("none");
    click_all(&mut arcade, &[(1, 1), (2, 2)]);
    assert!(arcade.onet().1.refused.is_some());
    assert!(arcade.app.take_sounds().any(|effect| effect == Effect::Refuse));
    arcade.click(Pos::new(1, 1));
    arcade.app.input(Input::RightClick);
    assert_eq!(arcade.onet().1.picker.selected, None);
}

#[test]
fn the_clock_runs_on_after_a_reshuffle() {
    let mut arcade = TestApp::playing(&level(GameId::Onet, "size = '4x4'\nseconds = 60"));
    arcade.tap(Key::F);
    arcade.wait_seconds(2);
    let game = arcade.onet().0;
    assert_eq!((game.shuffles_used(), game.time_left().unwrap().secs_rounded_up()), (1, 58));
}

#[test]
fn a_change_of_difficulty_does_not_keep_the_old_board() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Onet, Phrase::Zen, Phrase::Play]);
    arcade.make_moves(1);
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::SaveAndLeave]);
    arcade.app.input(Input::Click(Target::Item(arcade.index_of("Difficulty"))));
    arcade.choose(&[Phrase::Play]);
    let game = arcade.onet().0;
    assert_eq!((game.config().difficulty(), game.steps()), (Difficulty::Hard, 0));
}

#[test]
fn keys_alone_remove_a_pair() {
    let mut arcade = all_alike("none");
    arcade.tap(Key::Space);
    arcade.tap(arrow(Direction::Right));
    arcade.tap(Key::Space);
    assert_eq!(arcade.onet().0.tiles_left(), 14);
}

fn sounds(arcade: &mut TestApp) -> Vec<Effect> {
    arcade.app.take_sounds().collect()
}

#[test]
fn a_click_on_a_stone_is_refused_and_keeps_the_chosen_tile() {
    let mut arcade = TestApp::playing(&level(GameId::Onet, "grid = 'A#ABB'\nstones = true"));
    arcade.click(Pos::new(0, 0));
    sounds(&mut arcade);
    arcade.click(Pos::new(1, 0));
    assert_eq!(sounds(&mut arcade), [Effect::Refuse]);
    arcade.click(Pos::new(2, 0));
    assert_eq!(arcade.onet().0.tiles_left(), 2);
}

#[test]
fn a_streak_is_seen_and_heard_to_grow_only_where_the_rules_have_one() {
    let shown = |arcade: &TestApp| {
        let mut stats = arcade.view().hud.stats.into_iter();
        stats.find(|stat| stat.label == say(Phrase::Streak)).map(|stat| stat.value)
    };
    assert_eq!(shown(&all_alike("none")), None);

    let mut arcade = TestApp::playing(&level(GameId::Onet, "grid = 'AAAAAAAA'\nstreak = true"));
    for (x, wait, multiplier) in [(0, 0, 1), (2, 5, 2), (4, 6, 1), (6, 1, 2)] {
        arcade.wait_seconds(wait);
        sounds(&mut arcade);
        click_all(&mut arcade, &[(x, 0), (x + 1, 0)]);
        assert!(sounds(&mut arcade).contains(&Effect::Clear(Streak::new(multiplier - 1))));
        assert!(x == 6 || shown(&arcade) == Some(format!("×{multiplier}")));
    }
    arcade.wait_for_page();
    assert_eq!(arcade.fact(Phrase::LongestStreak), Some("2"));
}

fn playing(toml: &str) -> TestApp {
    TestApp::playing(&level(GameId::Onet, toml))
}

fn callout(arcade: &TestApp) -> Option<Callout> {
    arcade.view().hud.callout.map(|timed| timed.what)
}

#[test]
fn blocked_twins_show_what_is_in_the_way_until_the_next_pair() {
    let mut arcade = playing("grid = 'AB#ACCBDD'\nstones = true\nmargin = false\nshuffles = 0");
    click_all(&mut arcade, &[(0, 0), (3, 0)]);
    let blockers = |arcade: &TestApp| arcade.onet().1.obstruction().map(|it| it.blockers.clone());
    assert_eq!(blockers(&arcade), Some(vec![Pos::new(1, 0), Pos::new(2, 0)]));
    click_all(&mut arcade, &[(4, 0), (5, 0)]);
    assert_eq!(blockers(&arcade), None);
}

#[test]
fn different_animals_get_a_shorter_answer_that_blames_nothing() {
    let mut arcade = playing("grid = 'AABB'");
    click_all(&mut arcade, &[(0, 0), (3, 0)]);
    let refusal = arcade.onet().1.refused.clone().unwrap().what;
    assert_eq!(refusal, Refusal::Unlike((Pos::new(0, 0), Pos::new(3, 0))));
    arcade.wait_frames(30);
    assert!(arcade.onet().1.refused.is_none());
}

#[test]
fn a_hint_that_is_not_there_says_so() {
    let mut arcade = playing("grid = 'AABB'\nhints = 0");
    arcade.tap(Key::H);
    assert_eq!(callout(&arcade).unwrap().lines, ["No hints left"]);
}

#[test]
fn a_streak_is_praised_ever_louder_and_is_heard_to_end() {
    let mut arcade = playing("size = '24x1'\nkinds = 1\nstreak = true");
    let (mut praise, mut steps) = (Vec::new(), 0);
    for pairs in 1..=11 {
        click_all(&mut arcade, &[(2 * pairs - 2, 0), (2 * pairs - 1, 0)]);
        praise.extend(callout(&arcade).map(|callout| (pairs, callout.loudness)));
        steps +=
            sounds(&mut arcade).iter().filter(|it| matches!(it, Effect::StreakGrows(_))).count();
        arcade.wait_seconds(2);
    }
    assert_eq!(praise, [(3, Loudness::Good), (6, Loudness::Great), (10, Loudness::Superb)]);
    assert_eq!((steps, arcade.onet().1.bloom()), (9, 1.0));

    let gauge = |arcade: &TestApp| arcade.view().hud.stats.iter().find_map(|stat| stat.gauge);
    assert_eq!(gauge(&arcade), Some(1.0 / 3.0));
    arcade.wait_frames(60);
    assert!(sounds(&mut arcade).contains(&Effect::StreakEnds));
    arcade.wait_seconds(2);
    assert_eq!((gauge(&arcade), arcade.onet().1.bloom()), (Some(0.0), 0.0));
}

#[test]
fn points_are_shown_where_no_tile_slides_to() {
    let mut arcade = all_alike("down");
    click_all(&mut arcade, &[(0, 3), (1, 3)]);
    assert_eq!(arcade.onet().1.links[0].what.points_at, Some(Pos::new(1, 0)));
}

#[test]
fn the_clock_dominates_or_else_the_tiles_left() {
    for (name, label) in [("classic", Phrase::TimeLeft), ("zen", Phrase::TilesLeft)] {
        let hud = TestApp::playing(&mode(GameId::Onet, name)).view().hud;
        assert_eq!(hud.figures(Language::English)[0].label, say(label));
    }
}

#[test]
fn the_mark_on_a_levels_clock_is_where_a_star_is_lost() {
    let classic = TestApp::playing(&mode(GameId::Onet, "classic"));
    assert!(classic.view().hud.meter.unwrap().star_marks.is_empty());
    for (frames, stars) in [(119, Stars::Three), (121, Stars::Two)] {
        let mut arcade = playing("grid = 'AA'\nseconds = 3");
        arcade.wait_frames(frames);
        let meter = arcade.view().hud.meter.unwrap();
        click_all(&mut arcade, &[(0, 0), (1, 0)]);
        assert_eq!(arcade.onet().0.stars(), stars);
        assert_eq!(meter.fraction > meter.star_marks[0], stars == Stars::Three);
    }
}

#[test]
fn a_loss_shows_its_cause_and_then_how_near_it_was() {
    let near_miss = |arcade: &mut TestApp| {
        arcade.wait_for_page();
        OnetPresenter::summary(arcade.onet().0, Language::English).near_miss.unwrap()
    };
    let mut arcade = playing("grid = '''\nCC\nAB\nBA'''\nshuffles = 0");
    click_all(&mut arcade, &[(0, 0), (1, 0)]);
    assert_eq!(arcade.onet().1.obstruction().unwrap().twins, (Pos::new(0, 1), Pos::new(1, 2)));
    assert_eq!(near_miss(&mut arcade), "Two pairs short");

    let mut arcade = playing("grid = 'AA'\nseconds = 1\nlater-shifts = ['down']");
    arcade.wait_frames(70);
    assert_eq!(callout(&arcade).unwrap().lines, ["Time's up!"]);
    assert_eq!(near_miss(&mut arcade), "One pair short of the next stage");
}

#[test]
fn the_show_between_stages_costs_no_time_and_a_click_skips_it() {
    let mut arcade = playing("grid = 'AA'\nseconds = 60\nlater-shifts = ['down']");
    let tiles = |arcade: &TestApp| arcade.onet().1.tiles(arcade.onet().0).count();
    click_all(&mut arcade, &[(0, 0), (1, 0)]);
    arcade.wait_seconds(1);
    let game = arcade.onet().0;
    assert_eq!((tiles(&arcade), game.time_left()), (0, game.time_limit()));
    arcade.click(Pos::new(0, 0));
    assert_eq!((tiles(&arcade), arcade.onet().1.picker.selected), (2, None));
    assert_eq!(callout(&arcade).unwrap().lines[0], "Stage 2");
}
