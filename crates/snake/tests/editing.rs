//! What an editor, a logger or a new obstacle needs.

use snake::{
    BestBot, Board, BonusRule, Bot, CAMPAIGN, Cell, Config, Direction, Event, Game, GameConfig,
    Grid, LevelCell, Mode, Named, PortalNumber, Pos, Replay, Session, Size, Snake, Speed, TailRule,
    WallError, Wrap,
    grid_core::{ReplayFormat, Rng},
    level,
};

fn any_cells(rng: &mut Rng) -> Grid<LevelCell> {
    let size = Size::new(1 + rng.below(8) as u16, 1 + rng.below(8) as u16);
    let cell = |_| {
        let portal = LevelCell::Portal(PortalNumber::all().nth(rng.index(9)).unwrap());
        let start = LevelCell::Start(Direction::CLOCKWISE[rng.index(4)]);
        [LevelCell::Floor, LevelCell::Wall, portal, start][rng.index(4)]
    };
    Grid::from_fn(size, cell).unwrap()
}

fn any_config(rng: &mut Rng) -> Config {
    let mut config = Config::new(*rng.choose(Mode::ALL).unwrap());
    for _ in 0..rng.below(8) {
        let number = 1 + rng.below(10) as u16;
        config = match rng.below(10) {
            0 => config.with_cells(&any_cells(rng)),
            1 => config.with_size(Size::new(9, number)),
            2 => config.with_wrap(*rng.choose(Wrap::ALL).unwrap()),
            3 => config.with_speed(*rng.choose(Speed::ALL).unwrap()),
            4 => config.with_length(number).with_tail(*rng.choose(TailRule::ALL).unwrap()),
            5 => config.with_foods(number).with_growth(number),
            6 => config.with_target(number.into()).with_par(number.into()),
            7 => config.without_target(),
            8 => config.without_par().without_bonus(),
            _ => config.with_bonus(BonusRule::new().with_every(number)),
        };
    }
    config
}

#[test]
fn built_in_maps_are_written_as_by_hand() {
    for number in CAMPAIGN.numbers() {
        let (file, config) = (CAMPAIGN.file(number).unwrap(), CAMPAIGN.config(number).unwrap());
        let text = level::to_text::<Snake>(&config).unwrap();
        assert_eq!(level::parse::<Snake>(&text).as_ref(), Ok(&config));
        assert!(text.lines().all(|line| file.lines().any(|by_hand| by_hand == line)), "{text}");
        let cells = config.cells().unwrap();
        assert_eq!(config.clone().with_cells(&cells), config);
        let board: Board = config.grid().unwrap().parse().unwrap();
        assert_eq!((&board.cells(), Ok(board)), (&cells, Board::from_cells(&cells)));
    }
}

#[test]
fn random_maps_read_back_equal() {
    let (mut rng, mut earlier) = (Rng::new(1), String::from("# Mine.\n"));
    for _ in 0..300 {
        let config = any_config(&mut rng);
        earlier = level::rewrite::<Snake>(&earlier, &config).unwrap();
        assert!(earlier.contains("# Mine.\n"));
        for text in [&level::to_text::<Snake>(&config).unwrap(), &earlier] {
            assert_eq!(level::parse_draft::<Snake>(text).as_ref(), Ok(&config), "{text}");
        }
        let cells = any_cells(&mut rng);
        assert_eq!(config.with_cells(&cells).cells(), Ok(cells));
    }
}

#[test]
fn a_map_can_do_without_the_target_of_its_mode() {
    let endless = Config::new(Mode::Campaign).without_target();
    assert_eq!((endless.target(), endless.replay_format()), (None, ReplayFormat::V2));
    assert_eq!(level::to_text::<Snake>(&endless).unwrap(), "target = \"none\"\n");
    let json = Session::<Snake>::new(endless.clone(), 1).unwrap().replay().to_json();
    let resumed = Session::<Snake>::resume(&Replay::from_json(&json).unwrap()).unwrap();
    assert_eq!(resumed.game().config(), &endless);

    assert_eq!(Config::default().with_target(5).without_target(), Config::default());
    assert_eq!(level::parse::<Snake>("mode = 'classic'\ntarget = 'none'"), Ok(Config::default()));
    let error = level::parse::<Snake>("target = 'all'").unwrap_err();
    assert!(error.cause().ends_with("expected a whole number or \"none\""), "{error}");
}

#[test]
fn a_fault_names_its_cell() {
    for (last_row, x) in [("..x.", 2), ("...1", 3), ("^..>", 3), (">...", 0)] {
        let file = format!("grid = '''\n// A title\n....\n{last_row}'''");
        assert_eq!(level::parse::<Snake>(&file).unwrap_err().cell(), Some(Pos::new(x, 1)));
    }
}

