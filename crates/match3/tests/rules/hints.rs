//! The hint, held against its rule written plainly.

use std::cmp::Reverse;

use match3::{Action, CAMPAIGN, Cell, Direction, Game, Grid, Match3, Pos};

use crate::common::{
    level,
    rest::{is_blocked, plain_board},
    swap,
};

/// The tiles that a swap chains, the obstacles that those wear, and three more for any wasabi.
fn damage(cells: &Grid<Cell>, step: Action) -> usize {
    let Action::Swap(a, b) = step else { panic!("{step:?} is no swap") };
    let mut swapped = cells.clone();
    (swapped[a].tile, swapped[b].tile) = (cells[b].tile, cells[a].tile);
    let chained = plain_board(&swapped).matched();
    let is_beside =
        |pos: Pos| Direction::CLOCKWISE.iter().any(|&it| chained.contains(pos.step(it)));
    let under = chained.iter().filter(|&pos| cells[pos].locked || cells[pos].jelly_layers > 0);
    let beside = || cells.iter().filter(|&(pos, cell)| is_blocked(cell) && is_beside(pos));
    let stops_wasabi = beside().any(|(_, cell)| cell.wasabi);
    chained.len() + under.count() + beside().count() + 3 * usize::from(stops_wasabi)
}

#[test]
fn with_no_special_on_the_board_it_is_the_first_swap_of_most_damage() {
    let mut checked = 0;
    for config in CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number)) {
        for seed in 0..4 {
            let (game, mut steps) = (Match3::new(&config, seed).unwrap(), Vec::new());
            let view = game.view();
            if view.grid().cells().iter().all(|it| it.tile.is_none_or(|tile| !tile.is_special())) {
                game.legal_steps(&mut steps);
                let best = steps.into_iter().min_by_key(|&it| Reverse(damage(view.grid(), it)));
                assert_eq!(game.suggest(), best, "\n{view}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn two_specials_go_the_way_round_that_hits_more_or_else_the_first() {
    let hint = |below| Match3::new(&level(&format!("A- B-\n{below}")), 1).unwrap().suggest();
    let (left, right) = (Some(swap((1, 0), (0, 0))), Some(swap((0, 0), (1, 0))));
    assert_eq!(["_ _", "_ _~", "_ .", "# _", "_! _"].map(hint), [right, right, left, left, left]);
}
