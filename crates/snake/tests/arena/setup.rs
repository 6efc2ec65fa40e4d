//! Maps, starts, and configs that cannot be played.

use snake::{
    CAMPAIGN, Cell, Config,
    Direction::*,
    Game, GameConfig, Named, Pos, Size, Wrap,
    arena::{Arena, ArenaConfig, Map},
    grid_core::Rng,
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
