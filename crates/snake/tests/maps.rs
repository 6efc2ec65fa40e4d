//! Maps as text and as files, starts, and the campaign.

use std::collections::BTreeSet;

use snake::{
    Action, Board, BonusRule, CAMPAIGN, Cell, Config, ConfigError, Direction, Game, GameConfig,
    Millis, Mode, Named, Pos, Session, Size, Snake, TailRule, Wrap,
    grid_core::{Replay, level},
};

fn refusal(file: &str) -> String {
    level::parse::<Snake>(file).unwrap_err().to_string()
}

#[test]
fn a_board_reads_and_writes_the_same_text() {
    for drawing in [".#1\n1^.", ">9\n9.", "v", "<."] {
        assert_eq!(drawing.parse::<Board>().unwrap().to_string(), drawing);
    }
    let board: Board = "0;#;7.0\n7;V;".parse().unwrap();
    assert_eq!(board.to_string(), ".#7\n7v.");
    let Some(Cell::Portal(portal)) = board.get(Pos::new(2, 0)) else { panic!("no portal") };
    assert_eq!((portal.number(), portal.twin()), (7, Pos::new(0, 1)));
    assert_eq!((board.get(Pos::new(1, 0)), board.get(Pos::new(3, 0))), (Some(Cell::Wall), None));
}

#[test]
fn segments_join_across_edges_and_portals() {
    let board = ".1..\n..1.".parse::<Board>().unwrap().with_wrap(Wrap::Both);
    let between =
        |from: (i16, i16), to: (i16, i16)| board.direction_between(from.into(), to.into());
    assert_eq!(between((0, 0), (3, 1)), Some(Direction::Right));
    assert_eq!(between((0, 0), (3, 0)), Some(Direction::Left));
    assert_eq!(between((0, 0), (0, 1)), Some(Direction::Down));
    assert_eq!(between((0, 0), (2, 0)), None);
    assert_eq!(between((i16::MAX, -5), (0, 0)), None);
}

#[test]
fn an_unmarked_snake_starts_near_the_middle_and_faces_right_if_it_can() {
    for (grid, head, facing) in [
        (".......\n.......\n.......", (3, 1), Direction::Right),
        ("...#...\n...#...\n.#.#...\n#....##\n...#...", (3, 3), Direction::Right),
        ("#.#\n#.#\n#.#\n#.#", (1, 2), Direction::Down),
    ] {
        let game = Snake::new(&Config::default().with_grid(grid), 0).unwrap();
        assert_eq!((game.head(), game.facing()), (head.into(), facing), "{grid}");
    }
}

#[test]
fn food_never_appears_where_the_snake_cannot_reach() {
    let food_cells = |config: Config| -> Vec<i16> {
        let foods = (0..200).map(|seed| Snake::new(&config, seed).unwrap().food().unwrap().x);
        foods.collect::<BTreeSet<_>>().into_iter().collect()
    };
    let row = |grid| Config::default().with_grid(grid);
    assert_eq!(food_cells(row("..>..#..")), [3, 4], "a sealed room");
    assert_eq!(food_cells(row("....>..")), [5, 6], "behind a snake that cannot turn round");
    assert_eq!(food_cells(row("..>..").with_length(1)), [0, 1, 3, 4]);
    assert_eq!(food_cells(row("..>1#1.")), [6], "through a portal");
    assert_eq!(food_cells(row(".#..>").with_wrap(Wrap::Horizontal)), [0]);
}

#[test]
fn a_map_with_no_room_to_start_is_refused() {
    let error = |config: Config| Snake::new(&config, 0).unwrap_err();
    for grid in ["...", "#", "..#..\n..#.."] {
        let error = error(Config::default().with_grid(grid));
        assert!(matches!(error, ConfigError::NoRoom { length: 3, .. }), "{error}");
    }
    let ring = Config::new(Mode::Wrap).with_size(Size::new(3, 1));
    assert!(matches!(error(ring), ConfigError::NoRoom { length: 3, .. }));
    for grid in [".>..", "..>#", "#.>."] {
        let error = error(Config::default().with_grid(grid));
        assert!(matches!(error, ConfigError::NoRoomAtStart { line: 1, length: 3, .. }), "{error}");
    }
}

