//! Numbered moves and observations, alone and in the arena, against the public view.

use snake::{
    Action, Board, BonusRule, CAMPAIGN, Cell, Config, Direction, Game, Millis, Mode, Named, Pos,
    Size, Snake, SnakeSpace,
    arena::{Arena, ArenaBot, ArenaConfig, ArenaSpace, Map},
    grid_core::{
        conformance::{SpaceTwin, check_seat_space},
        matches::{Match, Seat, Skill},
        spaces::{Env, Layout, MatchEnv},
    },
};

fn byte(amount: impl TryInto<u8>) -> Vec<u8> {
    vec![amount.try_into().unwrap_or(255)]
}

fn by_way(is_set: impl Fn(Direction) -> bool) -> Vec<u8> {
    Direction::CLOCKWISE.map(|way| is_set(way).into()).into()
}

fn food_sides(head: Pos, foods: impl Iterator<Item = Pos>) -> Vec<u8> {
    let nearest = foods.min_by_key(|food| food.distance(head));
    by_way(|way| nearest.is_some_and(|food| food.distance(head.step(way)) < food.distance(head)))
}

fn map_code(cell: Cell, last_code: u8) -> u8 {
    match cell {
        Cell::Portal(portal) => last_code + portal.number(),
        other => (other == Cell::Wall).into(),
    }
}

fn snake_code(board: &Board, body: &[Pos], pos: Pos, [head, first_way]: [u8; 2]) -> Option<u8> {
    let Some(ahead) = body.iter().position(|&it| it == pos)?.checked_sub(1) else {
        return Some(head);
    };
    let leads_on = |&way: &Direction| board.neighbour(pos, way) == Some(body[ahead]);
    Some(first_way + Direction::CLOCKWISE.iter().position(leads_on).unwrap() as u8)
}

fn solo_part(game: &Snake, name: &str) -> Vec<u8> {
    let body: Vec<_> = game.body().collect();
    let code = |(pos, cell)| {
        snake_code(game.board(), &body, pos, [4, 5])
            .or(game.foods().any(|food| food == pos).then_some(2))
            .or(game.bonus().is_some_and(|bonus| bonus.pos() == pos).then_some(3))
            .unwrap_or(map_code(cell, 8))
    };
    match name {
        "cells" => game.board().iter().map(code).collect(),
        "facing" => by_way(|way| way == game.facing()),
        "safe" => by_way(|way| game.is_safe(way)),
        "food" => food_sides(game.head(), game.foods()),
        "growing" => byte(game.growing()),
        "bonus_moves" => byte(game.bonus().map_or(0, |bonus| bonus.moves_left())),
        "points_to_go" => {
            byte(game.target().map_or(255, |it| u64::from(it).saturating_sub(game.score())))
        }
        _ => panic!("no part {name}"),
    }
}

fn arena_part(arena: &Arena, seat: Seat, name: &str) -> Vec<u8> {
    let (board, own) = (arena.board(), arena.snake(seat).unwrap());
    let living = arena.snakes().filter(|snake| snake.death().is_none());
    let bodies: Vec<(_, Vec<_>)> = living.map(|it| (it.seat(), it.body().collect())).collect();
    let foods: Vec<_> = arena.foods().collect();
    let code = |(pos, cell)| {
        let snake = bodies.iter().find_map(|(owner, body)| {
            let rival = [if body.len() < own.length() { 9 } else { 10 }, 11];
            snake_code(board, body, pos, if *owner == seat { [4, 5] } else { rival })
        });
        snake
            .or(foods.contains(&pos).then_some(2))
            .or((cell == Cell::Wall || arena.is_closed(pos)).then_some(1))
            .or(arena.is_closing(pos).then_some(3))
            .unwrap_or(map_code(cell, 14))
    };
    let length = |later| {
        let seat = Seat(((seat.index() + later) % arena.seats()) as u8);
        byte(if arena.is_playing(seat) { arena.snake(seat).unwrap().length() } else { 0 })
    };
    match name {
        "cells" => board.iter().map(code).collect(),
        "facing" => by_way(|way| way == own.facing()),
        "safe" => by_way(|way| own.is_safe(way)),
        "food" => food_sides(own.head(), arena.foods()),
        "growing" => byte(own.growing()),
        "lengths" => (0..arena.seats()).flat_map(length).collect(),
        "warning" => byte(arena.warning().map_or(255, |time| time.0)),
        _ => panic!("no part {name}"),
    }
}

