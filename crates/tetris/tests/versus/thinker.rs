//! The bot that attacks: what it promises of any position, and what it can do.

use tetris::{
    Action, Board, Clear, ClearKind, Config, Event, Game, Garbage, Handling, Mode, Named, Piece,
    Queue, Size, Tetris,
    grid_core::{Rng, simd::on_each_path},
    think::{Nodes, Position, Thinker, Worth},
    versus::AttackTable,
};

const A_GLANCE: Nodes = Nodes(1_500);

fn position(drawing: &str, queue: &str) -> Position {
    let (board, queue): (Board, Queue) = (drawing.parse().unwrap(), queue.parse().unwrap());
    Position::new(&board, queue.pieces()).unwrap()
}

fn thought(position: &Position, nodes: Nodes) -> Thinker {
    let mut thinker = Thinker::new();
    thinker.start(position);
    thinker.think(nodes);
    thinker
}

fn planned_clears(position: &Position, nodes: Nodes) -> Vec<Clear> {
    thought(position, nodes).plan().into_iter().filter_map(|(_, clear)| clear).collect()
}

/// Plays so many more pieces, or to the end.
fn play(game: &mut Tetris, pieces: u64) -> Vec<Clear> {
    let (mut events, end) = (Vec::new(), game.steps() + pieces);
    while let Some(position) = Position::of(game).filter(|_| game.steps() < end) {
        game.apply(thought(&position, A_GLANCE).choices()[0].step, &mut events).unwrap();
    }
    let clear = |event| if let Event::Cleared(clear) = event { Some(clear) } else { None };
    events.into_iter().filter_map(clear).collect()
}

fn zen(seed: u64) -> Tetris {
    Tetris::new(&Config::new(Mode::Zen), seed).unwrap()
}

/// Games of many kinds, at every stage of careless play.
fn varied_games() -> Vec<Tetris> {
    let unusual = [
        Config::new(Mode::Marathon).with_start_level(20),
        Config::new(Mode::Zen).with_handling(Handling::new().with_previews(0)),
        Config::new(Mode::Zen).with_size(Board::MAX_SIZE).with_can_hold(false),
        Config::new(Mode::Zen).with_size(Board::MIN_SIZE),
        Config::new(Mode::Zen).with_size(Size::new(5, 20)),
    ];
    let (mut rng, mut games, mut steps) = (Rng::new(1), Vec::new(), Vec::new());
    for config in Mode::ALL.iter().copied().map(Config::new).chain(unusual) {
        let mut game = Tetris::new(&config, rng.next_u64()).unwrap();
        while !game.status().is_over() && game.steps() < 40 {
            steps.clear();
            game.legal_steps(&mut steps);
            if let Some(&step) = rng.choose(&steps) {
                games.push(game.clone());
                game.apply(step, &mut ()).unwrap();
                if rng.below(6) == 0 && !game.status().is_over() {
                    game.add_garbage(Garbage::new(1 + rng.below(3))).unwrap();
                }
            }
            (0..rng.below(30)).for_each(|_| game.tick(&mut ()));
        }
    }
    games
}

#[test]
fn its_choices_are_the_legal_steps_but_for_a_hold_that_changes_nothing() {
    let games = varied_games();
    assert!(games.len() > 200);
    for game in games {
        let mut legal = Vec::new();
        game.legal_steps(&mut legal);
        if game.hold() == game.falling().map(|it| it.piece()) {
            legal.retain(|step| matches!(step, Action::Place(_)));
        }
        let choices = thought(&Position::of(&game).unwrap(), Nodes(300)).choices();
        let is_unseen = |step: &Action| {
            matches!(step, Action::HoldAndPlace(_))
                && game.hold().is_none()
                && game.previews().is_empty()
        };
        legal.retain(|step| !is_unseen(step));
        assert_eq!(choices.len(), legal.len(), "{:?}\n{}", game.config(), game.board());
        assert!(choices.iter().all(|choice| legal.contains(&choice.step)));
    }
}

#[test]
fn it_finds_the_same_in_any_slices_on_any_path_and_whatever_it_thought_before() {
    let (mut rng, mut used) = (Rng::new(2), Thinker::new());
    for game in varied_games().iter().step_by(25) {
        let position = Position::of(game).unwrap();
        let whole = thought(&position, Nodes(3_000));
        on_each_path(|_| {
            used.start(&position);
            let mut left = 3_000;
            while left > 0 {
                let slice = 1 + rng.below(left.min(400));
                used.think(Nodes(slice.into()));
                left -= slice;
            }
            assert_eq!((used.choices(), used.plan()), (whole.choices(), whole.plan()));
            assert_eq!(used.nodes(), whole.nodes());
        });
    }
}