#[test]
fn an_error_in_a_grid_names_the_line_of_the_file() {
    for (rows, start) in [
        ("....\n..x.", "line 5: cell 3, `x`, is not a symbol"),
        ("....\n....\n...", "line 6: this row has 3 cells"),
        ("....\n\t// a note\n.3..", "line 6: portal 3 has 1 end(s)"),
        ("22..\n...2\n....", "line 5: portal 2 has 3 end(s)"),
        ("..>.\n....\n<...", "line 6: this is a second start"),
        ("....\n.>..", "line 5: there is no room to start here"),
        ("..\n..", "line 2: there is no room to start: a snake of length 3 needs 4 floor cells"),
    ] {
        let error = refusal(&format!("target = 2\ngrid = \"\"\"\n// title\n{rows}\n\"\"\""));
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_bad_key_or_value_names_its_line() {
    for (keys, start) in [
        ("traget = 3", "line 2: unknown field `traget`"),
        ("[bonus]\npoint = 3", "line 3: unknown field `point`"),
        ("wrap = 'boht'", "line 2: there is no wrap `boht` (did you mean `both`?)"),
        ("rules = 2", "line 2: rules version 2 is unknown"),
        ("size = '257x9'", "line 2: a board of 257x9 is out of range"),
        ("size = '5x1'\ngrid = '....'", "line 2: the size is 5x1 but the grid is 4x1"),
        ("move-ms = 19", "line 2: `move-ms` is 19; use a number from 20 to 2000"),
        ("length = 33", "line 2: `length` is 33; use a number from 1 to 32"),
        ("growth = 0", "line 2: `growth` is 0; use a number from 1 to 32"),
        ("target = 0", "line 2: `target` is 0; use a number from 1 to 1000000"),
        ("par = 0", "line 2: `par` is 0; use a number from 1 to 1000000000"),
        ("[bonus]\nevery = 0", "line 3: `bonus.every` is 0; use a number from 1 to 10000"),
        ("[bonus]\nmoves = 0", "line 3: `bonus.moves` is 0"),
        ("[bonus]\npoints = 10001", "line 3: `bonus.points` is 10001"),
    ] {
        let error = refusal(&format!("name = 'Mine'\n{keys}"));
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_missing_key_keeps_the_value_of_the_mode() {
    let parse = |file: &str| level::parse::<Snake>(file).unwrap();
    assert_eq!(parse(""), Config::new(Mode::Campaign));
    assert_eq!(
        parse("[bonus]").bonus(),
        Some(BonusRule::new().with_every(5).with_moves(40).with_points(3))
    );
    let presets = Mode::ALL.iter().map(|&mode| {
        let config = parse(&format!("mode = '{mode}'"));
        assert_eq!(config, Config::new(mode));
        (config.mode_name(), config.wrap(), config.length(), config.tail(), config.target())
    });
    assert!(presets.eq([
        ("classic", Wrap::None, 3, TailRule::Safe, None),
        ("wrap", Wrap::Both, 3, TailRule::Safe, None),
        ("campaign", Wrap::None, 3, TailRule::Safe, Some(10)),
        ("strict", Wrap::None, 1, TailRule::Fatal, None),
    ]));
}

#[test]
fn every_key_survives_a_replay_file() {
    let file = "name = 'All'\nwrap = 'vertical'\nmove-ms = 20\nlength = 2\ngrowth = 4
                tail = 'fatal'\ntarget = 7\npar = 9\ngrid = \"..>...\\n#.....\"
                bonus = { every = 2, moves = 6, points = 8 }";
    let config = Config::new(Mode::Campaign)
        .with_name("All".parse().unwrap())
        .with_wrap(Wrap::Vertical)
        .with_move_time(Millis(20))
        .with_length(2)
        .with_growth(4)
        .with_tail(TailRule::Fatal)
        .with_target(7)
        .with_par(9)
        .with_grid("..>...\n#.....")
        .with_bonus(BonusRule::new().with_every(2).with_moves(6).with_points(8));
    assert_eq!(level::parse::<Snake>(file).unwrap(), config);
    assert_eq!((config.size(), config.speed(), config.rules().0), (None, None, 1));
    let open = config.clone().with_size(Size::new(6, 2));
    assert_eq!((open.size(), open.grid()), (Some(Size::new(6, 2)), None));
    assert!(level::parse::<Snake>(&format!("size = '6x2'\n{file}")).is_ok());

    let mut session = Session::<Snake>::new(config.clone(), 1).unwrap();
    session.step(Action::Step(Direction::Right), &mut ()).unwrap();
    session.step(Action::Turn(Direction::Down), &mut ()).unwrap();
    let replay = Replay::<Snake>::from_json(&session.replay().to_json()).unwrap();
    assert_eq!(replay.config(), &config);
    assert_eq!(Session::resume(&replay).unwrap().game().checksum(), session.game().checksum());
}

#[test]
fn the_largest_board_is_playable_to_its_last_cell() {
    let config = Config::new(Mode::Wrap).with_size(Size::MAX);
    let mut game = Snake::new(&config, 0).unwrap();
    for way in [Direction::Right, Direction::Down] {
        (0..127).for_each(|_| game.apply(Action::Step(way), &mut ()).unwrap());
    }
    assert_eq!(game.head(), Pos::new(255, 255));
    game.apply(Action::Step(Direction::Down), &mut ()).unwrap();
    assert_eq!(game.head(), Pos::new(255, 0));
}

#[test]
fn each_campaign_map_is_faster_than_the_last_with_a_higher_target() {
    let maps = CAMPAIGN.numbers().map(|number| {
        let config = level::parse::<Snake>(CAMPAIGN.file(number).unwrap()).unwrap();
        assert_eq!((config.level(), config.mode()), (Some(number), Mode::Campaign));
        assert!(config.name().is_some() && config.par().is_some());
        config
    });
    let maps: Vec<Config> = maps.collect();
    assert_eq!(maps.len(), 12);
    for pair in maps.windows(2) {
        assert!(pair[1].move_time() < pair[0].move_time() && pair[1].target() > pair[0].target());
    }
}

#[test]
fn the_map_in_the_manual_is_sound() {
    let manual = include_str!("../../../docs/snake.md");
    let file = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let game = Snake::new(&level::parse::<Snake>(file).unwrap(), 0).unwrap();
    assert_eq!((game.head(), game.target()), (Pos::new(3, 3), Some(12)));
}

#[test]
fn food_appears_behind_a_snake_only_if_there_is_a_loop_to_turn_round_in() {
    let columns = |grid: &str| -> Vec<i16> {
        let config = Config::default().with_grid(grid);
        let foods = (0..200).map(|seed| Snake::new(&config, seed).unwrap().food().unwrap().x);
        foods.collect::<BTreeSet<_>>().into_iter().collect()
    };
    assert_eq!(columns("....>...\n######.."), [0, 1, 5, 6, 7]);
    assert_eq!(columns("....>...\n######.#"), [5, 6, 7]);
    assert_eq!(columns("....>.\n..####"), [5]);
}

#[test]
fn a_snake_that_cannot_turn_round_wins_by_filling_what_lies_ahead() {
    for (grid, way) in [("...>.", Direction::Right), (".\n.\n.\nv\n.", Direction::Down)] {
        let mut game = Snake::new(&Config::default().with_grid(grid), 1).unwrap();
        game.apply(Action::Step(way), &mut ()).unwrap();
        assert_eq!(game.ending(), Some(snake::Ending::FilledBoard), "{grid}");
    }
}
