//! Sushi Match shows a move long after the rules have made it. The two must not drift apart.

use arcade::{
    GameId,
    game_kit::Presenter,
    games::sushi::SushiPresenter,
    input::{Input, Key, Target},
    sound::Effect,
    text::Phrase,
};
use grid_core::{Direction, Game, Named, Pos};
use match3::{Action, Config, Event, Match3, Mode};

use crate::{
    moves::arrow,
    test_app::{TestApp, level, mode, say},
};

/// A classic game on screen, and the rules' own copy of it.
fn with_twin(seed: u64) -> (TestApp, Match3) {
    let mut arcade = TestApp::new();
    arcade.start(&mode(GameId::Match3, "classic"), seed);
    arcade.wait_for_cascade();
    (arcade, Match3::new(&Config::new(Mode::Classic), seed).unwrap())
}

fn swaps(game: &Match3) -> Vec<(Pos, Pos)> {
    let mut actions = Vec::new();
    game.legal_steps(&mut actions);
    let cells = |action| if let Action::Swap(a, b) = action { Some((a, b)) } else { None };
    actions.into_iter().filter_map(cells).collect()
}

pub fn after(game: &Match3, (a, b): (Pos, Pos)) -> Match3 {
    let mut game = game.clone();
    game.apply(Action::Swap(a, b), &mut ()).unwrap();
    game
}

pub fn heard(arcade: &mut TestApp) -> Vec<Effect> {
    arcade.app.take_sounds().collect()
}

fn settle(arcade: &mut TestApp) {
    arcade.wait_for_cascade();
    arcade.wait_frames(2);
    arcade.wait_for_cascade();
}

/// Makes a swap, and at once another that is legal afterwards, in columns that the first `leaves_alone`
/// or not. Returns the game on screen, and the rules after one swap and after both.
fn swap_during_cascade(leaves_alone: bool) -> (TestApp, Match3, Match3) {
    for seed in 0..100 {
        let (mut arcade, game) = with_twin(seed);
        let first = swaps(&game)[0];
        let (mut next, mut events) = (game.clone(), Vec::new());
        next.apply(Action::Swap(first.0, first.1), &mut events).unwrap();

        let clears = |event: &Event, x| matches!(event, Event::Cleared { at, .. } if at.x == x);
        let is_quiet =
            |x| ![first.0.x, first.1.x].contains(&x) && !events.iter().any(|e| clears(e, x));
        let suits = |&(a, b): &(Pos, Pos)| {
            if leaves_alone {
                is_quiet(a.x) && is_quiet(b.x)
            } else {
                game.cell(a) != next.cell(a) && ![first.0, first.1].contains(&a)
            }
        };
        if let Some(second) = swaps(&next).into_iter().find(suits) {
            arcade.click_both(first);
            assert!(arcade.match3().is_busy());
            arcade.click_both(second);
            settle(&mut arcade);
            let both = after(&next, second);
            return (arcade, next, both);
        }
    }
    panic!("no deal has two such swaps");
}

#[test]
fn a_swap_during_a_cascade_applies_if_neither_tile_changes() {
    let (arcade, _, both) = swap_during_cascade(true);
    assert_eq!(*arcade.match3().view(), both.view());
}

#[test]
fn a_swap_during_a_cascade_is_dropped_at_no_cost_if_a_tile_changes() {
    let (arcade, first_alone, _) = swap_during_cascade(false);
    assert_eq!(*arcade.match3().view(), first_alone.view());
    assert!(arcade.view().hud.stats.iter().any(|stat| stat.value == "29"));
}

#[test]
fn the_picture_and_its_figures_equal_the_games_after_each_cascade() {
    for seed in 0..3 {
        let (mut arcade, mut game) = with_twin(seed);
        while let Some(Action::Swap(a, b)) = game.suggest() {
            arcade.click_both((a, b));
            game = after(&game, (a, b));
            arcade.wait_for_cascade();
            let (shown, still) = (arcade.match3(), SushiPresenter::new(&game));
            assert_eq!(shown.view(), still.view());
            assert!(shown.tiles().all(|(cell, spot, _)| spot == cell.into()));
            assert_eq!(arcade.view().hud.stats, still.hud(&game, arcade.app.language()).stats);
        }
        assert!(game.status().is_over());
    }
}

