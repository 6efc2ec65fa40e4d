//! Boards, fumens, level files and actions as people write them.

pub mod common;

use common::board;
use tetris::{
    Action, Block, Board, BoardError, Config, ConfigError, FumenError, Game, GameConfig, Handling,
    Key, Millis, Mode, Piece, Placement, Rotation, Session, Size, SoftDrop, Tetris,
    grid_core::{Replay, level},
};

const COLOURED: &str = "T.........\nILOZTJSX..";
const COLOURED_FUMEN: &str = "v115@RhwwIewhglQpAtwwg0Q4A8LeAgH";

#[test]
fn board_text_keeps_colours_and_width() {
    let read = board("_____\n_t0#.\nI.*Zé");
    assert_eq!(read.to_string(), ".T.X.\nI.XZX");
    assert_eq!((read.width(), read.height()), (5, 2));
    assert_eq!(
        [(1, 1), (2, 0), (5, 0), (-1, 0), (0, 60)].map(|(x, y)| read.block(x, y)),
        [Some(Block::Piece(Piece::T)), Some(Block::Garbage), None, None, None]
    );
    assert_eq!(board("// v115@ is not here\r\n;12;;it\r\n").to_string(), ".X.X");
    assert_eq!(format!("{:?}", Board::new(4).unwrap()), "Board(\n....\n)");
}

#[test]
fn a_board_out_of_range_is_refused() {
    let error = |text: &str| text.parse::<Board>().unwrap_err();
    assert!(matches!(error("\n..."), BoardError::Width { line: Some(2), found: 3, .. }));
    assert!(error(&".".repeat(17)).to_string().starts_with("line 1: the board is 17 cells wide"));
    assert!(Board::new(3).unwrap_err().to_string().starts_with("the board is 3 cells wide"));
    let high = error(&format!("....\n{}", "X...\n".repeat(41)));
    assert!(matches!(high, BoardError::Height { line: 2, found: 41, .. }));
    assert_eq!([error("..."), high].map(|error| error.line()), [Some(1), Some(2)]);
    assert_eq!(error("....\n....\n...").line(), Some(3));
    assert_eq!(error("My well,,,\nX,X,,X").line(), Some(1));
    assert_eq!(board(&("....\n".repeat(200) + "X...")).height(), 1);
}

#[test]
fn a_piece_is_placed_only_where_it_fits() {
    let mut well = board("X...");
    for (column, row) in [(0, 0), (3, 0), (-1, 1), (1, -1), (1, 59), (i8::MAX, i8::MAX)] {
        assert!(well.place(Placement::new(Piece::O, Rotation::Spawn, column, row)).is_err());
    }
    assert_eq!(well.place(Placement::new(Piece::O, Rotation::Spawn, 1, 58)), Ok(0));
}

#[test]
fn a_fumen_keeps_colours() {
    assert_eq!(board(COLOURED).to_fumen().unwrap(), COLOURED_FUMEN);
    assert_eq!(board(COLOURED_FUMEN).to_string(), COLOURED);
    assert_eq!(Board::default().to_fumen().unwrap(), "v115@vhAAgH");
}

#[test]
fn a_fumen_is_found_however_it_was_copied() {
    for copied in [
        "\u{feff} v115@RhwwIewhglQpAt?wwg0Q4A8LeAgH\r\n",
        "https://example.org/?m115@RhwwIewhglQpAtwwg0Q4A8LeAgH#english.js",
        "https://example.org/#?d=v115%40RhwwIewhglQpAt%3fwwg0Q4A8LeAgH&lng=en",
        // With a comment, and two more pages.
        "v115@RhwwIewhglQpAtwwg0Q4A8LeAgWFAooMDEPBAAAvhBAAAAAA",
    ] {
        assert_eq!(board(copied).to_string(), COLOURED, "{copied}");
    }
}

#[test]
fn a_fumen_that_is_cut_short_or_damaged_is_refused() {
    for end in "v115@".len()..COLOURED_FUMEN.len() {
        assert_eq!(Board::from_fumen(&COLOURED_FUMEN[..end]), Err(FumenError::Truncated));
    }
    assert_eq!(Board::from_fumen("v115@vhAAgWFAooMD"), Err(FumenError::Truncated));
    assert_eq!(Board::from_fumen("v115@vhBAgHAA"), Err(FumenError::Truncated));
    assert_eq!(Board::from_fumen("v115@vhBAgH"), Err(FumenError::Truncated));
    for damaged in ["v115@AevhAgH", "v115@AAuhAgH", "v115@//+gAgH"] {
        assert_eq!(Board::from_fumen(damaged), Err(FumenError::Damaged), "{damaged}");
    }
    assert_eq!("v110@7eAA4G".parse::<Board>(), Err(FumenError::NotV115.into()));
}

#[test]
fn only_a_board_of_the_usual_width_and_up_to_23_rows_is_a_fumen() {
    let tower = |rows| board(&"X.........\n".repeat(rows));
    assert_eq!(board(&tower(23).to_fumen().unwrap()), tower(23));
    assert_eq!(tower(24).to_fumen(), Err(FumenError::Unfit));
    assert_eq!(board("X...").to_fumen(), Err(FumenError::Unfit));
}

