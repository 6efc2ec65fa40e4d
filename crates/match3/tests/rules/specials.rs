//! How specials are made, and what they hit.

use match3::{Axis, Blast, Event, Kind, Pos, Tile};

use crate::common::{FIRST_WAVE, Played, level, play, swap};

const A: Kind = Kind::new(1).unwrap();

impl Played {
    /// The points of a phase, each with the cell that they are shown at.
    pub fn points(&self, phase: usize) -> Vec<((i16, i16), u32)> {
        let points = |event: &Event| match *event {
            Event::Scored { at, points, .. } => Some((at.into(), points)),
            _ => None,
        };
        self.phases()[phase].iter().filter_map(points).collect()
    }

    fn blasts(&self, phase: usize) -> Vec<((i16, i16), Blast)> {
        let blast = |event: &Event| match *event {
            Event::Blasted { at, blast, .. } => Some((at.into(), blast)),
            _ => None,
        };
        self.phases()[phase].iter().filter_map(blast).collect()
    }
}

#[test]
fn four_make_a_tile_striped_across_them_on_the_swapped_cell() {
    let row = play(&level("_ _ A _ \n A A B A"), swap((2, 0), (2, 1)));
    row.assert_after(FIRST_WAVE, "_ _ B _ \n x x A| x");
    assert_eq!(row.points(FIRST_WAVE), [((1, 1), 4 * 20 + 50)]);

    let column = play(&level("A _ \n A _ \n B A \n A _"), swap((0, 2), (1, 2)));
    column.assert_after(FIRST_WAVE, "x _ \n x _ \n A- B \n x _");
}

#[test]
fn a_corner_makes_a_wrapped_tile_and_five_a_bomb() {
    let corner = play(&level("A B A A \n _ A _ _ \n _ A _ _"), swap((0, 0), (1, 0)));
    corner.assert_after(FIRST_WAVE, "B A+ x x \n _ x _ _ \n _ x _ _");
    assert_eq!(corner.points(FIRST_WAVE), [((1, 0), 5 * 20 + 100)]);

    let five = play(&level("A A B A A \n _ _ A _ _"), swap((2, 1), (2, 0)));
    five.assert_after(FIRST_WAVE, "x x * x x \n _ _ B _ _");
    assert_eq!(five.points(FIRST_WAVE), [((2, 0), 5 * 20 + 200)]);
}

#[test]
fn a_cascade_makes_its_special_in_the_middle_and_scores_double() {
    let played = play(
        &level(
            "_ _ B _
             _ _ A _
             _ _ A _
             B B C B
             _ _ A _",
        ),
        swap((2, 4), (2, 3)),
    );
    played.assert_after(3, "_ _ _ _ \n _ _ _ _ \n _ _ _ _ \n x B| x x \n _ _ C _");
    assert_eq!(played.points(FIRST_WAVE), [((2, 2), 3 * 20)]);
    assert_eq!(played.points(3), [((1, 3), 4 * 20 * 2 + 50)]);
}

#[test]
fn a_special_keeps_off_a_cell_whose_tile_stays() {
    let played = play(&level("_ _ A+ _ \n A A! B A"), swap((2, 0), (2, 1)));
    played.assert_after(FIRST_WAVE, "_ x x x \n A| A A% x");
}

#[test]
fn blasts_set_off_other_specials() {
    let played = play(
        &level(
            "_ _ _ _ _  _
             _ _ A _ _  _
             A- A B . C| _
             _ _ _ _ _  _",
        ),
        swap((2, 1), (2, 2)),
    );
    played.assert_after(FIRST_WAVE, "_ _ _ _ x _ \n _ _ B _ x _ \n x x x . x x \n _ _ _ _ x _");
    let blasts = [((0, 2), Blast::Line(Axis::Row)), ((4, 2), Blast::Line(Axis::Column))];
    assert_eq!(played.blasts(FIRST_WAVE), blasts);
    assert_eq!(played.points(FIRST_WAVE), [((1, 2), 60), ((0, 2), 40), ((4, 2), 60)]);
}

#[test]
fn a_wrapped_tile_blasts_falls_and_blasts_again() {
    let played = play(
        &level(
            "_ _ _  A _
             _ A A+ B _
             _ _ _  _ _
             _ _ _  _ _
             _ _ _  _ _",
        ),
        swap((3, 0), (3, 1)),
    );
    played
        .assert_after(FIRST_WAVE, "_ x x x _ \n _ x A% x _ \n _ x x x _ \n _ _ _ _ _ \n _ _ _ _ _");
    played.assert_after(3, "_ _ _ _ _ \n _ x x x _ \n _ x x x _ \n _ x x x _ \n _ _ _ _ _");
    assert_eq!(played.blasts(3), [((2, 2), Blast::Square { radius: 1 })]);
}