#[test]
fn the_clock_stands_while_a_cascade_is_shown() {
    let mut arcade = TestApp::playing(&mode(GameId::Match3, "timed"));
    arcade.wait_seconds(7);
    let clock = |arcade: &TestApp| arcade.view().hud.meter;
    let before = clock(&arcade);
    arcade.click_both(arcade.match3().hint.expect("a hint after five idle seconds"));
    arcade.wait_frames(20);
    assert!(arcade.match3().is_busy());
    assert_eq!(clock(&arcade), before);
}

#[test]
fn refused_swaps_do_not_stop_the_clock() {
    let mut arcade = TestApp::playing(&mode(GameId::Match3, "timed"));
    arcade.wait_for_cascade();
    let legal = swaps(&Match3::new(&Config::new(Mode::Timed), 1).unwrap());
    let mut neighbours = (0..).map(|y| (Pos::new(0, y), Pos::new(1, y)));
    let useless = neighbours.find(|swap| !legal.contains(swap)).unwrap();
    for _ in 0..18 {
        arcade.click_both(useless);
        arcade.wait_frames(10);
    }
    assert_eq!(arcade.view().hud.meter.unwrap().text, "1:27");
}

#[test]
fn a_drag_and_the_keys_swap_as_two_clicks_do() {
    for by_keys in [false, true] {
        let (mut arcade, game) = with_twin(1);
        let (from, to) = swaps(&game)[0];
        if by_keys {
            (0..from.x).for_each(|_| arcade.tap(Key::Right));
            (0..from.y).for_each(|_| arcade.tap(Key::Down));
            arcade.tap(Key::Space);
            arcade.tap(arrow(*Direction::ALL.iter().find(|&&way| from.step(way) == to).unwrap()));
        } else {
            arcade.click(from);
            arcade.app.input(Input::Drag(Target::Cell(to)));
        }
        settle(&mut arcade);
        assert_eq!(*arcade.match3().view(), after(&game, (from, to)).view());
    }
}

/// A level that the first swap has just won, with so many moves to spare.
fn won_with(spare: u16) -> TestApp {
    let toml = format!("mode = 'campaign'\nmoves = {}\n[goal]\nscore = 1", spare + 1);
    let mut arcade = TestApp::playing(&level(GameId::Match3, &toml));
    arcade.wait_for_cascade();
    arcade.tap(Key::H);
    arcade.click_both(arcade.match3().hint.unwrap());
    arcade.wait_until(|arcade| {
        arcade
            .view()
            .hud
            .callout
            .is_some_and(|callout| callout.what.lines[0] == say(Phrase::Finale))
    });
    arcade
}

#[test]
fn a_finale_takes_at_most_five_seconds_however_many_moves_are_spare() {
    for spare in [3, 100, 500] {
        let mut arcade = won_with(spare);
        arcade.wait_frames(60);
        assert!(arcade.match3().is_busy());
        arcade.wait_seconds(4);
        assert!(!arcade.match3().is_busy(), "{spare}");
    }
}

#[test]
fn a_finale_can_be_skipped_to_the_same_score() {
    let mut watched = won_with(100);
    watched.wait_for_cascade();
    let skips: [fn(&mut TestApp); 3] =
        [|it| it.tap(Key::Enter), |it| it.tap(Key::Space), |it| it.click(Pos::new(0, 0))];
    for skip in skips {
        let mut arcade = won_with(100);
        skip(&mut arcade);
        assert!(!arcade.match3().is_busy());
        assert_eq!(arcade.position(), watched.position());
    }
}

