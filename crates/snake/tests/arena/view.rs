//! What an arena shows, and what it tells.

use snake::{
    Direction::*,
    Event, Game, Millis, Pos, Ticks,
    arena::{ArenaConfig, ArenaEvent, Cause},
    grid_core::matches::{Match, Seat},
};

use crate::staging::{place, run, staged, start, turn, with_portals};

#[test]
fn it_is_drawn_with_a_letter_for_each_seat() {
    let places = [place(4, 4, Right, 3), place(8, 4, Up, 3), place(4, 7, Right, 2)];
    let mut arena = start(&with_portals(staged(&places)).with_closing(1, 99));
    run(&mut arena, 1);
    arena.retire(Seat(1), &mut ());
    let expected = "%%%%%%%%%%%%
                    %..........%
                    %..1.......%
                    %.......*..%
                    %..aaA.....%
                    %.......*..%
                    %..........%
                    %...cC.....%
                    %..........%
                    %.......1..%
                    %..........%
                    %%%%%%%%%%%%";
    assert_eq!(arena.to_string(), expected.replace(' ', ""));
}

#[test]
fn a_move_is_told_and_shown_cell_by_cell() {
    let config = with_portals(staged(&[place(2, 2, Right, 2), place(11, 5, Right, 2)]));
    let mut arena = start(&config.with_move_time(Millis(100)));
    (0..2).for_each(|_| arena.tick(&mut ()));
    assert_eq!((arena.now(), arena.progress(1.0)), (Ticks(2), 0.5));
    assert_eq!(arena.snake(Seat(0)).unwrap().vacated(), None);

    let events = run(&mut arena, 1);
    let [own, rival] = [0, 1].map(|seat| arena.snake(Seat(seat)).unwrap());
    let (from, to, left) = (Pos::new(2, 2), Pos::new(9, 9), Some(Pos::new(1, 2)));
    assert!(own.body().eq([to, from]));
    assert_eq!([own.vacated(), rival.vacated()], [left, None]);
    let [
        ArenaEvent::Board(Seat(0), Event::Teleported { entry, exit, .. }),
        ArenaEvent::Board(Seat(0), Event::Moved { from: was, to: is, vacated, .. }),
        ArenaEvent::Died(Seat(1), death),
        ..,
    ] = events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!((entry, exit, was, is, vacated), (Pos::new(3, 2), Pos::new(8, 9), from, to, left));
    assert_eq!((death.cause, death.at, death.tick), (Cause::Wall, Pos::new(12, 5), Ticks(6)));
    assert_eq!((rival.death(), arena.steps()), (Some(death), 2));
    assert_eq!((arena.progress(0.5), arena.time_to_closing()), (0.0, None));
}

#[test]
fn queued_turns_show_and_count_in_the_checksum() {
    let checksums = [&[][..], &[Up], &[Down], &[Up, Left]].map(|turns| {
        let mut arena = start(&staged(&[place(5, 5, Right, 3), place(2, 9, Right, 3)]));
        turns.iter().for_each(|&way| turn(&mut arena, 0, way));
        assert_eq!(arena.snake(Seat(0)).unwrap().queued_turns(), turns);
        arena.checksum()
    });
    assert!((1..4).all(|index| !checksums[..index].contains(&checksums[index])));
}

#[test]
fn a_way_is_safe_unless_it_is_backwards_or_meets_a_wall_or_a_body() {
    let arena = start(&staged(&[place(5, 0, Right, 2), place(6, 1, Right, 3), place(4, 2, Up, 1)]));
    let safe = |seat| [Up, Right, Down, Left].map(|way| arena.snake(seat).unwrap().is_safe(way));
    assert_eq!(safe(Seat(0)), [false, true, false, false]);
    // The cell above holds a tail, which makes way.
    assert_eq!(safe(Seat(2)), [true; 4]);
}

#[test]
fn a_portal_is_closed_once_either_of_its_ends_is() {
    let mut rows = ["............"; 12];
    (rows[0], rows[5]) = ("...1........", "........1...");
    let config = staged(&[place(4, 4, Right, 1), place(4, 7, Right, 1)]).with_closing(1, 99);
    let mut arena =
        start(&config.with_own_level(snake::Config::default().with_grid(rows.join("\n"))));
    assert!(arena.is_closing(Pos::new(8, 5)) && !arena.is_closed(Pos::new(8, 5)));
    run(&mut arena, 1);
    assert!(arena.is_closed(Pos::new(8, 5)) && !arena.is_closed(Pos::new(9, 5)));
}

#[test]
fn reseeding_changes_the_food_to_come() {
    let foods = |seed| {
        let mut arena = start(&ArenaConfig::new(4));
        arena.reseed(seed);
        run(&mut arena, 4);
        Vec::from_iter(arena.foods())
    };
    assert_ne!(foods(1), foods(2));
}
