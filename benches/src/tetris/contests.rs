use std::mem;

use grid_core::Rng;
use tetris::{
    Action, BestBot, Board, Bot, Config, Game, Mode, Piece, RandomBot, Search, Size, Tetris,
};

use super::baseline;
use crate::{Baseline, Contest, Work};

/// The last has ten times the cells of the first.
const WELLS: [(&str, Size); 3] =
    [("8x8", Size::new(8, 8)), ("10x20", Size::new(10, 20)), ("16x40", Size::new(16, 40))];
/// Those with the most placements.
const PIECES: [Piece; 3] = [Piece::T, Piece::J, Piece::L];
const STEPS: usize = 600;
/// A player slips, and plays at random, once in so many steps.
const GOOD_PLAYER: u32 = 8;
const RANDOM_PLAYER: u32 = 1;

pub(crate) fn contests() -> Vec<Contest> {
    let for_well = |(case, size)| {
        let games = play(size, GOOD_PLAYER);
        [placements(case, size, &games), steps(case, games)]
    };
    WELLS.into_iter().flat_map(for_well).chain([hashes()]).chain(legal_steps()).collect()
}

/// A game as it was played.
struct Played {
    start: Tetris,
    steps: Vec<Action>,
    /// The board after each step.
    boards: Vec<Board>,
    score: u64,
}

/// Games by a player who slips, so that stacks have holes and overhangs.
fn play(size: Size, one_slip_in: u32) -> Vec<Played> {
    const STEPS_PER_GAME: usize = 100;

    let (mut games, mut steps_left) = (Vec::new(), STEPS);
    let (mut best, mut random, mut rng) = (BestBot::new(0), RandomBot::new(0), Rng::new(0));
    while steps_left > 0 {
        let config = Config::new(Mode::Zen).with_size(size);
        let mut game = Tetris::new(&config, rng.next_u64()).expect("the size is in range");
        let (start, mut steps, mut boards) = (game.clone(), Vec::new(), Vec::new());
        for _ in 0..STEPS_PER_GAME.min(steps_left) {
            let slips = rng.below(one_slip_in) == 0;
            let Some(step) = (if slips { random.choose(&game) } else { best.choose(&game) }) else {
                break;
            };
            game.apply(step, &mut ()).expect("bots play legal steps");
            steps.push(step);
            boards.push(game.board().clone());
        }
        steps_left -= steps.len();
        games.push(Played { start, steps, boards, score: game.score() });
    }
    games
}

fn placements(case: &'static str, size: Size, games: &[Played]) -> Contest {
    let boards: Vec<Board> = games.iter().flat_map(|game| game.boards.clone()).collect();
    let wells: Vec<_> = boards.iter().map(baseline::Well::new).collect();
    let search = Search::new().with_start_row(size.height as u8);
    let mut open = Vec::new();
    let pieces = || PIECES.into_iter().cycle();
    Contest {
        name: "tetris-placements",
        case,
        items: STEPS as u64,
        product: Box::new(move || {
            let count = |(board, piece)| search.placements(board, piece).len() as u64;
            boards.iter().zip(pieces()).map(count).sum()
        }),
        baseline: Baseline::Timed(Box::new(move || {
            let inputs = wells.iter().zip(pieces());
            inputs.map(|(well, piece)| well.count(piece, size.height as i8, &mut open)).sum()
        })),
    }
}

/// Each step of some games, with the position that it was played in.
fn turns(one_slip_in: u32) -> Vec<(Tetris, Action)> {
    let mut turns = Vec::new();
    for Played { start: mut game, steps, .. } in play(Config::DEFAULT_SIZE, one_slip_in) {
        for step in steps {
            turns.push((game.clone(), step));
            game.apply(step, &mut ()).expect("the step was legal before");
        }
    }
    turns
}

/// The steps of both pieces, with spins and the half turn. The one that was played must be there.
fn legal_steps() -> [Contest; 2] {
    [("good play", GOOD_PLAYER), ("random play", RANDOM_PLAYER)].map(|(case, one_slip_in)| {
        let (turns, mut listed) = (turns(one_slip_in), Vec::new());
        let mut is_listed = move |(game, step): &(Tetris, Action)| {
            listed.clear();
            game.legal_steps(&mut listed);
            u64::from(listed.contains(step))
        };
        Contest {
            name: "tetris-legal-steps",
            case,
            items: STEPS as u64,
            product: Box::new(move || turns.iter().map(&mut is_listed).sum()),
            baseline: Baseline::Answer(STEPS as u64),
        }
    })
}

/// The hash of a position against the checksum, which also sums up the clock and the counts. Each
/// must see every change of position.
fn hashes() -> Contest {
    let positions: Vec<_> = turns(GOOD_PLAYER).into_iter().map(|(game, _)| game).collect();
    let changes_seen_by = |hash: fn(&Tetris) -> u64| -> Work {
        let positions = positions.clone();
        Box::new(move || {
            let mut last = 0;
            positions.iter().map(hash).filter(|&new| mem::replace(&mut last, new) != new).count()
                as u64
        })
    };
    Contest {
        name: "tetris-hash",
        case: "10x20",
        items: STEPS as u64,
        product: changes_seen_by(Tetris::position_hash),
        baseline: Baseline::Timed(changes_seen_by(Tetris::checksum)),
    }
}

/// Each step is checked for reach, locked and scored, with its events.
fn steps(case: &'static str, games: Vec<Played>) -> Contest {
    let baseline = Baseline::Answer(games.iter().map(|game| game.score).sum());
    let mut events = Vec::new();
    let mut replay = move |played: &Played| {
        let mut game = played.start.clone();
        for &step in &played.steps {
            events.clear();
            game.apply(step, &mut events).expect("the step was legal before");
        }
        game.score()
    };
    let product = Box::new(move || games.iter().map(&mut replay).sum());
    Contest { name: "tetris-step", case, items: STEPS as u64, product, baseline }
}