#[test]
fn it_knows_neither_the_pieces_nor_the_holes_to_come() {
    for game in varied_games() {
        let mut redrawn = game.clone();
        redrawn.reseed(7);
        assert_eq!(Position::of(&game), Position::of(&redrawn));
    }
}

#[test]
fn a_plan_clears_in_the_game_what_it_says() {
    let mut game = zen(3);
    let mut clears = 0;
    while game.steps() < 100 {
        for (step, planned) in thought(&Position::of(&game).unwrap(), A_GLANCE).plan() {
            let mut events = Vec::new();
            game.apply(step, &mut events).unwrap();
            let made = events.into_iter().find_map(|event| match event {
                Event::Cleared(clear)
                    if !matches!(clear.kind, ClearKind::Spin | ClearKind::MiniSpin) =>
                {
                    Some(clear)
                }
                _ => None,
            });
            let rows = |clear: Clear| (clear.kind, AttackTable::default().rows(clear));
            assert_eq!(made.map(rows), planned.map(rows));
            clears += usize::from(made.is_some());
        }
    }
    assert!(clears > 10);
}

#[test]
fn it_builds_spins_and_keeps_back_to_back() {
    let clears = play(&mut zen(1), 300);
    let count = |is_counted: fn(&&Clear) -> bool| clears.iter().filter(is_counted).count();
    assert!(count(|clear| clear.kind == ClearKind::SpinDouble) >= 20);
    assert!(count(|clear| clear.back_to_back) >= 10);
    let sent: u32 = clears.iter().map(|&clear| AttackTable::default().rows(clear)).sum();
    assert!(sent >= 200, "{sent}");
}

#[test]
fn it_finds_a_perfect_clear_of_four_pieces() {
    let position = position("XXXXXX....\nXXXXXX....\nXXXXXX....\nXXXXXX....", "JJLLSZ");
    assert!(planned_clears(&position, Nodes(30_000)).iter().any(|clear| clear.perfect));
}

#[test]
fn it_digs_down_through_messy_garbage() {
    for seed in 0..3 {
        let mut game = zen(seed);
        (0..14).for_each(|_| game.add_garbage(Garbage::new(1)).unwrap());
        play(&mut game, 4);
        assert!(game.board().height() >= 12);
        play(&mut game, 80);
        assert!(!game.status().is_over());
        let is_garbage =
            |row| (0..2).any(|x| game.board().block(x, row) == Some(tetris::Block::Garbage));
        assert!(!is_garbage(7), "seed {seed}\n{}", game.board());
    }
}

#[test]
fn it_clears_at_once_when_waiting_garbage_would_end_the_game() {
    let board = ("XXXXXXXX..\n".repeat(2) + &"XXXX.XXXXX\n".repeat(12)).parse().unwrap();
    let config = Config::new(Mode::Puzzle).with_queue("OSZSZS".parse().unwrap());
    let mut game = Tetris::new(&config.with_board(&board), 1).unwrap();
    game.add_garbage(Garbage::new(8)).unwrap();
    let plan = thought(&Position::of(&game).unwrap(), A_GLANCE).plan();
    assert_eq!(plan[0].1.map(|clear| clear.kind), Some(ClearKind::Double));
}

#[test]
fn a_step_can_be_judged_by_itself() {
    let position = position("XXXX......\nXXX...XXXX\nXXXX.XXXXX", "TO");
    let choices = thought(&position, A_GLANCE).choices();
    let alone = |step| {
        let mut thinker = Thinker::new();
        thinker.start_with(&position, step);
        thinker.think(A_GLANCE);
        thinker.choices()
    };
    let (best, worst) = (alone(choices[0].step), alone(choices[choices.len() - 1].step));
    assert_eq!((best.len(), best[0].step, worst.len()), (1, choices[0].step, 1));
    assert!(best[0].worth - worst[0].worth > Worth::ROW);
    assert_eq!(alone(Action::ReleaseAll), []);
}

#[test]
fn it_stops_when_every_plan_has_been_tried() {
    let mut thinker = thought(&position("X.........", "OI"), Nodes(u64::MAX));
    let nodes = thinker.nodes();
    assert!(thinker.is_done());
    thinker.think(Nodes(u64::MAX));
    assert_eq!(thinker.nodes(), nodes);
    assert_eq!(Position::new(&Board::default(), &[]), None);
}

#[test]
#[ignore = "judges three million placements"]
fn it_stops_at_its_limit_of_nodes() {
    let position = Position::new(&Board::default(), &[Piece::ALL, Piece::ALL].concat()).unwrap();
    let Nodes(nodes) = thought(&position, Nodes(u64::MAX)).nodes();
    assert!((3_000_000..3_001_000).contains(&nodes));
}
