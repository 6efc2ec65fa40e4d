//! Placement counts on which independent generators agree.

use tetris::{Board, grid_core::simd::on_each_path, perft};

struct Case {
    drawing: &'static str,
    fumen: &'static str,
    queue: &'static str,
    /// Without spins, and with them.
    nodes: [u64; 2],
}

const CASES: [Case; 8] = [
    Case {
        drawing: "...X......
                  XX.XXX....
                  X..X..XXX.
                  ...XXXXXXX",
        fumen: "v115@AhA8FeB8AeC8DeA8BeA8BeC8DeG8JeAgH",
        queue: "LSTI",
        nodes: [393_382, 406_015],
    },
    Case {
        drawing: "......XX.X
                  XX.X..X...
                  XX..XXXXX.
                  .X...XXX.X
                  .XX..X..XX
                  X.XXXXX.XX",
        fumen: "v115@vgB8AeC8AeA8BeA8CeB8BeE8BeA8CeC8AeA8AeB8Be?\
                A8BeC8AeE8AeB8JeAgH",
        queue: "TJZT",
        nodes: [799_936, 816_307],
    },
    Case {
        drawing: "...XX.....
                  XXX..XX..X
                  XXX....X..
                  ....XX.X..
                  X.XXXX..XX
                  XX.......X
                  XXXXXXXXX.
                  XXXXX.X.XX",
        fumen: "v115@YgB8EeC8BeB8BeD8DeA8FeB8AeA8BeA8AeD8BeD8Ge?\
                J8AeE8AeA8AeB8JeAgH",
        queue: "STZJ",
        nodes: [413_048, 415_584],
    },
    Case {
        drawing: "......X...
                  ..X.XX.XXX
                  X...XX.X..
                  ......XXXX
                  .X..X...XX
                  X.XXX.X.X.
                  .XXX...XX.
                  .XXXXXXX.X
                  XXXXXXXXX.
                  XX.XXXXXXX",
        fumen: "v115@HgA8EeA8AeB8AeD8CeB8AeA8HeD8AeA8BeA8CeC8Ae?\
                C8AeA8AeA8BeC8CeB8BeG8AeJ8AeB8AeG8JeAgH",
        queue: "STTI",
        nodes: [561_117, 575_309],
    },
    Case {
        drawing: "....X....X
                  ..XX......
                  .X..X.....
                  X.X.X.XXXX
                  XXX.XX..XX
                  X..XX.X.X.
                  X..X......
                  XXX.....XX
                  .XXXXX.XXX
                  XX.XXXXXX.
                  XXXX.X.XX.
                  XXX.X.X.XX",
        fumen: "v115@xfA8DeA8BeB8GeA8BeA8EeA8AeA8AeA8AeG8AeB8Be?\
                C8BeB8AeA8AeA8AeA8BeA8FeC8EeB8AeE8AeE8AeF8AeD8A?\
                eA8AeB8AeC8AeA8AeA8AeB8JeAgH",
        queue: "OTSL",
        nodes: [304_231, 305_011],
    },
    Case {
        drawing: "...XX.....
                  X.XXX.....
                  ....X.X.X.
                  ..X.XXX...
                  XXX..XX..X
                  XXX.X..XXX
                  ..X.....XX
                  .X.XXXXX.X
                  XXXXX..X.X
                  .XXX..XXX.
                  .X..XX.X.X
                  XXX.XXXXXX
                  .XX.XXXXX.
                  X.XX...XXX",
        fumen: "v115@cfB8EeA8AeC8IeA8AeA8AeA8CeA8AeC8CeC8BeB8Be?\
                D8AeA8BeC8BeA8EeB8AeA8AeE8AeF8BeA8AeA8AeC8BeC8B?\
                eA8BeB8AeA8AeD8AeF8AeB8AeE8AeA8AeB8CeC8JeAgH",
        queue: "ZTOI",
        nodes: [106_448, 111_946],
    },
    Case {
        drawing: "XX.X..X...
                  ...XX....X
                  XXXXX..XX.
                  X......X..
                  .XXX......
                  ..X.X.X..X
                  X...X.X...
                  XX.XXXX.XX
                  X.X....XXX
                  X.XXXXX.XX
                  .......XXX
                  XX.X..XXXX
                  XXXX.X.XXX
                  ...X.XX.XX
                  XXXXX...XX
                  .XXXXXXXXX",
        fumen: "v115@FfB8AeA8BeA8FeB8DeF8BeB8AeA8FeA8CeC8HeA8Ae?\
                A8AeA8BeB8CeA8AeA8CeB8AeD8AeC8AeA8DeD8AeE8AeB8G?\
                eE8AeA8BeH8AeA8AeC8CeA8AeB8AeG8CeB8AeI8JeAgH",
        queue: "TIOJ",
        nodes: [221_726, 221_726],
    },
    Case {
        drawing: "..X....X.X
                  ......XX.X
                  ..X.X..XX.
                  ...X....XX
                  .X...X.X..
                  .......XX.
                  .XXX.X...X
                  XXX.X.XX.X
                  .XXXX.X...
                  XX.XX.X..X
                  XX.XXX.XXX
                  X..XX.X..X
                  X.X.XXXXXX
                  ..XXX.XXX.
                  X.XX.XXXXX
                  X.XXXXXX..
                  XXX.XXXXXX
                  X..XXXXXXX",
        fumen: "v115@zeA8DeA8AeA8FeB8AeA8BeA8AeA8BeB8DeA8DeB8Ae?\
                A8CeA8AeA8IeB8BeC8AeA8CeD8AeA8AeB8AeA8AeD8AeA8C?\
                eB8AeB8AeA8BeC8AeC8AeD8BeB8AeA8BeB8AeA8AeF8BeC8?\
                AeC8AeA8AeB8AeF8AeF8BeC8AeG8BeG8JeAgH",
        queue: "LTJS",
        nodes: [514_322, 549_418],
    },
];

