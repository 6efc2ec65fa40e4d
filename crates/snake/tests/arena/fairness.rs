//! No outcome depends on the order of the seats.

use snake::{
    Action, Config, Direction,
    Direction::*,
    Game, Named, Pos, Size, Status, Wrap,
    arena::{Arena, ArenaBot, ArenaConfig, Cause, Map, Place},
    grid_core::matches::{Match, Seat, SeatBot, SeatMove, Skill},
};

use crate::staging::{causes, orders, place, run, staged, start, with_portals};

/// Who dies in the first move, which must be the same in whichever seats they sit.
fn deaths(places: &[Place], map: fn(ArenaConfig) -> ArenaConfig) -> Vec<Option<Cause>> {
    let mut outcomes = orders(places.len()).into_iter().map(|order| {
        let seated = Vec::from_iter(order.iter().map(|&index| places[index]));
        let mut arena = start(&map(staged(&seated)));
        run(&mut arena, 1);
        let mut by_place = vec![None; places.len()];
        for (&index, cause) in order.iter().zip(causes(&arena)) {
            by_place[index] = cause.map(|cause| match cause {
                Cause::Body(seat) => Cause::Body(Seat(order[seat.index()] as u8)),
                other => other,
            });
        }
        by_place
    });
    let first = outcomes.next().unwrap();
    outcomes.for_each(|outcome| assert_eq!(outcome, first));
    first
}

const HEAD_ON: Option<Cause> = Some(Cause::HeadOn);

#[test]
fn on_one_cell_the_longer_head_lives_and_equals_both_die() {
    let meeting = |lengths: &[u16]| {
        let ends = [(4, 5, Right), (6, 5, Left), (5, 4, Down)];
        let places = ends.iter().zip(lengths).map(|(&(x, y, way), &it)| place(x, y, way, it));
        deaths(&Vec::from_iter(places), |open| open)
    };
    assert_eq!(meeting(&[3, 3]), [HEAD_ON, HEAD_ON]);
    assert_eq!(meeting(&[3, 4]), [HEAD_ON, None]);
    assert_eq!(meeting(&[4, 2, 3]), [None, HEAD_ON, HEAD_ON]);
    assert_eq!(meeting(&[4, 4, 3]), [HEAD_ON; 3]);
}

#[test]
fn swapping_heads_kills_both_whatever_their_lengths() {
    let wrapping = |config: ArenaConfig| {
        config.with_own_level(Config::default().with_size(Size::new(12, 12)).with_wrap(Wrap::Both))
    };
    for (one, other) in [(1, 1), (1, 3), (2, 3)] {
        let adjacent = [place(4, 5, Right, one), place(5, 5, Left, other)];
        assert_eq!(deaths(&adjacent, |open| open), [HEAD_ON; 2]);
        let at_portals = [place(2, 2, Right, one), place(9, 9, Left, other)];
        assert_eq!(deaths(&at_portals, with_portals), [HEAD_ON; 2]);
        let at_edges = [place(11, 5, Right, one), place(0, 5, Left, other)];
        assert_eq!(deaths(&at_edges, wrapping), [HEAD_ON; 2]);
    }
}

#[test]
fn heads_meet_beyond_a_portal_but_may_cross_in_one() {
    let beyond = [place(2, 2, Right, 3), place(9, 8, Down, 2)];
    assert_eq!(deaths(&beyond, with_portals), [None, HEAD_ON]);
    let crossing = [place(2, 2, Right, 3), place(3, 1, Down, 2)];
    assert_eq!(deaths(&crossing, with_portals), [None, None]);
}

#[test]
fn a_snake_that_dies_in_a_move_still_kills_in_it() {
    let places = [place(11, 5, Right, 3), place(10, 4, Down, 3), place(2, 9, Right, 3)];
    assert_eq!(deaths(&places, |open| open), [Some(Cause::Wall), Some(Cause::Body(Seat(0))), None]);
}