#[test]
fn a_finale_can_be_paused_and_left_with_the_win_kept() {
    let mut arcade = won_with(100);
    arcade.tap(Key::Escape);
    let paused = arcade.position();
    arcade.wait_seconds(10);
    assert_eq!((arcade.page().title.as_str(), arcade.position()), (say(Phrase::Paused), paused));
    arcade.tap(Key::Escape);
    assert!(arcade.match3().is_busy());
    arcade.app.input(Input::Interrupt);
    arcade.choose(&[Phrase::Leave]);
    assert_eq!(arcade.records(GameId::Match3).totals().wins, 1);
}

#[test]
fn with_no_time_limit_the_time_played_includes_the_cascades() {
    let mut arcade = TestApp::playing(&level(GameId::Match3, "mode = 'classic'\nmoves = 20"));
    let mut frames = 0;
    while arcade.view().hud.stats[1].value != "0" {
        arcade.tap(Key::H);
        if let Some(swap) = arcade.match3().hint {
            arcade.click_both(swap);
        }
        arcade.wait_frames(1);
        frames += 1;
    }
    arcade.wait_for_page();
    assert!(frames > 600);
    assert_eq!(arcade.records(GameId::Match3).totals().ticks, frames - 1);

    // The viewer shows each move to its end before the next.
    let end = arcade.position();
    arcade.choose(&[Phrase::WatchReplay]);
    arcade.wait_frames(frames as u32 + 60);
    assert_eq!(arcade.view().hud.stats[1].value, "0");
    arcade.wait_for_cascade();
    assert_eq!(arcade.position(), end);
}

#[test]
fn a_timed_level_that_is_won_early_says_what_time_was_left() {
    let toml = "mode = 'campaign'\nseconds = 45\n[goal]\nscore = 1";
    let mut arcade = TestApp::playing(&level(GameId::Match3, toml));
    arcade.wait_for_cascade();
    arcade.wait_seconds(7);
    arcade.play_to_the_end();
    assert_eq!(
        [Phrase::Time, Phrase::TimeLeft].map(|it| arcade.fact(it)),
        [Some("0:07"), Some("0:38")]
    );
}

/// The first swap of `[1, 0]` and `[2, 0]` is far from the wasabi, which can only take `[7, 1]`.
const WASABI_APART: &str = "wasabi = true\ngoal.wasabi = true\nkinds = 8\ngrid = '''
? A B A A ? . W
? ? ? ? ? ? . C
? ? ? ? ? ? . .
? ? ? ? ? ? . .'''";

#[test]
fn wasabi_is_seen_to_spread_after_the_cascade_and_its_figure_rises_with_it() {
    let mut arcade = TestApp::playing(&level(GameId::Match3, WASABI_APART));
    arcade.wait_for_cascade();
    let left = |arcade: &TestApp| {
        let mut stats = arcade.view().hud.stats.into_iter();
        stats.find(|stat| stat.label == say(Phrase::WasabiLeft)).unwrap().value
    };
    let taken = Pos::new(7, 1);
    arcade.click_both((Pos::new(1, 0), Pos::new(2, 0)));
    assert_eq!(left(&arcade), "1");

    arcade.wait_until(|arcade| arcade.match3().is_spreading_to(taken));
    assert!(arcade.match3().is_busy() && arcade.match3().view().grid()[taken].wasabi);
    assert_eq!(left(&arcade), "2");
    assert!(heard(&mut arcade).contains(&Effect::Spread));
    arcade.wait_until(|arcade| !arcade.match3().is_spreading_to(taken));
}

#[test]
fn a_level_warns_of_wasabi_whether_or_not_that_is_its_goal() {
    let goal = |toml: &str| TestApp::playing(&level(GameId::Match3, toml)).view().hud.goal;
    assert_eq!(goal(WASABI_APART), say(Phrase::WasabiGoal));
    let for_points = WASABI_APART.replace("goal.wasabi = true", "goal.score = 900");
    assert!(goal(&for_points).ends_with(say(Phrase::WasabiWarning)));
}