#[test]
fn a_bomb_clears_the_kind_that_it_is_swapped_with() {
    let config = level("* A _ A \n _ _ B _ \n A _ _ _");
    for action in [swap((0, 0), (1, 0)), swap((1, 0), (0, 0))] {
        let played = play(&config, action);
        played.assert_after(FIRST_WAVE, "x x _ x \n _ _ B _ \n x _ _ _");
        assert_eq!(played.blasts(FIRST_WAVE), [((1, 0), Blast::Kind(A))]);
        assert_eq!(played.points(FIRST_WAVE), [((1, 0), 4 * 20)]);
        let targets = played.phases()[FIRST_WAVE].iter().filter_map(|event| match *event {
            Event::Targeted { from: Pos { x: 1, y: 0 }, to, .. } => Some((to.x, to.y)),
            _ => None,
        });
        assert_eq!(Vec::from_iter(targets), [(0, 0), (3, 0), (0, 2)]);
    }
}

#[test]
fn bombs_caught_in_a_blast_clear_the_commonest_kinds_still_standing() {
    let played = play(
        &level(
            "D- D E * *
             A  B D B C
             C  A C A B
             B  C F C A",
        ),
        swap((2, 1), (2, 0)),
    );
    // C is commonest; then A and B tie, and the first is taken.
    played.assert_after(FIRST_WAVE, "x x x x x \n x B E B x \n x x x x B \n B x F x x");
}

/// Swaps two specials to the right, into the middle of a 7×7 board.
fn combo(pair: &str) -> Played {
    let rows = "_ _ _ _ _ _ _\n".repeat(3);
    play(&level(&format!("{rows}_ _ {pair} _ _ _\n{rows}")), swap((2, 3), (3, 3)))
}

#[test]
fn two_striped_tiles_clear_a_row_and_a_column() {
    let (played, rows) = (combo("A| B|"), "_ _ _ x _ _ _\n".repeat(3));
    played.assert_after(FIRST_WAVE, &format!("{rows} x x x x x x x\n{rows}"));
    assert_eq!(played.blasts(FIRST_WAVE), [((3, 3), Blast::Cross { radius: 0 })]);
}

#[test]
fn a_striped_and_a_wrapped_tile_clear_three_rows_and_three_columns() {
    let (arm, band) = ("_ _ x x x _ _\n".repeat(2), "x x x x x x x\n".repeat(3));
    for pair in ["A- B+", "A+ B|"] {
        combo(pair).assert_after(FIRST_WAVE, &format!("{arm}{band}{arm}"));
    }
}

#[test]
fn two_wrapped_tiles_clear_five_by_five_twice() {
    let (played, edge, inner) = (combo("A+ B+"), "_ _ _ _ _ _ _\n", "_ x x x x x _\n".repeat(2));
    played.assert_after(FIRST_WAVE, &format!("{edge}{inner}_ x x A% x x _\n{inner}{edge}"));
    assert_eq!(played.blasts(FIRST_WAVE), [((3, 3), Blast::Square { radius: 2 })]);
    assert_eq!(played.blasts(3), [((3, 5), Blast::Square { radius: 2 })]);
}

#[test]
fn two_bombs_clear_the_board() {
    let played = combo("* *");
    played.assert_after(FIRST_WAVE, &"x ".repeat(49));
    assert_eq!(played.points(FIRST_WAVE), [((3, 3), 49 * 20)]);
}

#[test]
fn a_bomb_turns_a_kind_into_wrapped_tiles_that_go_off() {
    let played = play(
        &level(
            "* A+ _ _ _ A!
             _ _  _ _ _ _
             _ _  _ _ _ _
             _ _  _ _ A _",
        ),
        swap((0, 0), (1, 0)),
    );
    played.assert_after(FIRST_WAVE, "A% x _ _ _ A \n x x _ _ _ _ \n _ _ _ x x x \n _ _ _ x A% x");
}

#[test]
fn a_bomb_turns_a_kind_into_striped_tiles_that_go_off() {
    let played =
        play(&level("* A- _ _ A \n _ _ A _ _ \n A _ _ A _ \n _ A _ _ A"), swap((0, 0), (1, 0)));
    let converted = played.phases()[FIRST_WAVE].iter().filter_map(|event| match *event {
        Event::Converted { at, tile: Tile::Striped(A, axis), .. } => {
            Some((at.into(), Blast::Line(axis)))
        }
        _ => None,
    });
    let converted = Vec::from_iter(converted);
    assert_eq!(converted.len(), 6);
    assert_eq!(played.blasts(FIRST_WAVE)[2..], converted);
    for axis in [Axis::Row, Axis::Column] {
        assert!(converted.iter().any(|&(_, blast)| blast == Blast::Line(axis)));
    }
}

#[test]
fn every_tile_is_special_but_plain_ones_and_ingredients() {
    let lit = Tile::Lit { kind: A, radius: 1 };
    let specials = [Tile::Striped(A, Axis::Row), Tile::Wrapped(A), lit, Tile::Bomb];
    assert_eq!(specials.map(Tile::is_special), [true; 4]);
    assert_eq!([Tile::Plain(A), Tile::Ingredient].map(Tile::is_special), [false; 2]);
}