#[test]
fn every_mode_and_map_matches_its_twin() {
    // Random play eats, wins and takes bonuses only where there is little room.
    let tiny = Config::new(Mode::Wrap).with_size(Size::new(4, 3)).with_length(1);
    let unusual = [
        tiny.clone().with_move_time(Millis(20)).with_target(3),
        tiny.clone().with_foods(3).with_growth(32).with_move_time(Millis(2000)),
        tiny.with_bonus(BonusRule::new().with_every(1).with_moves(4)),
        Config::new(Mode::Wrap).with_grid("..>1.\n.9#9.\n1...."),
    ];
    let twin = SpaceTwin::of_steps(solo_part);
    for config in Mode::ALL.iter().map(|&mode| Config::new(mode)).chain(unusual) {
        twin.check::<SnakeSpace>(&config, 200);
    }
    for config in CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number)) {
        twin.check::<SnakeSpace>(&config, 40);
    }
}

#[test]
fn every_arena_matches_its_twin() {
    for (map, seats) in Map::ALL.iter().copied().zip([2, 3, 5, 6]) {
        let config = ArenaConfig::new(seats).with_map(map).with_closing(4, 3);
        check_seat_space::<ArenaSpace>(&config, 15, arena_part);
    }
    let tiny = Config::new(Mode::Wrap).with_size(Size::new(8, 9));
    let crowded = ArenaConfig::new(3).with_own_level(tiny).with_length(1).with_foods(12);
    check_seat_space::<ArenaSpace>(&crowded.with_move_time(Millis(20)), 100, arena_part);
}

#[test]
fn an_idle_snake_goes_straight_on_until_it_crashes() {
    let mut env = Env::<SnakeSpace>::new(&Config::default().with_grid("..>.\n...."), 1).unwrap();
    (0..5).for_each(|_| env.idle());
    assert_eq!((env.game().head(), env.game().steps()), (Pos::new(3, 0), 2));
    assert!(env.episode().replay().is_none());
}

#[test]
fn a_turn_is_one_move_and_a_bot_outlives_an_idle_seat() {
    let mut env = MatchEnv::<ArenaSpace>::recorded(&ArenaConfig::new(2), 1).unwrap();
    let mut bots = [None, Some(ArenaBot::new(Skill::Hard, 1))];
    let mut turns = 0;
    while !env.game().status().is_over() {
        env.advance_with(&mut bots).unwrap();
        turns += 1;
    }
    assert_eq!((env.game().moves(), env.game().winner()), (turns, Some(Seat(1))));
    env.episode().replay().unwrap().verify().unwrap();
}

#[test]
fn the_layouts_are_as_documented() {
    let shared = |highest_code| {
        let cells = Layout::default().codes("cells", [8, 9], highest_code);
        cells.flags("facing", [4]).flags("safe", [4]).flags("food", [4]).amounts(
            "growing",
            [1],
            255,
        )
    };
    let map = Config::default().with_grid("3.......3\n".to_owned() + &".........\n".repeat(7));
    assert_eq!(
        Env::<SnakeSpace>::new(&map, 1).unwrap().layout(),
        shared(11).amounts("bonus_moves", [1], 255).amounts("points_to_go", [1], 255)
    );
    assert_eq!(
        MatchEnv::<ArenaSpace>::new(&ArenaConfig::new(3).with_own_level(map), 1).unwrap().layout(),
        shared(17).amounts("lengths", [3], 255).amounts("warning", [1], 255)
    );
}

#[test]
fn a_turn_has_the_number_of_its_step_and_all_seats_advance_by_one_move() {
    let mut env = MatchEnv::<ArenaSpace>::new(&ArenaConfig::new(2), 1).unwrap();
    let facing = env.game().snake(Seat(1)).unwrap().facing();
    let left = facing.turned_left();
    assert_eq!(env.number(Seat(1), Action::Turn(left)), Some(left as usize));
    assert_eq!(env.number(Seat(1), Action::Turn(facing.opposite())), None);
    env.choose(Seat(1), left as usize).unwrap();
    env.advance();
    assert_eq!((env.game().moves(), env.episode().now().0), (1, 9));
    assert_eq!(env.game().snake(Seat(1)).unwrap().facing(), left);

    env.restart(2).unwrap();
    assert_eq!(env.game().checksum(), Arena::new(&ArenaConfig::new(2), 2).unwrap().checksum());
    assert_eq!((env.episode().seed(), env.episode().now().0), (2, 0));
}
