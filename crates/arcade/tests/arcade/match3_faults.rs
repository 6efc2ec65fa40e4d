//! Sushi Match shows a move long after the rules have made it. The two must not drift apart.

use arcade::{
    GameId,
    input::{Input, Key, Target},
    table::Table,
};
use grid_core::{Direction, Game, Named, Pos};
use match3::{Action, Config, Match3, Mode};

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

/// Makes a swap, and at once another that is legal afterwards and whose cells are `untouched` by
/// the first, or not. Returns the game on screen, and the rules after one swap and after both.
fn swap_during_cascade(untouched: bool) -> (Cabinet, Match3, Match3) {
    let found = (0..).find_map(|seed| {
        let game = Match3::new(&Config::new(Mode::Classic), seed).unwrap();
        let (first, mut events) = (swaps(&game)[0], Vec::new());
        let mut next = game.clone();
        next.apply(Action::Swap(first.0, first.1), &mut events).unwrap();
        let is_touched = |cell| {
            events
                .iter()
                .any(|event| matches!(*event, match3::Event::Cleared { at, .. } if at.x == cell))
        };
        let second = swaps(&next).into_iter().find(|&(a, b)| match untouched {
            true => {
                ![a.x, b.x].into_iter().any(|x| is_touched(x) || x == first.0.x || x == first.1.x)
            }
            false => game.cell(a) != next.cell(a) && ![first.0, first.1].contains(&a),
        })?;
        Some((seed, first, second, next))
    });
    let (seed, first, second, next) = found.unwrap();
    let (mut cabinet, _) = with_twin(seed);
    cabinet.click_both(first);
    assert!(cabinet.match3().holds_clock());
    cabinet.click_both(second);
    settle(&mut cabinet);
    let both = after(&next, second);
    (cabinet, next, both)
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
            let (shown, still) = (cabinet.match3(), arcade::table::Match3Table::new(&game));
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
