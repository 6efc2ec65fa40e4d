//! Turns, time, growth, edges, portals, bonus food and stars.

mod common;

use common::{drawn, told, walk, with_food_at};
use snake::{
    Action::{Step, Turn},
    BonusRule, Config,
    Direction::{Down, Left, Right, Up},
    Game, Illegal, Millis, Mode, Named, Pos, Session, Size, Snake, Speed, Stars, Status, TailRule,
    Ticks, Wrap,
};

fn classic() -> Snake {
    with_food_at(&Config::default(), 0, 0)
}

fn legal_steps(game: &Snake) -> Vec<snake::Action> {
    let mut steps = Vec::new();
    game.legal_steps(&mut steps);
    steps
}

#[test]
fn classic_waits_in_the_middle_for_the_first_key() {
    let mut game = classic();
    (0..100).for_each(|_| game.tick(&mut ()));
    assert!(game.body().eq([15, 14, 13].map(|x| Pos::new(x, 15))));
    assert_eq!((game.tail(), game.facing()), (Pos::new(13, 15), Right));
    assert_eq!((game.has_started(), game.steps(), game.progress(0.5)), (false, 0, 0.0));
    assert_eq!(game.board().size(), Size::new(30, 30));

    assert_eq!(game.apply(Turn(Left), &mut ()), Err(Illegal::Reversal));
    assert!(!game.has_started());
    let mut events = Vec::new();
    game.apply(Turn(Right), &mut events).unwrap();
    assert_eq!(told(&events), ["started"]);
    assert!(game.has_started() && game.queued_turns().is_empty());
    assert_eq!(game.apply(Turn(Right), &mut ()), Err(Illegal::Repeat));
}

#[test]
fn each_move_takes_one_turn_from_the_queue() {
    let mut game = classic();
    let turns = [Up, Right, Up, Left, Up, Right, Down, Right];
    assert_eq!(turns.len(), Snake::MAX_QUEUED_TURNS);
    for turn in turns {
        game.apply(Turn(turn), &mut ()).unwrap();
        assert_eq!(game.apply(Turn(turn), &mut ()), Err(Illegal::Repeat));
        assert_eq!(game.apply(Turn(turn.opposite()), &mut ()), Err(Illegal::Reversal));
    }
    assert_eq!(game.apply(Turn(Up), &mut ()), Err(Illegal::QueueFull));
    for (taken, turn) in (1..).zip(turns) {
        while game.steps() < taken as u64 {
            game.tick(&mut ());
        }
        assert_eq!((game.facing(), game.queued_turns()), (turn, &turns[taken..]));
    }
}

#[test]
fn moves_come_every_140_ms_and_carry_the_remainder() {
    let mut game = classic();
    game.apply(Turn(Right), &mut ()).unwrap();
    let mut moves_on = |_: &u32| {
        let before = game.steps();
        game.tick(&mut ());
        game.steps() > before
    };
    assert_eq!((1..=42).filter(&mut moves_on).collect::<Vec<_>>(), [9, 17, 26, 34, 42]);
    (0..4).for_each(|_| game.tick(&mut ()));
    assert_eq!(game.progress(0.2), 0.5);
}

#[test]
fn a_step_drops_the_queue_and_restarts_the_timer() {
    let mut game = classic();
    game.apply(Turn(Up), &mut ()).unwrap();
    (0..8).for_each(|_| game.tick(&mut ()));
    let events = walk(&mut game, "D");
    assert_eq!(told(&events), ["moved down [15, 15] [15, 16], left [13, 15]"]);
    assert_eq!((game.queued_turns(), game.progress(0.0)), (&[][..], 0.0));
    assert_eq!(game.vacated(), Some(Pos::new(13, 15)));
    assert_eq!(game.apply(Step(Up), &mut ()), Err(Illegal::Reversal));
    assert_eq!(legal_steps(&game), [Step(Right), Step(Down), Step(Left)]);
}