fn on_empty_well(queue: &str) -> u64 {
    perft(&Board::default(), &queue.parse().unwrap(), false)
}

fn check_counts(cases: &[Case]) {
    for case in cases {
        let (board, queue) = (case.drawing.parse().unwrap(), case.queue.parse().unwrap());
        on_each_path(|path| {
            let nodes = [false, true].map(|spins| perft(&board, &queue, spins));
            assert_eq!(nodes, case.nodes, "{path:?}\n{board}");
        });
    }
}

#[test]
fn counts_on_low_stacks() {
    check_counts(&CASES[..3]);
}

#[test]
#[ignore = "slow without optimisation; run it with --release"]
fn counts_on_high_stacks() {
    check_counts(&CASES[3..]);
}

#[test]
fn the_stacks_convert_to_and_from_their_fumens() {
    for case in CASES {
        let board: Board = case.drawing.parse().unwrap();
        assert_eq!(board.to_fumen().unwrap(), case.fumen);
        assert_eq!(case.fumen.parse(), Ok(board));
    }
}

#[test]
fn shallow_counts_on_an_empty_well() {
    on_each_path(|_| {
        assert_eq!(["I", "IO", "IOL", "IOLJ"].map(on_empty_well), [17, 153, 5_266, 188_374]);
        assert_eq!(["T", "TI", "TIO", "TIOL"].map(on_empty_well), [34, 600, 5_578, 201_082]);
    });
}

#[test]
#[ignore = "counts three billion placements; run it with --release"]
fn deep_counts_on_an_empty_well() {
    assert_eq!(on_empty_well("IOLJS"), 3_497_187);
    assert_eq!(on_empty_well("IOLJSZ"), 67_002_200);
    assert_eq!(on_empty_well("IOLJSZT"), 2_647_076_135);
    assert_eq!(on_empty_well("TIOLJ"), 7_451_934);
    assert_eq!(on_empty_well("TIOLJS"), 142_203_595);
    assert_eq!(on_empty_well("IIIIII"), 33_325_345);
}
