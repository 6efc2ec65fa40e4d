//! The laws of every game, and the checksums that later releases must keep.

use tetris::{
    Action, Board, Config, Game, Goal, Handling, Key, Millis, Mode, Named, Piece, Placement,
    Rotation, Size, SoftDrop, Spin, Tetris,
    grid_core::{Checksum, Rng, conformance::Suite},
};

const FIRST_MODES: usize = 6;

fn eager() -> Handling {
    Handling::new()
        .with_repeat_delay(Millis(0))
        .with_repeat_rate(Millis(0))
        .with_soft_drop(SoftDrop::Instant)
        .with_initial_turn(true)
        .with_initial_hold(true)
        .with_hard_drop_guard(Millis(100))
}

fn configs() -> impl Iterator<Item = Config> {
    first_configs().chain(training_configs())
}

fn first_configs() -> impl Iterator<Item = Config> {
    let slot: Board = "XX....\nX...XX\nXX.XXX".parse().unwrap();
    let unusual = [
        Config::new(Mode::Classic).with_size(Board::MIN_SIZE).with_handling(eager()),
        Config::new(Mode::Marathon).with_start_level(20).with_handling(eager()),
        Config::new(Mode::Dig).with_size(Size::new(4, 40)),
        Config::new(Mode::Zen).with_size(Board::MAX_SIZE),
        Config::new(Mode::Zen).with_board(&slot).with_size(Size::new(6, 4)),
    ];
    Mode::ALL[..FIRST_MODES].iter().copied().map(Config::new).chain(unusual)
}

fn training_configs() -> impl Iterator<Item = Config> {
    let set = |mode, queue: &str| Config::new(mode).with_queue(queue.parse().unwrap());
    let options = eager().with_repeat_cut(Millis(40)).with_firm_drop(true).with_previews(0);
    let unusual = [
        set(Mode::Puzzle, "TIO").with_goal(Goal::PerfectClear).with_handling(options),
        set(Mode::Zen, "SZ").with_hold(Piece::I).with_handling(options),
        set(Mode::Sprint20, "LJLJLJLJ").with_then_bags(true).with_can_hold(false),
        set(Mode::Classic, "IIO").with_goal(Goal::Rows(1)).with_size(Board::MIN_SIZE),
    ];
    Mode::ALL[FIRST_MODES..].iter().copied().map(Config::new).chain(unusual)
}

fn pick<T: Named>(rng: &mut Rng) -> T {
    T::ALL[rng.index(T::ALL.len())]
}

fn toggle_key(game: &Tetris, rng: &mut Rng) -> Action {
    let key: Key = pick(rng);
    if game.is_held(key) { Action::Release(key) } else { Action::Press(key) }
}

fn stray_action(game: &Tetris, rng: &mut Rng) -> Action {
    let mut coordinate =
        || if rng.below(4) == 0 { rng.next_u64() as i8 } else { rng.below(8) as i8 };
    let (column, row) = (coordinate(), coordinate());
    let anywhere = Placement::new(pick::<Piece>(rng), pick::<Rotation>(rng), column, row);
    match rng.below(12) {
        0 => Action::Place(anywhere.with_spin(pick::<Spin>(rng))),
        1 => Action::HoldAndPlace(anywhere),
        2 => Action::ReleaseAll,
        3 => Action::Press(pick(rng)),
        4 => Action::FirmDrop,
        _ => toggle_key(game, rng),
    }
}

fn invariant(game: &Tetris) -> Result<(), String> {
    let require = |holds: bool, law: &str| if holds { Ok(()) } else { Err(law.to_owned()) };
    let (board, Size { width, height }) = (game.board(), game.size());
    let is_full = |row| (0..width as i8).all(|column| board.block(column, row).is_some());
    require(!(0..board.height() as i8).any(is_full), "a full row stays")?;
    require(board.height() <= height + Tetris::HIDDEN_ROWS, "the stack is above the hidden rows")?;
    let in_play = game.ending().is_none() && game.countdown_left().is_none();
    require(game.falling().is_some() == in_play, "a piece is missing, or one too many")?;
    let is_free = |(x, y)| (0..width as i8).contains(&x) && y >= 0 && board.block(x, y).is_none();
    let mut cells = game.falling().into_iter().chain(game.ghost()).flat_map(Placement::cells);
    require(cells.all(is_free), "the piece or its ghost overlaps something")
}

fn suite(configs: impl Iterator<Item = Config>) -> Suite<Tetris> {
    Suite::new(configs).with_stray_actions(stray_action).with_invariant(invariant)
}

#[test]
fn every_mode_obeys_the_laws() {
    suite(configs()).with_cases(5).run().unwrap();
}

#[test]
fn a_short_soak() {
    suite(configs()).soak(5_000).unwrap();
}

#[test]
#[ignore = "plays 100 million steps"]
fn soak() {
    suite(configs()).soak(100_000_000).unwrap();
}

/// Every checksum along some games of random keys.
fn digest_of_random_keys(config: &Config) -> u64 {
    let mut digest = Checksum::new();
    for seed in 0..8 {
        let (mut game, mut rng) = (Tetris::new(config, seed).unwrap(), Rng::new(seed));
        for _ in 0..2_000 {
            let action = toggle_key(&game, &mut rng);
            if action != Action::Press(Key::HardDrop) || rng.below(8) == 0 {
                digest.number(game.apply(action, &mut ()).is_ok());
            }
            game.tick(&mut ());
            digest.number(game.checksum());
        }
    }
    digest.finish()
}

#[test]
fn checksums_are_pinned() {
    let pinned: [u64; 11] = [
        0x2d92_fba1_109e_d9ac,
        0x2fc6_775f_d29f_f503,
        0xe5d3_4496_687a_e5d8,
        0x6c41_951c_254c_005b,
        0x4e1c_7fa8_da6f_e58c,
        0x8d86_21ca_7a2b_a8b3,
        0x5c2f_d3b3_c349_b803,
        0x5527_dd1e_0730_6956,
        0x965f_9019_ef9a_5fe6,
        0xd625_44c6_6ac3_c2ab,
        0xc816_897e_3bde_e833,
    ];
    assert_eq!(
        first_configs().map(|config| digest_of_random_keys(&config)).collect::<Vec<_>>(),
        pinned
    );
}

#[test]
fn checksums_of_training_are_pinned() {
    let pinned: [u64; 9] = [
        0x9377_aab4_0dc3_c7ea,
        0xba23_c626_8aaa_8997,
        0xfcf0_6e37_5855_05ca,
        0xb4d9_5803_c445_8dc4,
        0x916f_67f2_8d96_ac5d,
        0xd330_60a8_6279_d1a0,
        0x904a_5318_45b7_55b7,
        0xa057_5823_4828_0d4e,
        0xd897_2e1c_0cde_0c32,
    ];
    assert_eq!(
        training_configs().map(|config| digest_of_random_keys(&config)).collect::<Vec<_>>(),
        pinned
    );
}
