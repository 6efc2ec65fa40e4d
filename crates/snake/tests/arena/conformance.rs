//! The laws of every match, and pinned checksums.

use snake::{
    Action, Cell, Config, Direction, Game, Millis, Mode, Named, Size, Status,
    arena::{Arena, ArenaConfig, Map},
    grid_core::{
        Rng,
        conformance::Suite,
        matches::{Match, Seat, SeatMove},
    },
};

use crate::staging::run;

fn configs() -> Vec<ArenaConfig> {
    let maps = Map::ALL
        .iter()
        .copied()
        .zip([2, 3, 5, 6])
        .map(|(map, it)| ArenaConfig::new(it).with_map(map));
    // Random play meets, eats and reaches the closing only where it is quick and crowded.
    let tiny = Config::new(Mode::Wrap).with_size(Size::new(8, 9));
    let crowded = ArenaConfig::new(6).with_own_level(tiny).with_length(1).with_closing(25, 4);
    let quick = [
        crowded.clone(),
        crowded.clone().with_seats(2).with_foods(32).with_growth(3),
        crowded.with_seats(4).with_map(Map::Burrows).with_length(5).with_closing(6, 5),
    ];
    maps.chain(quick.map(|config| config.with_move_time(Millis(20)))).collect()
}

pub fn any_action(rng: &mut Rng) -> Action {
    let way = Direction::CLOCKWISE[rng.index(4)];
    if rng.below(4) == 0 { Action::Step(way) } else { Action::Turn(way) }
}

fn stray_action(arena: &Arena, rng: &mut Rng) -> SeatMove<Action> {
    SeatMove(Seat(rng.index(arena.seats() + 1) as u8), any_action(rng))
}

pub fn invariant(arena: &Arena) -> Result<(), String> {
    let (board, config) = (arena.board(), arena.config());
    let living = || arena.snakes().filter(|snake| snake.death().is_none());
    let mut seen = vec![false; board.size().area()];
    let is_first_on = |pos| {
        board.get(pos) == Some(Cell::Floor)
            && !std::mem::replace(&mut seen[board.size().index_of(pos).unwrap()], true)
    };
    let mut joints = living().flat_map(|snake| snake.body().zip(snake.body().skip(1)));
    let has_grown_by_its_food = |snake: snake::arena::ArenaSnake| {
        let due =
            u64::from(config.length()) + arena.score_of(snake.seat()) * u64::from(config.growth());
        snake.length() as u64 + u64::from(snake.growing()) == due
    };
    let laws = [
        (
            living().flat_map(|snake| snake.body()).chain(arena.foods()).all(is_first_on),
            "segments and food each lie on a floor cell of their own",
        ),
        (joints.all(|(a, b)| board.direction_between(b, a).is_some()), "each body is in one piece"),
        (arena.snakes().all(has_grown_by_its_food), "a snake grows by just what it ate"),
        (
            !living()
                .map(|snake| snake.head())
                .chain(arena.foods())
                .any(|pos| arena.is_closed(pos)),
            "no head and no food lies under the walls",
        ),
        (
            arena.status() == [Status::Lost, Status::Won, Status::Playing][living().count().min(2)],
            "the round goes on just while two snakes live",
        ),
    ];
    laws.iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, law)| Err(format!("{law}\n{arena}")))
}

#[test]
fn the_arena_keeps_the_laws_of_every_match() {
    let suite = Suite::<Arena>::new(configs()).with_stray_actions(stray_action);
    suite.with_invariant(invariant).with_cases(6).run_match().unwrap();
}

/// Most of its steps avoid what lies right ahead, or no round would last until the walls close.
#[test]
#[ignore = "plays 10 million steps"]
fn soak() {
    let (mut steps, mut rounds, mut closed_in, mut rng) = (0, 0, 0, Rng::new(1));
    for config in configs().iter().cycle() {
        let mut arena = Arena::new(config, rounds).unwrap();
        while !arena.status().is_over() {
            for seat in Seat::all(arena.seats()) {
                let (snake, mut ways) = (arena.snake(seat).unwrap(), Direction::CLOCKWISE);
                rng.shuffle(&mut ways);
                let safe = ways.into_iter().find(|&way| snake.is_safe(way));
                if let Some(way) = safe.filter(|_| arena.is_playing(seat)) {
                    arena.apply(SeatMove(seat, Action::Step(way)), &mut ()).unwrap();
                }
            }
            match rng.below(1000) {
                0 => arena.retire(Seat(rng.below(7) as u8), &mut ()),
                1..50 => drop(arena.apply(stray_action(&arena, &mut rng), &mut ())),
                _ => {}
            }
            run(&mut arena, 1);
            invariant(&arena).unwrap_or_else(|law| panic!("{law}\nseed {rounds}, {config:?}"));
        }
        (steps, rounds) = (steps + arena.steps(), rounds + 1);
        closed_in += u64::from(arena.closed_rings() > 0);
        if steps >= 10_000_000 {
            break;
        }
    }
    println!("{steps} steps in {rounds} rounds, of which {closed_in} saw the walls close");
}

/// A change here breaks every stored replay, and calls for a new rules version.
#[test]
fn checksums_are_pinned() {
    let checksums = Map::ALL.iter().copied().zip([2, 3, 5, 6]).map(|(map, seats)| {
        let config = ArenaConfig::new(seats).with_map(map).with_closing(50, 10);
        let (mut arena, mut sums) = (Arena::new(&config, 2).unwrap(), 0);
        while !arena.status().is_over() {
            for seat in Seat::all(seats) {
                let snake = arena.snake(seat).unwrap();
                let to_food = |&way: &Direction| {
                    arena.foods().map(|food| snake.head().step(way).distance(food)).min()
                };
                let safe = Direction::CLOCKWISE.into_iter().filter(|&way| snake.is_safe(way));
                let way = safe.min_by_key(to_food).unwrap_or(snake.facing());
                // A repeat is refused, and so is any turn of the dead.
                arena.apply(SeatMove(seat, Action::Turn(way)), &mut ()).ok();
            }
            run(&mut arena, 1);
            sums = arena.checksum().wrapping_add(sums);
        }
        (arena.moves(), sums)
    });
    let pinned = [
        (23, 0x7f2b_80d4_b88d_8e3c),
        (74, 0x4928_3158_d256_7f5f),
        (75, 0x1696_8209_c13d_1ce4),
        (62, 0xf01f_72ae_0765_d531),
    ];
    assert_eq!(checksums.collect::<Vec<_>>(), pinned);
}
