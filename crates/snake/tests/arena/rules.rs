//! Moving, eating and dying.

use snake::{
    Action,
    Direction::*,
    Game, Illegal, Pos, Status,
    arena::{ArenaConfig, ArenaEvent, ArenaIllegal, Cause},
    grid_core::matches::{Match, Seat, SeatMove},
};

use crate::staging::{causes, place, run, staged, start, turn};

#[test]
fn a_tail_makes_way_unless_its_snake_is_growing() {
    let mut arena = start(&staged(&[place(6, 5, Right, 3), place(3, 5, Right, 3)]));
    run(&mut arena, 3);
    assert_eq!(causes(&arena), [None, None]);

    // The third snake leaves food on the first one's way.
    let mut arena =
        start(&staged(&[place(6, 5, Right, 3), place(3, 5, Right, 3), place(7, 5, Up, 1)]));
    arena.retire(Seat(2), &mut ());
    run(&mut arena, 1);
    assert_eq!((arena.score_of(Seat(0)), arena.status()), (1, Status::Playing));
    run(&mut arena, 1);
    assert_eq!(causes(&arena)[..2], [None, Some(Cause::Body(Seat(0)))]);
    assert_eq!(arena.snake(Seat(0)).unwrap().length(), 4);
}

#[test]
fn the_dead_leave_food_and_are_in_nobodys_way() {
    let mut arena =
        start(&staged(&[place(11, 5, Right, 5), place(9, 3, Down, 2), place(1, 1, Down, 2)]));
    let events = run(&mut arena, 1);
    let left = [7, 9, 11].map(|x| Pos::new(x, 5));
    assert_eq!(Vec::from_iter(arena.foods()), left);
    assert!(left.iter().all(|&at| events.contains(&ArenaEvent::FoodAppeared(at))));
    run(&mut arena, 1);
    assert_eq!(causes(&arena), [Some(Cause::Wall), None, None]);
    assert_eq!(arena.score_of(Seat(1)), 1);
}

#[test]
fn no_food_is_left_under_a_snake_that_took_the_dead_ones_tail_cell() {
    let mut arena = start(&staged(&[place(11, 5, Right, 3), place(9, 4, Down, 2)]));
    run(&mut arena, 1);
    assert_eq!(Vec::from_iter(arena.foods()), [Pos::new(11, 5)]);
}

#[test]
fn places_follow_the_order_of_dying_and_the_last_alive_wins() {
    let mut arena = start(&staged(&[1, 9, 3, 1].map({
        let mut row = 0;
        move |x| {
            row += 2;
            place(x, row, Left, 2)
        }
    })));
    let events = run(&mut arena, 20);
    assert_eq!(arena.standings().places(), [3, 1, 2, 3]);
    assert_eq!(arena.moves(), 4);
    assert!(matches!(events.last(), Some(ArenaEvent::Ended { winner: Some(Seat(1)), .. })));
}

#[test]
fn steps_move_a_seat_no_faster_than_the_rest() {
    let mut arena = start(&staged(&[place(2, 2, Right, 3), place(2, 8, Right, 3)]));
    while arena.moves() < 6 {
        for way in [Up, Down, Right] {
            arena.apply(SeatMove(Seat(0), Action::Step(way)), &mut ()).unwrap();
        }
        arena.tick(&mut ());
    }
    let heads = Vec::from_iter(arena.snakes().map(|snake| snake.head()));
    assert_eq!(heads, [Pos::new(8, 2), Pos::new(8, 8)]);
}

#[test]
fn each_move_takes_one_queued_turn() {
    let mut arena = start(&staged(&[place(5, 5, Right, 3), place(2, 9, Right, 3)]));
    turn(&mut arena, 0, Up);
    turn(&mut arena, 0, Left);
    run(&mut arena, 3);
    assert_eq!(arena.snake(Seat(0)).unwrap().head(), Pos::new(3, 4));
}

#[test]
fn a_refusal_says_why() {
    let mut arena =
        start(&staged(&[place(5, 5, Right, 3), place(2, 9, Right, 3), place(0, 0, Up, 1)]));
    run(&mut arena, 1);
    let mut refusal = |seat, action| arena.apply(SeatMove(Seat(seat), action), &mut ()).err();
    assert_eq!(refusal(0, Action::Turn(Left)), Some(Illegal::Reversal.into()));
    assert_eq!(refusal(0, Action::Step(Left)), Some(Illegal::Reversal.into()));
    assert_eq!(refusal(0, Action::Turn(Right)), Some(Illegal::Repeat.into()));
    assert_eq!(refusal(2, Action::Turn(Right)), Some(ArenaIllegal::Out(Seat(2))));
    assert_eq!(refusal(3, Action::Turn(Up)), Some(ArenaIllegal::NoSuchSeat(Seat(3))));
}

#[test]
fn a_snake_whose_rival_leaves_wins_even_with_a_wall_ahead() {
    let mut arena = start(&staged(&[place(11, 5, Right, 3), place(2, 9, Right, 3)]));
    (0..arena.config().move_time().0 * 60 / 1000).for_each(|_| arena.tick(&mut ()));
    arena.retire(Seat(1), &mut ());
    arena.tick(&mut ());
    assert_eq!((arena.winner(), causes(&arena)), (Some(Seat(0)), vec![None, Some(Cause::Retired)]));
}

#[test]
fn eaten_food_is_replaced() {
    let mut arena = start(&ArenaConfig::new(4));
    run(&mut arena, 4);
    assert_eq!(Vec::from_iter(Seat::all(4).map(|seat| arena.score_of(seat))), [1; 4]);
    assert_eq!(arena.foods().count(), 4);
}
