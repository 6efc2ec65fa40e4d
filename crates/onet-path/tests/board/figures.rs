//! The measurements that `docs/performance.md` reports.

use grid_core::Rng;
use onet_path::{Board, Deal, Difficulty, Named, Shift, Solver, Verdict};

use crate::{FULL_SIZE, assert_clears, pairs, uniform};

/// Means over many boards of 16×9 with 36 kinds.
#[derive(Debug)]
pub struct Ease {
    pub opening_moves: f64,
    /// The share that random pairs clear, with no shuffle.
    pub random_wins: f64,
}

impl Ease {
    pub fn of_deals(shift: Shift, difficulty: Difficulty, count: u64) -> Self {
        Self::of(shift, count, |seed| {
            Deal::new(FULL_SIZE, 36, shift, difficulty, seed).unwrap().board().clone()
        })
    }

    fn of(shift: Shift, count: u64, deal: impl Fn(u64) -> Board) -> Self {
        let (mut moves, mut wins) = (0, 0);
        for seed in 0..count {
            let (mut board, mut rng) = (deal(seed), Rng::new(!seed));
            moves += pairs(&board).len();
            while let Some(&(a, b)) = rng.choose(&pairs(&board)) {
                board.remove_pair(a, b, shift, &mut ()).unwrap();
            }
            wins += usize::from(board.tiles_left() == 0);
        }
        Self { opening_moves: moves as f64 / count as f64, random_wins: wins as f64 / count as f64 }
    }
}

fn uniform_full_size(seed: u64) -> Board {
    uniform(FULL_SIZE, 72, 36, seed)
}

/// How many uniform boards are solved, proved unsolvable, and left unknown, with no shift.
pub fn verdicts(boards: u64, nodes: u64) -> [u32; 3] {
    let mut counts = [0; 3];
    for board in (0..boards).map(uniform_full_size) {
        let mut solver = Solver::new(&board, Shift::None);
        let verdict = solver.run(nodes);
        if verdict == Verdict::Solved {
            assert_clears(&board, Shift::None, solver.solution());
        }
        counts[verdict as usize] += 1;
    }
    counts
}

#[test]
#[ignore = "prints a table for the docs"]
fn difficulty() {
    for shift in [Shift::None, Shift::Down, Shift::Left] {
        let rows: Vec<_> =
            Difficulty::ALL.iter().map(|&level| Ease::of_deals(shift, level, 1_000)).collect();
        for (level, ease) in Difficulty::ALL.iter().zip(&rows) {
            println!("{shift:5} {level:7} {ease:.3?}");
        }
        println!("{shift:5} uniform {:.3?}", Ease::of(shift, 1_000, uniform_full_size));
        assert!(rows.is_sorted_by(|easier, harder| easier.random_wins > harder.random_wins));
    }
}

#[test]
#[ignore = "prints a table for the docs"]
fn decided_share() {
    let [.., unknown] = [1_000, 10_000, 100_000, 400_000].map(|nodes| {
        let [solved, unsolvable, unknown] = verdicts(1_000, nodes);
        println!("{nodes:6} nodes: {solved} solved, {unsolvable} unsolvable, {unknown} unknown");
        unknown
    });
    assert!(unknown <= 10);
}