#[test]
fn length_does_not_save_a_head_that_meets_another_on_a_body() {
    let places = [place(4, 5, Right, 4), place(6, 5, Left, 2), place(5, 4, Up, 3)];
    let hit = Some(Cause::Body(Seat(2)));
    assert_eq!(deaths(&places, |open| open), [hit, hit, None]);
}

#[test]
fn dying_together_is_a_draw() {
    for seats in [2, 4] {
        let mut arena = start(&ArenaConfig::new(seats).with_foods(0));
        run(&mut arena, 100);
        assert_eq!((arena.status(), arena.winner()), (Status::Lost, None));
        assert_eq!(arena.standings().places(), vec![1; seats]);
    }
}

#[test]
fn a_rival_that_has_just_died_or_left_does_not_hold_up_the_end() {
    let mut arena =
        start(&staged(&[place(11, 5, Right, 3), place(2, 9, Right, 3), place(2, 2, Right, 3)]));
    run(&mut arena, 1);
    arena.retire(Seat(1), &mut ());
    arena.tick(&mut ());
    assert_eq!(arena.standings().places(), [2, 3, 1]);
    assert_eq!(arena.winner(), Some(Seat(2)));
}

/// All that can be seen of a snake, with nothing that names a seat.
fn looks(arena: &Arena, seat: usize) -> (Vec<Pos>, Direction, bool, u64, u8) {
    let snake = arena.snake(Seat(seat as u8)).unwrap();
    let (score, rank) = (arena.score_of(snake.seat()), arena.standings().places()[seat]);
    (snake.body().collect(), snake.facing(), snake.death().is_some(), score, rank)
}

#[test]
fn whole_rounds_go_the_same_with_the_players_in_other_seats() {
    let (mut eaten, mut rings) = (0, 0);
    for (seed, (seats, map)) in
        (0..).zip((2..=6).flat_map(|seats| Map::ALL.iter().map(move |&map| (seats, map))))
    {
        let config = ArenaConfig::new(seats).with_map(map).with_closing(60, 12);
        let dealt = Arena::new(&config, seed).unwrap();
        let places = Vec::from_iter(dealt.snakes().map(|it| Place::new(it.head(), it.facing(), 3)));
        let all_orders = orders(seats);
        let order = &all_orders[seed as usize * 37 % (all_orders.len() - 1)];
        assert!(!order.is_sorted());
        let reseated = config.clone().with_places(order.iter().map(|&index| places[index]));
        let mut one = Arena::new(&config.with_places(places), seed).unwrap();
        let mut other = Arena::new(&reseated, seed).unwrap();

        let mut bots = Vec::from_iter((0..6).map(|it| ArenaBot::new(Skill::Normal, seed + it)));
        while !one.status().is_over() {
            for (new_seat, &seat) in Seat::all(seats).zip(order) {
                let action: Option<Action> = bots[seat].choose(&one, Seat(seat as u8));
                let Some(action) = action else { continue };
                one.apply(SeatMove(Seat(seat as u8), action), &mut ()).unwrap();
                other.apply(SeatMove(new_seat, action), &mut ()).unwrap();
            }
            one.tick(&mut ());
            other.tick(&mut ());
            assert!(one.foods().eq(other.foods()), "{one}\n\n{other}");
        }
        for (new_seat, &seat) in order.iter().enumerate() {
            assert_eq!(looks(&one, seat), looks(&other, new_seat));
        }
        eaten += one.score();
        rings += one.closed_rings();
    }
    assert!(eaten > 50 && rings > 10, "the rounds were too short to tell: {eaten}, {rings}");
}

#[test]
fn the_seed_deals_every_start_to_every_seat_alike() {
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..450 {
        let arena = Arena::new(&ArenaConfig::new(3), seed).unwrap();
        arena.snakes().for_each(|it| *counts.entry((it.seat(), it.head())).or_insert(0) += 1);
    }
    assert_eq!(counts.len(), 9);
    assert!(counts.values().all(|count| (115..=185).contains(count)), "{counts:?}");
}
