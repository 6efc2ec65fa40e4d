//! Jelly, crates, locks, holes and ingredients.

use match3::{Event, Game, Illegal, Match3, Pos};

use crate::common::{FIRST_WAVE, Played, level, play, swap};

const FIRST_FALL: usize = 2;

impl Played {
    /// From where and to where tiles went in the first fall, new ones last.
    fn journeys(&self) -> Vec<[i16; 4]> {
        let journey = |event: &Event| match *event {
            Event::Fell { from, to, .. } | Event::Entered { from, to, .. } => {
                Some([from.x, from.y, to.x, to.y])
            }
            _ => None,
        };
        self.phases()[FIRST_FALL].iter().filter_map(journey).collect()
    }
}

#[test]
fn jelly_loses_one_layer_a_wave_however_often_it_is_hit() {
    let played = play(&level("A-~~ A~ B _~ \n _~ _ A _"), swap((2, 1), (2, 0)));
    played.assert_after(FIRST_WAVE, "x~ x x x \n _~ _ B _");
    assert_eq!(played.points(FIRST_WAVE)[2..], [((0, 0), 100), ((1, 0), 100), ((3, 0), 100)]);
}

#[test]
fn a_chain_breaks_one_layer_of_each_crate_beside_it() {
    let played = play(
        &level(
            "#~ _ A _
             A  A B ###
             ## _ _ #",
        ),
        swap((2, 0), (2, 1)),
    );
    played.assert_after(FIRST_WAVE, "x~ _ B _ \n x x x ## \n # _ _ #");
    assert_eq!(played.points(FIRST_WAVE)[1..], [((0, 0), 40), ((3, 1), 40), ((0, 2), 40)]);
}

#[test]
fn a_blast_hits_the_obstacles_in_it_but_not_those_beside_it() {
    let played = play(&level("A- A B ##~ C|!~ @ _ \n _ _ A _ # _ _"), swap((2, 1), (2, 0)));
    played.assert_after(FIRST_WAVE, "x x x #~ C|~ @ x \n _ _ B _ # _ _");
}

#[test]
fn a_chain_frees_a_locked_tile_and_leaves_it() {
    let played = play(&level("A!~ A B \n _ _ A"), swap((2, 1), (2, 0)));
    played.assert_after(FIRST_WAVE, "A~ x x \n _ _ B");
    assert_eq!(played.points(FIRST_WAVE), [((1, 0), 2 * 20), ((0, 0), 40)]);
}

#[test]
fn only_loose_tiles_swap() {
    let mut game = Match3::new(&level("A A B A! \n # . A _ \n * @ _ _ \n . _ _ _"), 1).unwrap();
    let mut refusal = |from, to| game.apply(swap(from, to), &mut ()).unwrap_err();
    assert_eq!(refusal((2, 0), (3, 0)), Illegal::Locked(Pos::new(3, 0)));
    assert_eq!(refusal((0, 1), (0, 0)), Illegal::NoTile(Pos::new(0, 1)));
    assert_eq!(refusal((1, 0), (1, 1)), Illegal::NoTile(Pos::new(1, 1)));
    assert_eq!(refusal((0, 0), (-1, 0)), Illegal::NoTile(Pos::new(-1, 0)));
    assert_eq!(refusal((0, 0), (1, 0)), Illegal::NoChain);
    assert_eq!(refusal((0, 2), (1, 2)), Illegal::NoChain);
}

#[test]
fn tiles_fall_past_holes_and_new_ones_queue_above_their_column() {
    let played = play(&level(". _ \n C _ \n . _ \n A _ \n A _ \n B A"), swap((1, 5), (0, 5)));
    played.assert_after(FIRST_FALL, ". _ \n _ _ \n . _ \n _ _ \n _ _ \n C B");
    assert_eq!(played.journeys(), [[0, 1, 0, 5], [0, 0, 0, 4], [0, -1, 0, 3], [0, -2, 0, 1]]);
}

#[test]
fn tiles_slide_round_a_fixed_obstacle() {
    let played = play(
        &level(
            "_ C! _  .
             _ _  D! .
             A A  B  A",
        ),
        swap((3, 2), (2, 2)),
    );
    played.assert_after(FIRST_FALL, "_ C! _ . \n E _ D! . \n G H E B");
    let old = [[2, 0, 2, 2], [1, 1, 1, 2], [0, 1, 0, 2], [0, 0, 0, 1]];
    let new = [[2, -1, 1, 1], [2, -2, 2, 0], [0, -1, 0, 0]];
    assert_eq!(played.journeys(), [&old[..], &new].concat());
}

#[test]
fn a_cell_that_no_tile_can_reach_stays_empty() {
    let played = play(&level("### ### ### ### \n A A B A"), swap((3, 1), (2, 1)));
    played.assert_after(FIRST_FALL, "## ## ## ### \n x x x B");
}

#[test]
fn an_ingredient_leaves_at_the_lowest_cell_of_its_column() {
    let played = play(&level("@ _ _ \n A A B \n . _ A"), swap((2, 2), (2, 1)));
    let exits = played.before.grid().iter().filter(|(_, cell)| cell.exit).map(|(pos, _)| pos);
    assert_eq!(Vec::from_iter(exits), [(0, 1), (1, 2), (2, 2)].map(Pos::from));
    played.assert_after(FIRST_FALL, "_ _ _ \n @ _ _ \n . _ B");
    assert_eq!(played.points(3).last(), Some(&((0, 1), 1_000)));
}

#[test]
fn an_ingredient_swaps_with_a_tile_that_makes_a_chain() {
    let played = play(&level("A A @ \n _ _ A"), swap((2, 0), (2, 1)));
    played.assert_after(FIRST_WAVE, "x x x \n _ _ x");
    assert!(matches!(played.phases()[FIRST_WAVE], [.., Event::Delivered { .. }, _]));
}
