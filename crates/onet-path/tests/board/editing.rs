//! Changing cells and shifting, with no pair removed.

use grid_core::Rng;
use onet_path::{Board, Kind, Named, Pos, Shift};
use proptest::prelude::*;

use crate::{any_stony_board, pairs, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_changed_board_is_like_one_built_so(mut board in any_stony_board(6, 3), seed: u64) {
        let (mut rng, size) = (Rng::new(seed), board.size());
        let (mut tiles, mut stones) = (board.grid().clone(), board.stones().collect::<Vec<_>>());
        for _ in 0..40 {
            let pos = Pos::new(rng.below(8) as i16 - 1, rng.below(8) as i16 - 1);
            let (tile, stone) = (Kind::new(rng.below(3) as u8), rng.below(4) == 0);
            stones.retain(|&other| other != pos);
            if rng.below(2) == 0 {
                board.set(pos, tile);
                tiles.get_mut(pos).into_iter().for_each(|cell| *cell = tile);
            } else {
                board.set_stone(pos, stone);
                stones.extend(stone.then_some(pos));
                tiles.get_mut(pos).filter(|_| stone).into_iter().for_each(|cell| *cell = None);
            }
            let built = Board::from_fn(size, |pos| tiles[pos]).unwrap();
            let built = built.with_stones(stones.clone()).with_margin(board.margin());
            prop_assert_eq!(&board, &built);
            prop_assert_eq!((board.tiles_left(), pairs(&board)), (built.tiles_left(), pairs(&built)));
        }
    }

    #[test]
    fn emptying_two_cells_and_shifting_is_removing_a_pair(board in any_stony_board(8, 2)) {
        for (&shift, (a, b)) in Shift::ALL.iter().zip(pairs(&board).into_iter().cycle()) {
            let (mut whole, mut slides) = (board.clone(), Vec::new());
            whole.remove_pair(a, b, shift, &mut slides).unwrap();
            let (mut in_parts, mut slides_in_parts) = (board.clone(), Vec::new());
            in_parts.set(a, None);
            in_parts.set(b, None);
            in_parts.apply_shift(shift, &mut slides_in_parts);
            prop_assert_eq!(pairs(&in_parts), pairs(&whole));
            prop_assert_eq!((in_parts, slides_in_parts), (whole, slides));
        }
    }
}