#[test]
fn the_timer_adds_no_move_to_a_bots_steps_at_any_speed() {
    let costs = Speed::ALL.iter().map(|&speed| {
        let mut session = Session::<Snake>::new(Config::default().with_speed(speed), 1).unwrap();
        (0..10).for_each(|_| session.step(Step(Right), &mut ()).unwrap());
        assert_eq!((session.game().steps(), session.config().speed()), (10, Some(speed)));
        session.game().step_cost().0
    });
    assert_eq!(costs.collect::<Vec<_>>(), [11, 8, 5, 4]);
}

#[test]
fn a_finished_game_refuses_everything() {
    let mut game = classic();
    game.apply(Turn(Up), &mut ()).unwrap();
    (0..200).for_each(|_| game.tick(&mut ()));
    assert_eq!((game.status(), game.steps(), game.progress(0.5)), (Status::Lost, 16, 0.0));
    assert_eq!(game.apply(Turn(Left), &mut ()), Err(Illegal::GameOver));
    assert_eq!(legal_steps(&game), []);
}

#[test]
fn the_tails_cell_is_fatal_by_the_switch_or_while_growing() {
    let ring = drawn("....\n...>").with_length(4);
    let mut game = with_food_at(&ring.with_tail(TailRule::Fatal), 0, 0);
    walk(&mut game, "UL");
    assert!(!game.is_safe(Down) && !game.is_safe(Right) && game.is_safe(Left));
    assert_eq!(told(&walk(&mut game, "D")), ["hit tail at [2, 1]"]);

    for (growth, status) in [(1, Status::Playing), (2, Status::Lost)] {
        let mut game = with_food_at(&drawn("....\n...>").with_growth(growth), 2, 0);
        walk(&mut game, "ULD");
        assert_eq!((game.length(), game.status()), (4, status));
    }
}

#[test]
fn growth_comes_one_segment_a_move() {
    let mut game = with_food_at(&Config::default().with_growth(3), 16, 15);
    let growth = [(); 4].map(|()| {
        walk(&mut game, "R");
        (game.length(), game.growing(), game.vacated().is_some())
    });
    assert_eq!(growth, [(4, 2, false), (5, 1, false), (6, 0, false), (6, 0, true)]);
    assert_eq!(game.score(), 1);
}

#[test]
fn only_joined_edges_wrap() {
    for (wrap, across, upwards) in [
        (Wrap::None, "hit wall at [3, 0]", "hit wall at [2, -1]"),
        (Wrap::Horizontal, "moved right [2, 0] [0, 0], left [0, 0]", "hit wall at [2, -1]"),
        (Wrap::Vertical, "hit wall at [3, 0]", "moved up [2, 0] [2, 2], left [0, 0]"),
        (
            Wrap::Both,
            "moved right [2, 0] [0, 0], left [0, 0]",
            "moved up [2, 0] [2, 2], left [0, 0]",
        ),
    ] {
        let game = with_food_at(&drawn("..>\n...\n...").with_wrap(wrap), 1, 1);
        assert_eq!(game.board().wrap(), wrap);
        assert_eq!(told(&walk(&mut game.clone(), "R"))[1..], [across]);
        assert_eq!(told(&walk(&mut game.clone(), "U"))[1..], [upwards]);
    }
}

#[test]
fn a_portal_leads_out_beyond_its_twin() {
    let mut game = with_food_at(&drawn("..>1#\n#1..."), 4, 1);
    let events = told(&walk(&mut game, "R"));
    assert_eq!(events[1..], ["teleported [3, 0] [1, 1]", "moved right [2, 0] [2, 1], left [0, 0]"]);
    assert_eq!(game.to_string(), ".oo1#\n#1>.*");
}

