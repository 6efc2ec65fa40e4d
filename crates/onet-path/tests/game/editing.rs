//! What an editor or a logger needs: typed cells, level text, the cell at fault and events as JSON.

use grid_core::Rng;
use onet_path::{
    BestBot, Bot, CAMPAIGN, Config, Difficulty, Event, Game, Grid, Kind, LevelCell, Mode, Named,
    Onet, Path, Pos, Shift, Size, level,
};

fn any_cells(rng: &mut Rng) -> Grid<LevelCell> {
    let size = Size::new(2 + rng.below(8) as u16, 1 + rng.below(8) as u16);
    let kinds = [5, 255][rng.index(2)];
    let cell = |_| {
        let tile = LevelCell::Tile(Kind::new(1 + rng.below(kinds) as u8).unwrap());
        [LevelCell::Empty, LevelCell::Dealt, LevelCell::Stone, tile][rng.index(4)]
    };
    Grid::from_fn(size, cell).unwrap()
}

fn any_config(rng: &mut Rng) -> Config {
    let mut config = Config::new(*rng.choose(Mode::ALL).unwrap());
    for _ in 0..rng.below(8) {
        let (number, shift) = (rng.below(4) as u8, *rng.choose(Shift::ALL).unwrap());
        let limit = Some(number).filter(|&number| number > 0);
        config = match rng.below(12) {
            0 => config.with_cells(&any_cells(rng)),
            1 => config.with_size(Size::new(8, 6 + u16::from(number))),
            2 => config.with_kinds(limit),
            3 => config.with_hints(limit),
            4 => config.with_shuffles(limit),
            5 => config.with_seconds(limit.map(u16::from)),
            6 => config.with_shift(shift),
            7 => config.with_later_shifts(&vec![shift; number.into()]),
            8 => config.with_difficulty(*rng.choose(Difficulty::ALL).unwrap()),
            9 => config.with_margin(number > 1).with_free_reshuffle(number % 2 == 0),
            10 => config.with_seconds_per_pair(number).with_points_per_second(number / 2),
            _ => config.with_name("a \"b\" # c".parse().unwrap()).with_streak(true),
        };
    }
    config
}

#[test]
fn built_in_levels_are_written_as_by_hand() {
    for number in CAMPAIGN.numbers() {
        let (file, config) = (CAMPAIGN.file(number).unwrap(), CAMPAIGN.config(number).unwrap());
        let text = level::to_text::<Onet>(&config).unwrap();
        assert_eq!(level::parse::<Onet>(&text).as_ref(), Ok(&config));
        assert!(text.lines().all(|line| file.lines().any(|by_hand| by_hand == line)), "{text}");
        assert!(!text.contains("\"none\"") && !text.contains("\"normal\""), "{text}");
        if config.grid().is_some() {
            assert_eq!(config.clone().with_cells(&config.cells().unwrap()), config);
        }
    }
}

#[test]
fn random_levels_read_back_equal() {
    let (mut rng, mut earlier) = (Rng::new(1), String::from("# Mine.\n"));
    for _ in 0..300 {
        let config = any_config(&mut rng);
        earlier = level::rewrite::<Onet>(&earlier, &config).unwrap();
        assert!(earlier.contains("# Mine.\n"));
        for text in [&level::to_text::<Onet>(&config).unwrap(), &earlier] {
            assert_eq!(level::parse_draft::<Onet>(text).as_ref(), Ok(&config), "{text}");
        }
        let cells = any_cells(&mut rng);
        assert_eq!(config.with_cells(&cells).cells(), Ok(cells));
    }
}

#[test]
fn a_fault_names_its_cell() {
    for (keys, grid, cell) in [
        ("", "??\n?%", Some((1, 1))),
        ("", "// A title\n???\n?A?", Some((1, 1))),
        ("", "??#", Some((2, 0))),
        ("stones = true\nmargin = false", "??#\n?#?", Some((2, 1))),
        ("", "AAB", None),
    ] {
        let error = level::parse::<Onet>(&format!("{keys}\ngrid = '''\n{grid}'''")).unwrap_err();
        assert_eq!((error.key(), error.cell()), (Some("grid"), cell.map(Pos::from)), "{error}");
    }
}

#[test]
fn events_go_through_json() {
    let config = Config::new(Mode::Marathon).with_size(Size::new(4, 4)).with_streak(true);
    let (mut game, mut bot) = (Onet::new(&config, 1).unwrap(), BestBot::new(1));
    let mut events = Vec::new();
    while let Some(action) = bot.choose(&game) {
        game.apply(action, &mut events).unwrap();
    }
    let json = serde_json::to_string(&events).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Event>>(&json).unwrap(), events);
    for part in [r#"{"removed":{"path":[["#, r#"{"slid":{"from":["#, r#"{"ended":"cleared"}"#] {
        assert!(json.contains(part), "{part}");
    }
    for no_path in ["[]", "[[0,0]]", "[[0,0],[0,1],[1,1],[1,2],[2,2]]"] {
        assert!(serde_json::from_str::<Path>(no_path).is_err());
    }
    assert!(serde_json::from_str::<Event>(r#"{"streak-grew":{"pairs":0,"time-left":1}}"#).is_err());
}

#[test]
fn drawing_cells_sets_the_stones_and_keeps_the_kinds_only_for_a_deal() {
    let config = Config::default().with_kinds(5);
    let redrawn = |grid: &str| {
        let drawn = config.clone().with_cells(&config.clone().with_grid(grid).cells().unwrap());
        (drawn.grid().unwrap().to_owned(), drawn.kinds(), drawn.stones())
    };
    assert_eq!(redrawn("? . ?"), ("?.?\n".into(), Some(5), false));
    assert_eq!(redrawn("1 # 26"), ("A#Z\n".into(), None, true));
    assert_eq!(redrawn("27 b"), ("27 B\n".into(), None, false));
}