#[test]
fn a_level_file_sets_everything() {
    let file = r#"
        name = "Warm up"
        mode = "Sprint"
        size = "4x8"
        start-level = 20
        grid = "X..."
        [handling]
        repeat-delay-ms = 1000
        repeat-rate-ms = 500
        soft-drop = 0
        initial-turn = true
        initial-hold = true
        hard-drop-guard-ms = 500"#;
    let config = level::parse::<Tetris>(file).unwrap();
    assert_eq!((config.mode_name(), config.name().unwrap().as_str()), ("sprint", "Warm up"));
    assert_eq!(
        (config.size(), config.start_level(), config.grid()),
        (Some(Size::new(4, 8)), 20, Some("X..."))
    );
    let handling = Handling::new()
        .with_repeat_delay(Millis(1000))
        .with_repeat_rate(Millis(500))
        .with_soft_drop(SoftDrop::Instant)
        .with_initial_turn(true)
        .with_initial_hold(true)
        .with_hard_drop_guard(Millis(500));
    let built = Config::new(Mode::Sprint)
        .with_name("Warm up".parse().unwrap())
        .with_grid("X...")
        .with_size(Size::new(4, 8))
        .with_start_level(20)
        .with_handling(handling);
    assert_eq!((config.handling(), &config), (handling, &built));

    let json = Session::<Tetris>::new(config.clone(), 1).unwrap().replay().to_json();
    assert_eq!(Replay::<Tetris>::from_json(&json).unwrap().config(), &config);
}

#[test]
fn a_level_file_with_only_a_board_is_zen_in_a_well_that_fits() {
    let config = level::parse::<Tetris>(&format!("grid = '{COLOURED_FUMEN}'")).unwrap();
    assert_eq!((config.mode(), config.size()), (Mode::Zen, None));
    let well = |config| Tetris::new(&config, 0).unwrap().size();
    assert_eq!(well(config.clone()), Size::new(10, 20));
    assert_eq!(well(config.with_board(&board(&"X....\n".repeat(23)))), Size::new(5, 23));
}

#[test]
fn full_rows_of_a_starting_board_vanish() {
    let game = Tetris::new(&common::zen_on("X...\nXXXX"), 0).unwrap();
    assert_eq!((game.board(), game.rows_cleared()), (&board("X..."), 0));
}

#[test]
fn a_fault_in_a_level_file_names_its_line_and_cause() {
    for (file, line, cause) in [
        ("\nrules = 2", 2, "rules version 2 is unknown"),
        ("\nmode = 'sprnt'", 2, "did you mean `sprint`"),
        ("\nsize = '17x20'", 2, "use a size from 4x4 to 16x40"),
        ("\nstart-level = 0", 2, "`start-level` is 0; use a number from 1 to 20"),
        ("\nstart-level = 21", 2, "is 21"),
        ("\nstrat-level = 1", 2, "unknown field"),
        ("[handling]\ndas = 1", 2, "unknown field"),
        ("[handling]\nrepeat-delay-ms = 1001", 2, "from 0 to 1000"),
        ("[handling]\nrepeat-rate-ms = 501", 2, "from 0 to 500"),
        ("[handling]\nhard-drop-guard-ms = 501", 2, "from 0 to 500"),
        ("[handling]\nsoft-drop = 101", 2, "from 1 to 100"),
        ("\ngrid = '''\n....\n...\nXX..\n'''", 4, "this row has 3 cells"),
        ("\ngrid = 'v115@Rh'", 2, "cut short"),
        ("grid = 'X...'\nsize = '5x5'", 2, "a board of 4x1 does not fit a well of 5x5"),
        ("size = '4x4'\ngrid = '''X...\n....\n....\n....\n....'''", 1, "4x5 does not fit"),
        ("mode = 'dig'\ngrid = 'X...'", 2, "dig makes its own board"),
    ] {
        let error = level::parse::<Tetris>(file).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{file}: {error}");
    }
    let never_drops = Handling::new().with_soft_drop(SoftDrop::Times(0));
    assert!(matches!(never_drops.check(), Err(ConfigError::OutOfRange { found: 0, .. })));
}

#[test]
fn actions_are_written_compactly() {
    let mut player = Session::<Tetris>::new(Config::new(Mode::Zen), 0).unwrap();
    let piece = player.game().falling().unwrap().piece();
    let step = Action::Place(Placement::new(piece, Rotation::Left, 2, 0));
    for action in [Action::Press(Key::SoftDrop), Action::ReleaseAll, step] {
        player.apply(action, &mut ()).unwrap();
    }
    let json: String = player.replay().to_json().split_whitespace().collect();
    let place = format!(r#"{{"place":["{piece}","L",2,0,"none"]}}"#);
    for written in [r#"{"press":"soft-drop"}"#, r#""release-all""#, &place, r#""soft-drop":20"#] {
        assert!(json.contains(written), "{written} is not in {json}");
    }
}
