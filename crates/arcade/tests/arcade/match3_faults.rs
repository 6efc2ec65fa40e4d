//! Sushi Match shows a move long after the rules have made it. The two must not drift apart.

use arcade::{
    GameId,
    input::{Input, Key, Target},
    table::{Match3Table, Table},
};
use grid_core::{Direction, Game, Named, Pos};
use match3::{Action, Config, Event, Match3, Mode};

use crate::{
    cabinet::{Cabinet, mode},
    moves::arrow,
};

/// A classic game on screen, and the rules' own copy of it.
fn with_twin(seed: u64) -> (Cabinet, Match3) {
    let mut cabinet = Cabinet::new();
    cabinet.start(&mode(GameId::Match3, "classic"), seed);
    cabinet.wait_for_cascade();
    (cabinet, Match3::new(&Config::new(Mode::Classic), seed).unwrap())
}

fn swaps(game: &Match3) -> Vec<(Pos, Pos)> {
    let mut actions = Vec::new();
    game.legal_steps(&mut actions);
    let cells = |action| if let Action::Swap(a, b) = action { Some((a, b)) } else { None };
    actions.into_iter().filter_map(cells).collect()
}

fn after(game: &Match3, (a, b): (Pos, Pos)) -> Match3 {
    let mut game = game.clone();
    game.apply(Action::Swap(a, b), &mut ()).unwrap();
    game
}

fn settle(cabinet: &mut Cabinet) {
    cabinet.wait_for_cascade();
    cabinet.wait_frames(2);
    cabinet.wait_for_cascade();
}

/// Makes a swap, and at once another that is legal afterwards, in columns that the first `leaves_alone`
/// or not. Returns the game on screen, and the rules after one swap and after both.
fn swap_during_cascade(leaves_alone: bool) -> (Cabinet, Match3, Match3) {
    for seed in 0..100 {
        let (mut cabinet, game) = with_twin(seed);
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
            cabinet.click_both(first);
            assert!(cabinet.match3().holds_clock());
            cabinet.click_both(second);
            settle(&mut cabinet);
            let both = after(&next, second);
            return (cabinet, next, both);
        }
    }
    panic!("no deal has two such swaps");
}

#[test]
fn a_swap_during_a_cascade_applies_if_neither_tile_changes() {
    let (cabinet, _, both) = swap_during_cascade(true);
    assert_eq!(*cabinet.match3().view(), both.view());
}

#[test]
fn a_swap_during_a_cascade_is_dropped_at_no_cost_if_a_tile_changes() {
    let (cabinet, first_alone, _) = swap_during_cascade(false);
    assert_eq!(*cabinet.match3().view(), first_alone.view());
    assert!(cabinet.stage().hud.stats.iter().any(|stat| stat.value == "29"));
}

#[test]
fn the_picture_and_its_figures_equal_the_games_after_each_cascade() {
    for seed in 0..3 {
        let (mut cabinet, mut game) = with_twin(seed);
        while let Some(Action::Swap(a, b)) = game.suggest() {
            cabinet.click_both((a, b));
            game = after(&game, (a, b));
            cabinet.wait_for_cascade();
            let (shown, still) = (cabinet.match3(), Match3Table::new(&game));
            assert_eq!(shown.view(), still.view());
            assert!(shown.tiles().all(|(cell, spot, _)| spot == cell.into()));
            assert_eq!(cabinet.stage().hud.stats, still.hud(&game, cabinet.app.language()).stats);
        }
        assert!(game.status().is_over());
    }
}

#[test]
fn the_clock_stands_while_a_cascade_is_shown() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Match3, "timed"));
    cabinet.wait_seconds(7);
    let clock = |cabinet: &Cabinet| cabinet.stage().hud.meter;
    let before = clock(&cabinet);
    cabinet.click_both(cabinet.match3().hint.expect("a hint after five idle seconds"));
    cabinet.wait_frames(20);
    assert!(cabinet.match3().holds_clock());
    assert_eq!(clock(&cabinet), before);
}

#[test]
fn refused_swaps_do_not_stop_the_clock() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Match3, "timed"));
    cabinet.wait_for_cascade();
    let legal = swaps(&Match3::new(&Config::new(Mode::Timed), 1).unwrap());
    let mut neighbours = (0..).map(|y| (Pos::new(0, y), Pos::new(1, y)));
    let useless = neighbours.find(|swap| !legal.contains(swap)).unwrap();
    for _ in 0..18 {
        cabinet.click_both(useless);
        cabinet.wait_frames(10);
    }
    assert_eq!(cabinet.stage().hud.meter.unwrap().text, "1:27");
}

#[test]
fn a_drag_and_the_keys_swap_as_two_clicks_do() {
    for by_keys in [false, true] {
        let (mut cabinet, game) = with_twin(1);
        let (from, to) = swaps(&game)[0];
        if by_keys {
            (0..from.x).for_each(|_| cabinet.tap(Key::Right));
            (0..from.y).for_each(|_| cabinet.tap(Key::Down));
            cabinet.tap(Key::Space);
            cabinet.tap(arrow(*Direction::ALL.iter().find(|&&way| from.step(way) == to).unwrap()));
        } else {
            cabinet.click(from);
            cabinet.app.input(Input::Drag(Target::Cell(to)));
        }
        settle(&mut cabinet);
        assert_eq!(*cabinet.match3().view(), after(&game, (from, to)).view());
    }
}