#[test]
fn portals_in_a_row_are_passed_in_one_move_and_a_wall_beyond_is_hit() {
    let mut game = with_food_at(&drawn("..>1#\n###12\n2...."), 4, 2);
    assert_eq!(told(&walk(&mut game, "R"))[1], "teleported [3, 0] [0, 2]");
    assert_eq!(game.head(), Pos::new(1, 2));

    let mut game = with_food_at(&drawn("..>1\n1#.."), 3, 1);
    assert_eq!(told(&walk(&mut game, "R"))[1..], ["hit wall at [1, 1]"]);
}

#[test]
fn strict_starts_anywhere_with_one_cell_that_may_go_any_way() {
    let config = Config::new(Mode::Strict).with_size(Size::new(4, 4));
    let games: Vec<Snake> = (0..200).map(|seed| Snake::new(&config, seed).unwrap()).collect();
    assert!(Size::new(4, 4).positions().all(|pos| games.iter().any(|game| game.head() == pos)));
    for mut game in games {
        assert_eq!((game.length(), legal_steps(&game).len()), (1, 4));
        game.apply(Turn(game.facing().opposite()), &mut ()).unwrap();
    }
}

/// A corridor whose first food has just been eaten, with the next food and a bonus on these columns.
fn with_bonus_at(config: &Config, food: i16, bonus: i16) -> Snake {
    let start = with_food_at(config, 3, 0);
    let mut games = (0..1_000).map(|seed| {
        let mut game = start.clone();
        game.reseed(seed);
        (walk(&mut game, "R"), game)
    });
    let wanted = [format!("food at [{food}, 0]"), format!("bonus at [{bonus}, 0]")];
    games.find(|(events, _)| told(events).ends_with(&wanted)).expect("they can appear there").1
}

#[test]
fn a_bonus_can_be_taken_on_its_last_move_and_gives_no_growth() {
    let config = drawn("..>......")
        .with_bonus(BonusRule::new().with_every(1).with_moves(2).with_points(5))
        .with_move_time(Millis(110));
    let mut game = with_bonus_at(&config, 8, 5);
    assert_eq!(game.to_string(), "ooo>.$..*");
    walk(&mut game, "R");
    let bonus = game.bonus().unwrap();
    assert_eq!((bonus.pos(), bonus.points(), bonus.moves_left()), (Pos::new(5, 0), 5, 1));
    assert_eq!((bonus.time_left(), bonus.time_limit()), (Ticks(7), Ticks(14)));
    assert_eq!(told(&walk(&mut game, "R"))[1..], ["took 5 at [5, 0]"]);
    assert_eq!((game.score(), game.length(), game.bonus()), (6, 4, None));

    let mut game = with_bonus_at(&config.clone().with_target(4), 8, 4);
    assert_eq!(told(&walk(&mut game, "R"))[1..], ["took 5 at [4, 0]", "won"]);

    let mut game = with_bonus_at(&config, 8, 6);
    assert_eq!(told(&walk(&mut game, "RR"))[1..], ["expired at [6, 0]"]);
    assert_eq!((game.score(), game.bonus()), (1, None));
}

#[test]
fn a_bonus_on_the_last_free_cell_gives_way_to_food() {
    let mut game = with_bonus_at(
        &drawn("..>...").with_bonus(BonusRule::new().with_every(1).with_moves(9).with_points(5)),
        4,
        5,
    );
    let events = told(&walk(&mut game, "R"));
    assert_eq!(events[1..], ["ate 1 at [4, 0]", "expired at [5, 0]", "food at [5, 0]"]);
}

#[test]
fn stars_count_moves_against_the_par() {
    let corridor = drawn("..>.........").with_target(1);
    let stars = |config: &Config, moves: i16| {
        let mut game = with_food_at(config, 2 + moves, 0);
        assert_eq!(game.stars(), Stars::None);
        walk(&mut game, &"R".repeat(moves as usize));
        game.stars().count()
    };
    assert_eq!(stars(&corridor, 9), 3);
    let with_par = corridor.with_par(5);
    assert_eq!([4, 5, 6, 7, 8].map(|moves| stars(&with_par, moves)), [3, 3, 2, 2, 1]);
}
