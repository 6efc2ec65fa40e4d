//! Maps, starts, and configs that cannot be played.

use snake::{
    CAMPAIGN, Cell, Config,
    Direction::*,
    Game, GameConfig, Grid, LevelCell, Millis, Named, Pos, Size, Speed, Wrap,
    arena::{Arena, ArenaConfig, Map},
    grid_core::{Checksum, Rng},
};

use crate::staging::{place, run, staged, start};

fn turned(pos: Pos) -> Pos {
    Pos::new(19 - pos.y, pos.x)
}

#[test]
fn each_map_is_the_same_after_a_quarter_turn() {
    for &map in Map::ALL {
        let arena = start(&ArenaConfig::new(2).with_map(map));
        let board = arena.board();
        assert_eq!(board.size(), Size::new(20, 20));
        for (pos, cell) in board.iter() {
            assert_eq!(cell == Cell::Wall, board.get(turned(pos)) == Some(Cell::Wall));
            let beyond = board.neighbour(pos, Up).map(turned);
            assert_eq!(beyond, board.neighbour(turned(pos), Right), "{map} at {pos}");
        }
    }
}

#[test]
fn any_number_of_snakes_start_at_equal_gaps_with_a_food_ahead() {
    let side = |first: Pos| (0..15).map(move |step| first.offset(step, 0));
    let top = Vec::from_iter(side(Pos::new(2, 2)));
    let sides =
        std::iter::successors(Some(top), |it| Some(it.iter().copied().map(turned).collect()));
    let track = Vec::from_iter(sides.take(4).flatten());
    for (map, seats) in
        Map::ALL.iter().copied().flat_map(|map| (2..=6).map(move |seats| (map, seats)))
    {
        let mut arena = start(&ArenaConfig::new(seats).with_map(map));
        let along = |head| track.iter().position(|&cell| cell == head).unwrap();
        let mut places = Vec::from_iter(arena.snakes().map(|snake| along(snake.head())));
        places.sort_unstable();
        assert_eq!(places, Vec::from_iter((0..60).step_by(60 / seats)), "{map}\n{arena}");
        run(&mut arena, 5);
        let has_grown = |snake: snake::arena::ArenaSnake| snake.length() == 4;
        assert!(arena.snakes().all(has_grown), "{map}\n{arena}");
    }
}

#[test]
fn every_campaign_level_takes_six_snakes() {
    for level in CAMPAIGN.numbers().filter_map(|number| CAMPAIGN.config(number)) {
        let config = ArenaConfig::new(6).with_own_level(level.clone());
        assert_eq!((config.name(), config.move_time()), (level.name(), level.move_time()));
        let mut arena = start(&config);
        run(&mut arena, 4);
        assert!(arena.snakes().all(|snake| snake.death().is_none()), "{arena}");
    }
}

