//! The walls that close in.

use snake::{
    Action,
    Direction::*,
    Game, Pos, Ticks,
    arena::{ArenaConfig, ArenaEvent, Cause},
    grid_core::matches::{Match, Seat, SeatMove},
};

use crate::staging::{causes, place, run, staged, start, turn, with_portals};

#[test]
fn a_ring_is_marked_for_three_seconds_and_closes_when_the_warning_runs_out() {
    let config = staged(&[place(4, 4, Right, 1), place(7, 7, Right, 1)]).with_closing(30, 40);
    let (mut arena, mut heard) = (start(&config), Vec::new());
    let due = arena.time_to_closing().unwrap();
    while arena.closed_rings() == 0 {
        assert_eq!(arena.time_to_closing(), Some(due - arena.now()));
        assert_eq!(arena.is_closing(Pos::new(0, 5)), !heard.is_empty());
        assert!(!arena.is_closing(Pos::new(1, 5)) && !arena.is_closed(Pos::new(0, 5)));
        // A snake of one cell can go to and fro for ever.
        for seat in [0, 1] {
            let snake = arena.snake(Seat(seat)).unwrap();
            let back = snake.queued_turns().is_empty().then(|| snake.facing().opposite());
            back.into_iter().for_each(|way| turn(&mut arena, seat, way));
        }
        let mut events = Vec::new();
        arena.tick(&mut events);
        events.retain(|event| !matches!(event, ArenaEvent::Board(..)));
        heard.extend(events.into_iter().map(|event| (event, due - arena.now())));
    }
    let expected = [(ArenaEvent::WallsWarned, Ticks(176)), (ArenaEvent::WallsClosed, Ticks::ZERO)];
    assert_eq!(heard, expected);
    assert!(arena.is_closed(Pos::new(0, 5)) && arena.warning().is_none());
}

#[test]
fn a_head_must_leave_the_ring_with_the_move_that_closes_it_but_a_body_slides_out() {
    let places = [place(5, 0, Right, 5), place(5, 11, Right, 5), place(2, 5, Right, 2)];
    let mut arena = start(&staged(&places).with_closing(2, 100));
    run(&mut arena, 1);
    turn(&mut arena, 0, Down);
    run(&mut arena, 3);
    assert_eq!(causes(&arena), [None, Some(Cause::Closing), None]);
    assert_eq!(arena.foods().count(), 0, "food is left under the wall");
}

#[test]
fn food_goes_from_a_closed_ring_and_appears_only_inside_it() {
    let places = [place(3, 4, Right, 2), place(3, 7, Right, 2)];
    let mut arena = start(&staged(&places).with_foods(32).with_closing(1, 1));
    run(&mut arena, 2);
    let is_inside = |at: Pos| (3..9).contains(&at.x) && (3..9).contains(&at.y);
    assert!(arena.foods().all(|at| !arena.is_closed(at)), "{arena}");
    assert!(arena.foods().filter(|&at| is_inside(at)).count() > 20, "{arena}");
}

#[test]
fn a_portal_shuts_with_its_ring() {
    let places = [place(3, 5, Up, 2), place(5, 3, Down, 1)];
    let through = |every| {
        let mut arena = start(&with_portals(staged(&places)).with_closing(1, every));
        run(&mut arena, 3);
        let snake = arena.snake(Seat(0)).unwrap();
        (snake.head(), snake.death().map(|death| (death.cause, death.at)))
    };
    assert_eq!(through(2), (Pos::new(8, 8), None));
    assert_eq!(through(1), (Pos::new(3, 3), Some((Cause::Closing, Pos::new(3, 2)))));
}

#[test]
fn even_a_round_that_nobody_can_lose_ends() {
    let level = snake::Config::new(snake::Mode::Wrap);
    let places = [place(3, 14, Right, 3), place(3, 15, Right, 3)];
    let mut arena =
        start(&ArenaConfig::new(2).with_own_level(level).with_foods(0).with_places(places));
    run(&mut arena, 10_000);
    assert_eq!((arena.winner(), causes(&arena)), (None, vec![Some(Cause::Closing); 2]));
}

#[test]
fn each_ring_is_warned_of_once_and_closes_in_its_turn() {
    for (every, warnings) in [(30, [4, 34, 64]), (10, [4, 25, 35])] {
        let places = [place(5, 5, Right, 1), place(5, 6, Right, 1)];
        let mut arena = start(&staged(&places).with_closing(25, every));
        let (mut warned, mut closed) = (Vec::new(), Vec::new());
        for (number, way) in (1..=25 + 2 * every).zip([Left, Right].into_iter().cycle()) {
            [0, 1].into_iter().for_each(|seat| turn(&mut arena, seat, way));
            let events = run(&mut arena, 1);
            warned.extend(events.contains(&ArenaEvent::WallsWarned).then_some(number));
            closed.extend(events.contains(&ArenaEvent::WallsClosed).then_some(number));
            assert_eq!(usize::from(arena.closed_rings()), closed.len());
        }
        assert_eq!((&warned[..3], closed), (&warnings[..], vec![25, 25 + every, 25 + 2 * every]));
    }
}

#[test]
fn nothing_is_due_once_the_last_ring_has_closed() {
    let level = snake::Config::default().with_size(snake::Size::new(9, 12));
    let places = [place(4, 4, Down, 1), place(4, 6, Down, 1)];
    let mut arena = start(&staged(&places).with_own_level(level).with_closing(1, 1));
    for way in [Down, Up, Down, Up, Down] {
        assert!(arena.warning().is_some());
        [0, 1].into_iter().for_each(|seat| {
            arena.apply(SeatMove(Seat(seat), Action::Step(way)), &mut ()).unwrap()
        });
        run(&mut arena, 1);
    }
    assert_eq!((arena.closed_rings(), arena.warning()), (5, None));
    assert_eq!(causes(&arena), [Some(Cause::Closing); 2]);
}
