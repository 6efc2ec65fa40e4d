//! The flood fill, held to a plain search that presses the game's own keys.

pub mod common;

use std::{collections::BTreeSet, fmt::Debug};

use common::{Player, board};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use tetris::{
    Action, Board, Config, Game, Key, Mode, Named, Piece, Placement, Queue, QueueError, Rotation,
    Search, Size, Spin, Tetris,
    grid_core::{Rng, simd::on_each_path},
    perft,
};

const MOVES: [Key; 6] =
    [Key::Left, Key::Right, Key::SoftDrop, Key::Clockwise, Key::Anticlockwise, Key::HalfTurn];

type Outcome = ([(i8, i8); 4], Spin);

fn outcome(placement: Placement) -> Outcome {
    let mut cells = placement.cells();
    cells.sort();
    (cells, placement.spin())
}

/// Tries every key from every position, and keeps those from which the piece cannot move down.
fn plain_search(start: &Player, keys: &[Key]) -> Vec<Outcome> {
    let mut seen = BTreeSet::from([start.piece()]);
    let (mut open, mut resting) = (vec![start.clone()], BTreeSet::new());
    while let Some(player) = open.pop() {
        for &key in keys.iter().filter(|&&key| start.game.config().mode().has_key(key)) {
            let mut next = Player { game: player.game.clone(), events: Vec::new() };
            let piece = next.tap(&[key]).piece();
            if key == Key::SoftDrop && piece == player.piece() {
                resting.insert(outcome(piece));
            }
            if seen.insert(piece) {
                open.push(next);
            }
        }
    }
    resting.into_iter().collect()
}

fn sorted(placements: impl IntoIterator<Item = Placement>) -> Vec<Outcome> {
    let mut outcomes: Vec<_> = placements.into_iter().map(outcome).collect();
    outcomes.sort();
    outcomes
}

/// The answer that every set of instructions gives, in the same order.
fn agreed<T: PartialEq + Debug>(work: impl Fn() -> T) -> T {
    let answer = work();
    on_each_path(|path| assert_eq!(work(), answer, "{path:?}"));
    answer
}

fn listed(search: Search, player: &Player) -> Vec<Placement> {
    agreed(|| {
        let found = search.placements(player.game.board(), player.piece().piece());
        assert_eq!(found.len(), found.clone().count());
        found.collect()
    })
}

fn direct_steps(player: &Player) -> Vec<Placement> {
    let steps = agreed(|| {
        let mut steps = Vec::new();
        player.game.legal_steps(&mut steps);
        steps
    });
    steps
        .into_iter()
        .filter_map(|step| if let Action::Place(to) = step { Some(to) } else { None })
        .collect()
}

/// A ragged stack with no full row, full of overhangs.
fn random_board(width: u16, rows: u16, seed: u64) -> Board {
    let mut rng = Rng::new(seed);
    let percent_filled = 15 + rng.below(45);
    let mut row = |_| {
        let gap = rng.below(width.into());
        let cell = |x| if x != gap && rng.below(100) < percent_filled { 'X' } else { '.' };
        (0..width.into()).map(cell).chain(['\n']).collect::<String>()
    };
    board(&(0..rows.max(1)).map(&mut row).collect::<String>())
}

prop_compose! {
    /// Most stacks are near a height at which the search changes its planes.
    fn games(mode: Mode)(
        width in prop_oneof![4..=16_u16, Just(10)],
        rows in prop_oneof![6 => 0..=18_u16, 2 => 19..=28_u16, 1 => 29..=40_u16],
        headroom in 0..6_u16,
        seed: u64,
    ) -> Player {
        let size = Size::new(width, (rows + headroom).clamp(4, 40));
        // A classic stack may have to be lower, to leave room for a new piece.
        let mut configs = (0..=rows).rev().map(|rows| {
            Config::new(mode).with_board(&random_board(width, rows, seed)).with_size(size)
        });
        Player::seeded(&configs.find(|config| Tetris::new(config, seed).is_ok()).unwrap(), seed)
    }
}

fn settings(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(settings(400))]

    #[test]
    fn steps_are_what_the_keys_reach(mut player in games(Mode::Zen), keys in vec(select(&MOVES), 0..3), sink: bool) {
        if sink {
            player.sink();
        }
        player.tap(&keys);
        prop_assert_eq!(sorted(direct_steps(&player)), plain_search(&player, &MOVES));
    }

    #[test]
    fn classic_steps_are_what_the_keys_reach(player in games(Mode::Classic)) {
        prop_assert_eq!(sorted(direct_steps(&player)), plain_search(&player, &MOVES));
    }

    #[test]
    fn the_search_of_a_classic_game_starts_where_its_pieces_do(player in games(Mode::Classic)) {
        prop_assert_eq!(listed(player.game.search(), &player), direct_steps(&player));
    }

    #[test]
    fn without_the_half_turn_it_finds_what_the_other_keys_reach(player in games(Mode::Zen)) {
        let search = Search::new().with_start_row(player.at().1 as u8).with_spins(true);
        prop_assert_eq!(sorted(listed(search, &player)), plain_search(&player, &MOVES[..5]));
    }
}