#[test]
fn walls_come_and_go_round_a_snake_and_its_food() {
    let config = Config::default().with_foods(3).with_bonus(BonusRule::new().with_every(1));
    let config = config.with_grid("1.....\n..>...\n......\n...#..\n.....1");
    let (mut rng, mut outcomes, mut eaten) = (Rng::new(1), Vec::new(), 0);
    for seed in 0..20 {
        let (mut game, mut bot) = (Snake::new(&config, seed).unwrap(), BestBot::new(seed));
        let untouched = game.clone();
        while game.steps() < 100 && !game.status().is_over() {
            let pos = Pos::new(rng.below(7) as i16, rng.below(5) as i16);
            let (wall, mut expected) = (rng.below(4) == 0, game.board().iter().collect::<Vec<_>>());
            let outcome = game.set_wall(pos, wall);
            if outcome.is_ok() {
                let index = game.board().size().index_of(pos).unwrap();
                expected[index].1 = if wall { Cell::Wall } else { Cell::Floor };
            }
            assert_eq!(game.board().iter().collect::<Vec<_>>(), expected);
            assert_eq!(Board::from_cells(&game.board().cells()).as_ref(), Ok(game.board()));
            outcomes.push(outcome);
            game.apply(bot.choose(&game).unwrap(), &mut ()).unwrap();
            let mut things = game.body().chain(game.foods()).chain(game.bonus().map(|it| it.pos()));
            assert!(things.all(|pos| game.board().get(pos) == Some(Cell::Floor)), "{game}");
        }
        assert_eq!(untouched.board().cells(), config.cells().unwrap());
        eaten += game.score();
    }
    assert!(eaten > 100);
    for outcome in [Ok(()), Err(WallError::OffBoard), Err(WallError::Taken)] {
        assert!(outcomes.contains(&outcome));
    }
}

#[test]
fn events_go_through_json() {
    let last = CAMPAIGN.config(CAMPAIGN.numbers().next_back().unwrap()).unwrap();
    let (mut game, mut bot) = (Snake::new(&last, 1).unwrap(), BestBot::new(1));
    let mut events = Vec::new();
    while let Some(action) = bot.choose(&game) {
        game.apply(action, &mut events).unwrap();
    }
    let json = serde_json::to_string(&events).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Event>>(&json).unwrap(), events);
    assert!(json.starts_with(r#"["started",{"moved":{"from":[8,6],"#), "{json}");
}

#[test]
fn what_was_set_can_be_removed() {
    let wrap = Config::new(Mode::Wrap).with_foods(2);
    assert_eq!(wrap.clone().with_name("A".parse().unwrap()).without_name(), wrap);
    assert_eq!(wrap.clone().with_par(9).without_par(), wrap);
    assert_eq!(wrap.clone().with_bonus(BonusRule::new()).without_bonus(), wrap);
}

#[test]
fn a_fault_in_cells_names_its_row_and_one_in_text_its_line() {
    for (grid, cell) in [("....\n....\n.1..", (1, 2)), (">...\n...<", (3, 1))] {
        let cells = Config::default().with_grid(grid).cells().unwrap();
        let error = Board::from_cells(&cells).unwrap_err();
        assert_eq!((error.line(), error.cell()), (Some(cell.1 as usize + 1), Some(cell.into())));
        let error = format!("// A title\n{grid}").parse::<Board>().unwrap_err();
        assert_eq!(error.line(), Some(cell.1 as usize + 2));
    }
    assert_eq!(["..\n.x", ""].map(|it| it.parse::<Board>().unwrap_err().line()), [Some(2), None]);
}

#[test]
fn food_appears_where_a_wall_was_lowered_and_a_start_that_is_walled_up_loses_its_mark() {
    let mut game = Snake::new(&Config::default().with_grid(">.#\n###").with_length(1), 1).unwrap();
    assert_eq!(game.set_wall(Pos::new(0, 0), false), Ok(()));
    game.set_wall(Pos::new(2, 0), false).unwrap();
    assert_eq!(game.board().to_string(), ">..\n###");
    game.apply(snake::Action::Step(Direction::Right), &mut ()).unwrap();
    assert_eq!(game.to_string(), "o>*\n###");

    let mut game = Snake::new(&Config::default().with_grid(">........").with_length(1), 1).unwrap();
    assert!(game.food().unwrap().x > 1);
    game.apply(snake::Action::Step(Direction::Right), &mut ()).unwrap();
    game.set_wall(Pos::new(0, 0), true).unwrap();
    assert_eq!(game.board().to_string(), "#........");
}
