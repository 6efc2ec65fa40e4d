//! The built-in puzzles, and the solver that proves them.

pub mod common;

use common::{Player, puzzle};
use tetris::{
    Action, Answer, BestBot, Block, BoardBuilder, CAMPAIGN, ClearKind, Config, Ending, Game,
    GameConfig, Goal, Key, Mode, Named, Piece, Queue, Session, Size, Solver, Status, Tetris,
    grid_core::Rng, level,
};

fn puzzles() -> impl Iterator<Item = Config> {
    CAMPAIGN.numbers().map(|number| level::parse::<Tetris>(CAMPAIGN.file(number).unwrap()).unwrap())
}

fn start(config: &Config) -> Tetris {
    Tetris::new(config, 0).unwrap()
}

fn solve(config: &Config) -> Answer {
    Solver::new(&start(config)).unwrap().advance(u64::MAX).unwrap()
}

#[test]
fn twelve_puzzles_are_numbered_in_order_and_named() {
    let numbers = puzzles().map(|config| config.level().unwrap().get());
    assert!(numbers.eq(1..=12));
    assert!(puzzles().all(|config| config.mode() == Mode::Puzzle && config.name().is_some()));
}

#[test]
fn every_puzzle_is_won_by_the_keys_of_its_solution_with_a_second_between_them() {
    for config in puzzles() {
        let Answer::Solved(steps) = solve(&config) else { panic!("{config:?} has no solution") };
        let mut player = Player::seeded(&config, 0);
        for step in steps {
            let (Action::Place(to) | Action::HoldAndPlace(to)) = step else { panic!("{step:?}") };
            if step == Action::HoldAndPlace(to) {
                player.tap(&[Key::Hold]);
            }
            for key in player.game.route(to).unwrap() {
                player.wait(60).tap(&[key]);
            }
        }
        assert_eq!(player.game.ending(), Some(Ending::GoalReached), "{config:?}");
    }
}

#[test]
fn the_best_bot_wins_every_puzzle() {
    for config in puzzles() {
        let mut session = Session::<Tetris>::new(config.clone(), 0).unwrap();
        session.play(&mut BestBot::new(0), 100).unwrap();
        assert_eq!(session.game().status(), Status::Won, "{config:?}");
    }
}

#[test]
fn a_puzzle_that_allows_hold_needs_it() {
    let with_hold: Vec<_> = puzzles().filter(Config::can_hold).collect();
    assert_eq!(with_hold.len(), 3);
    for config in with_hold {
        let without = config.without_hold().with_can_hold(false);
        assert_eq!(solve(&without), Answer::Unsolvable, "{without:?}");
    }
}

#[test]
fn the_solver_works_in_slices_and_only_where_chance_has_no_say() {
    let config = puzzles().nth(9).unwrap();
    let mut solver = Solver::new(&start(&config)).unwrap();
    assert_eq!((solver.advance(3), solver.tries()), (None, 3));
    let sliced = std::iter::repeat_with(|| solver.advance(7)).flatten().next();
    assert_eq!(sliced, Some(solve(&config)));

    assert!(Solver::new(&start(&config.with_then_bags(true))).is_none());
    assert!(Solver::new(&start(&puzzle("I").with_mode(Mode::Dig))).is_none());
    let race = puzzle("I").with_mode(Mode::Sprint20).with_grid("X....").with_goal(Goal::Rows(1));
    assert!(matches!(solve(&race), Answer::Solved(steps) if steps.len() == 1));
}

/// Every step, with no bound and no table.
fn can_be_won(game: &Tetris) -> bool {
    let mut steps = Vec::new();
    game.legal_steps(&mut steps);
    game.status() == Status::Won
        || steps.into_iter().any(|step| {
            let mut next = game.clone();
            next.apply(step, &mut ()).unwrap();
            can_be_won(&next)
        })
}

fn random_puzzle(rng: &mut Rng, goal: Goal) -> Config {
    let width = 4 + rng.below(2) as u16;
    let rows = (0..rng.below(4) as i8).map(|row| (row, rng.below(1 << width) as u16));
    let fill = |builder: BoardBuilder, (row, mask)| builder.with_row(row, mask, Block::Garbage);
    let board = rows.fold(BoardBuilder::new(width), fill).build().unwrap();
    // Three pieces are slow to search plainly, and far slower with hold.
    let count = if rng.below(12) == 0 { 3 } else { 1 + rng.below(2) };
    let can_hold = count < 3 && rng.below(2) == 0;
    let pieces: Vec<_> = (0..count).map(|_| *rng.choose(Piece::ALL).unwrap()).collect();
    let config = Config::new(Mode::Puzzle).with_board(&board).with_size(Size::new(width, 6));
    config.with_queue(Queue::new(&pieces).unwrap()).with_can_hold(can_hold).with_goal(goal)
}

#[test]
fn the_solver_agrees_with_a_plain_search() {
    let mut rng = Rng::new(1);
    let clears = [ClearKind::Double, ClearKind::SpinSingle, ClearKind::MiniSpin].map(Goal::Clear);
    for goal in [Goal::PerfectClear, Goal::Rows(3)].into_iter().chain(clears) {
        let wins = (0..150).filter(|_| {
            let config = random_puzzle(&mut rng, goal);
            let is_solved = solve(&config) != Answer::Unsolvable;
            assert_eq!(is_solved, can_be_won(&start(&config)), "{config:?}");
            is_solved
        });
        assert!((1..150).contains(&wins.count()), "{goal} always has one answer");
    }
}

/// The solver is free to improve. This shows when a bound stops ruling positions out.
#[test]
fn the_effort_is_pinned() {
    let tries = |config: Config| {
        let mut solver = Solver::new(&start(&config)).unwrap();
        solver.advance(u64::MAX);
        solver.tries()
    };
    let mut rng = Rng::new(2);
    let clears = [ClearKind::Double, ClearKind::Four, ClearKind::SpinSingle].map(Goal::Clear);
    let goals = [Goal::PerfectClear, Goal::Rows(3)].into_iter().chain(clears);
    let efforts = goals.map(|goal| (0..40).map(|_| tries(random_puzzle(&mut rng, goal))).sum());
    assert_eq!(efforts.collect::<Vec<u64>>(), [218, 423, 914, 30, 748]);
    assert_eq!(
        puzzles().take(10).map(tries).collect::<Vec<_>>(),
        [1, 108, 3, 21, 1, 2, 1, 76, 5, 255]
    );
}

#[test]
fn a_four_takes_an_i_and_a_level_with_no_goal_takes_any_steps() {
    let four =
        |queue| puzzle(queue).with_grid(".XXX\n".repeat(4)).with_goal(Goal::Clear(ClearKind::Four));
    assert!(matches!(solve(&four("OI")), Answer::Solved(_)));
    assert_eq!(solve(&four("OL")), Answer::Unsolvable);
    assert!(matches!(solve(&puzzle("OL")), Answer::Solved(steps) if steps.len() == 2));
}