#[test]
fn snakes_and_food_keep_out_of_a_part_that_is_walled_off() {
    let grid = "........#...........\n".repeat(10);
    let arena = start(
        &ArenaConfig::new(4).with_own_level(Config::default().with_grid(grid)).with_foods(32),
    );
    let bodies = arena.snakes().flat_map(|snake| snake.body());
    assert!(bodies.chain(arena.foods()).all(|pos| pos.x > 8), "{arena}");
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    let sized = |width, height| {
        ArenaConfig::new(2).with_own_level(Config::default().with_size(Size::new(width, height)))
    };
    let corridor = format!("........\n{}", "########\n".repeat(7));
    let faults = [
        (ArenaConfig::new(1), "takes 2 to 6 seats, not 1"),
        (ArenaConfig::new(7), "takes 2 to 6 seats, not 7"),
        (sized(7, 20), "a map of 7x20 does not fit the arena: use one from 8x8 to 64x64"),
        (sized(256, 256), "a map of 256x256 does not fit"),
        (
            sized(8, 8).with_own_level(Config::default().with_grid(corridor)),
            "room for 1 of the 2 snakes",
        ),
        (sized(8, 8).with_own_level(Config::default().with_grid("..x")), "`x`"),
        (ArenaConfig::new(2).with_closing(10, 0), "`close-every` is 0"),
        (ArenaConfig::new(2).with_foods(33), "`foods` is 33"),
        (staged(&[place(5, 5, Up, 3); 2]).with_seats(3), "2 starting places for 3 seats"),
        (staged(&[place(5, 5, Up, 3), place(5, 7, Left, 1)]), "cannot start at [5, 7]"),
        (staged(&[place(5, 11, Up, 3), place(1, 1, Up, 1)]), "cannot start at [5, 11]"),
        (staged(&[place(5, 5, Up, 0), place(1, 1, Up, 1)]), "`places.length` is 0"),
    ];
    for (config, words) in faults {
        let error = Arena::new(&config, 1).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_config_survives_json_and_may_leave_keys_out() {
    let full = staged(&[place(5, 5, Up, 3), place(1, 1, Up, 1)]).with_closing(5, 6);
    let read = |text: &str| serde_json::from_str::<ArenaConfig>(text);
    assert_eq!(read(&serde_json::to_string(&full).unwrap()).unwrap(), full);
    assert_eq!(
        read(r#"{"seats":3,"map":"burrows"}"#).unwrap(),
        ArenaConfig::new(3).with_map(Map::Burrows)
    );
    assert!(read(r#"{"map":"lwan"}"#).unwrap_err().to_string().contains("did you mean `lawn`"));
}

#[test]
fn no_number_in_a_config_causes_a_panic() {
    let config = staged(&[place(5, 5, Up, 3), place(1, 1, Up, 1)]);
    for config in [config.clone(), config.with_places([])] {
        let text = serde_json::to_string(&config).unwrap();
        let is_digit = |at: usize| text.as_bytes()[at].is_ascii_digit();
        let mut played = 0;
        for from in (1..text.len()).filter(|&at| is_digit(at) && !is_digit(at - 1)) {
            let to = (from..).find(|&at| !is_digit(at)).unwrap();
            for number in [-32768, -1, 0, 1, 32, 64, 10_000, 32767, 65535, i128::from(u64::MAX)] {
                let changed = format!("{}{number}{}", &text[..from], &text[to..]);
                let config = serde_json::from_str::<ArenaConfig>(&changed).ok();
                if let Some(mut arena) = config.and_then(|config| Arena::new(&config, 1).ok()) {
                    run(&mut arena, 3);
                    played += usize::from(!arena.to_string().is_empty());
                }
            }
        }
        assert!(played > 20);
    }
}

#[test]
fn a_random_map_is_refused_or_gives_every_snake_a_clear_start() {
    let (mut rng, mut fitting) = (Rng::new(1), 0);
    for _ in 0..300 {
        let (width, height) = (8 + rng.index(6), 8 + rng.index(6));
        let mut cells = vec!['.'; width * height];
        cells[..rng.index(width * height / 3)].fill('#');
        cells[40..46].copy_from_slice(&['1', '1', '2', '2', '3', '3']);
        rng.shuffle(&mut cells);
        let grid = Vec::from_iter(cells.chunks(width).map(String::from_iter)).join("\n");
        let level =
            Config::default().with_grid(grid).with_wrap([Wrap::None, Wrap::Both][rng.index(2)]);
        let config = ArenaConfig::new(2 + rng.index(5)).with_own_level(level);
        let Ok(mut arena) = Arena::new(&config.with_length(1 + rng.below(5) as u16), 1) else {
            continue;
        };
        fitting += 1;
        crate::conformance::invariant(&arena).unwrap();
        run(&mut arena, 4);
        assert!(arena.snakes().all(|snake| snake.death().is_none()), "{arena}");
    }
    assert!((100..300).contains(&fitting), "{fitting}");
}

#[test]
fn each_setting_of_a_config_is_kept() {
    let usual = ArenaConfig::default();
    assert_eq!((usual.map(), usual.own_level()), (Some(Map::Lawn), None));
    assert_eq!((usual.speed(), usual.closing()), (Some(Speed::Normal), (320, 36)));
    assert_eq!((usual.length(), usual.growth(), usual.foods()), (3, 1, 2));

    let config = usual.with_seats(5).with_length(4).with_growth(6).with_closing(7, 8);
    assert_eq!((config.length(), config.growth(), config.foods()), (4, 6, 5));
    assert_eq!((config.closing(), config.mode_name()), ((7, 8), "arena"));
    assert_eq!(config.clone().with_foods(9).foods(), 9);
    for &speed in Speed::ALL {
        assert_eq!(config.clone().with_speed(speed).speed(), Some(speed));
    }
    let odd = config.clone().with_move_time(Millis(21));
    assert_eq!((odd.move_time(), odd.speed()), (Millis(21), None));
}

#[test]
fn a_level_and_a_map_take_each_others_place() {
    let level = CAMPAIGN.config(CAMPAIGN.numbers().nth(2).unwrap()).unwrap();
    let on_map = ArenaConfig::new(2).with_map(Map::Stones).with_move_time(level.move_time());
    let on_level = on_map.clone().with_own_level(level.clone());
    assert_eq!((on_level.map(), on_level.own_level()), (None, Some(&level)));
    assert_eq!((on_level.level(), on_map.level()), (level.level(), None));
    assert_eq!(on_level, ArenaConfig::new(2).with_own_level(level));
    assert_eq!((on_map.map(), on_level.with_map(Map::Stones)), (Some(Map::Stones), on_map));
}

#[test]
fn a_food_lies_ahead_of_each_snake_only_if_there_is_one_for_all() {
    let served = |foods| {
        let arena = start(&ArenaConfig::new(4).with_foods(foods));
        let ahead = |snake: snake::arena::ArenaSnake| {
            (0..4).fold(snake.head(), |pos, _| pos.step(snake.facing()))
        };
        assert_eq!(arena.foods().count(), usize::from(foods));
        arena.snakes().filter(|&it| arena.foods().any(|food| food == ahead(it))).count()
    };
    assert_eq!([3, 4, 5].map(served), [0, 4, 4]);
}

#[test]
fn of_two_equal_parts_of_a_map_the_first_is_played_on() {
    let level = Config::default().with_grid("........#........\n".repeat(10));
    let arena = start(&ArenaConfig::new(2).with_own_level(level));
    assert!(arena.snakes().all(|snake| snake.head().x < 8), "{arena}");
}

/// Starts are rules: if this changes, replays on people's own maps no longer verify.
#[test]
fn the_starts_among_random_walls_are_pinned() {
    let (mut rng, mut digest) = (Rng::new(2), Checksum::new());
    for seats in (2..=6).cycle().take(100) {
        let size = Size::new(8 + rng.below(9) as u16, 8 + rng.below(9) as u16);
        let cell = |_| if rng.below(6) == 0 { LevelCell::Wall } else { LevelCell::Floor };
        let level = Config::default().with_cells(&Grid::from_fn(size, cell).unwrap());
        let level = level.with_wrap([Wrap::None, Wrap::Both][rng.index(2)]);
        let config =
            ArenaConfig::new(seats).with_own_level(level).with_length(1 + rng.below(6) as u16);
        digest.number(Arena::new(&config, 1).map_or(0, |arena| arena.checksum()));
    }
    assert_eq!(digest.finish(), 0xdb86_d3ea_ae42_b627);
}