proptest! {
    #![proptest_config(settings(40))]

    #[test]
    fn a_route_locks_the_piece_as_its_step_does(player in games(Mode::Zen)) {
        for placement in direct_steps(&player) {
            let (mut by_keys, mut by_step) = (player.clone(), player.clone());
            by_keys.tap(&player.game.route(placement).unwrap());
            by_step.act(Action::Place(placement));
            prop_assert_eq!(by_keys.game.board(), by_step.game.board());
            prop_assert_eq!(by_keys.last_clear(), by_step.last_clear());
        }
    }
}

proptest! {
    #![proptest_config(settings(400))]

    #[test]
    fn perft_counts_what_placing_each_piece_finds(
        width in prop_oneof![4..=16_u16, Just(10)],
        rows in 0..=20_u16,
        seed: u64,
        pieces in vec(select(Piece::ALL), 1..=3),
        spins: bool,
    ) {
        let board = random_board(width, rows, seed);
        let expected = plain_perft(Search::new().with_spins(spins), &board, &pieces);
        let queue = Queue::new(&pieces).unwrap();
        prop_assert_eq!(agreed(|| perft(&board, &queue, spins)), expected);
    }
}

fn plain_perft(search: Search, board: &Board, queue: &[Piece]) -> u64 {
    let [piece, rest @ ..] = queue else { return 1 };
    let after = |placement| {
        let mut board = board.clone();
        board.place(placement).unwrap();
        plain_perft(search, &board, rest)
    };
    search.placements(board, *piece).map(after).sum()
}

#[test]
fn a_route_has_the_fewest_keys() {
    let t = |rotation, column| Placement::new(Piece::T, rotation, column, 0);
    let route = |search: Search, placement| search.route(&Board::default(), placement);
    assert_eq!(route(Search::new(), t(Rotation::Spawn, 2)).unwrap(), [Key::Left, Key::HardDrop]);
    assert_eq!(route(Search::new(), t(Rotation::Half, 3)).unwrap().len(), 3);
    let half_turn = Search::new().with_half_turn(true);
    assert_eq!(route(half_turn, t(Rotation::Half, 3)).unwrap(), [Key::HalfTurn, Key::HardDrop]);
    assert_eq!(route(Search::new(), t(Rotation::Spawn, 8)), None);
}

#[test]
fn a_classic_route_brings_the_piece_to_rest() {
    let player = Player::new(&Config::new(Mode::Classic), "O");
    let o = |row| Placement::new(Piece::O, Rotation::Spawn, 4, row);
    assert_eq!(player.game.route(o(0)).unwrap(), [Key::SoftDrop; 18]);
    assert_eq!(player.game.route(o(1)), None);
}

#[test]
fn a_blocked_start_has_no_placements() {
    let tower = board(&"....X.....\n".repeat(20));
    assert_eq!(Search::new().placements(&tower, Piece::T).len(), 0);
    assert_eq!(Search::new().route(&tower, Placement::new(Piece::T, Rotation::Spawn, 0, 0)), None);
    assert_eq!(Search::new().with_start_row(u8::MAX).placements(&tower, Piece::O).len(), 9);
}

#[test]
fn a_bad_queue_names_its_fault() {
    let error = |text: &str| text.parse::<Queue>().unwrap_err();
    assert_eq!(error(" ,"), QueueError::Empty);
    assert!(matches!(error(&"T".repeat(33)), QueueError::TooLong { found: 33, .. }));
    assert_eq!(
        error("IO\x1b").to_string(),
        r"character 3 of the queue, '\u{1b}', is not a piece; use I O T S Z J L"
    );
    assert_eq!("s z,J".parse::<Queue>().unwrap().to_string(), "SZJ");
}

#[test]
fn placements_are_the_same_taken_one_by_one_or_all_at_once() {
    for (seed, &piece) in (0..28).zip(Piece::ALL.iter().cycle()) {
        let board = random_board(16 - seed as u16 % 4 * 3, 8, seed);
        let mut left = Search::new().with_spins(true).placements(&board, piece);
        let all = left.clone().fold(Vec::new(), |all, it| [all, vec![it]].concat());
        for (taken, &placement) in all.iter().enumerate() {
            assert!(left.contains(placement) && left.len() == all.len() - taken);
            assert_eq!(left.next(), Some(placement));
            assert!(!left.contains(placement));
        }
        assert_eq!(left.next(), None);
    }
}

#[test]
fn placements_contain_no_other_piece_and_no_place_off_the_board() {
    let found = Search::new().placements(&Board::default(), Piece::J);
    let at =
        |piece, column, row| found.contains(Placement::new(piece, Rotation::Spawn, column, row));
    assert!(at(Piece::J, 0, 0) && !at(Piece::L, 0, 0));
    for (column, row) in [(-2, 0), (15, 0), (0, -1), (0, 1), (0, 64), (100, 100)] {
        assert!(!at(Piece::J, column, row), "column {column}, row {row}");
    }
}
