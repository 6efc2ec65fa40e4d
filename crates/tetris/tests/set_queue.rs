//! Set queues, hold and goals, in play and in level files.

pub mod common;

use common::{Player, puzzle, zen};
use tetris::{
    Action, CAMPAIGN, ClearKind, Config, Ending, Game, GameConfig, Goal, Handling, Illegal, Key::*,
    LevelNumber, Millis, Mode, Named, Piece, Replay, Rotation, Session, Status, Tetris,
    grid_core::ReplayFormat, level,
};

fn letters(player: &Player) -> String {
    player.upcoming().iter().map(|piece| piece.name()).collect()
}

#[test]
fn a_queue_shows_five_at_a_time_and_runs_dry() {
    let mut player = Player::seeded(&puzzle("TIOSZJL"), 3);
    assert_eq!((letters(&player).as_str(), player.game.pieces_left()), ("TIOSZJ", Some(7)));
    player.tap(&[HardDrop; 4]);
    assert_eq!((letters(&player).as_str(), player.game.pieces_left()), ("ZJL", Some(3)));
}

#[test]
fn fresh_bags_can_follow_a_queue() {
    let bags = letters(&Player::seeded(&zen(), 3));
    let mut player = Player::seeded(&puzzle("OO").with_then_bags(true), 3);
    assert_eq!((letters(&player), player.game.pieces_left()), (format!("OO{}", &bags[..4]), None));
    assert_eq!(letters(player.tap(&[HardDrop; 2])), bags);
}

#[test]
fn the_last_piece_loses_a_level_with_a_goal_and_wins_one_without() {
    let end = |config| {
        let game = Player::seeded(&config, 0).tap(&[HardDrop; 2]).game.clone();
        (game.ending().unwrap(), game.status(), game.pieces_left())
    };
    assert_eq!(end(puzzle("TT")), (Ending::GoalReached, Status::Won, Some(0)));
    let lost = (Ending::OutOfPieces, Status::Lost, Some(0));
    assert_eq!(end(puzzle("TT").with_goal(Goal::Rows(1))), lost);
}

#[test]
fn the_piece_in_hold_is_played_last_and_cannot_be_held_again() {
    let eager = Handling::new().with_initial_hold(true);
    let mut player = Player::seeded(&puzzle("O").with_hold(Piece::I).with_handling(eager), 0);
    assert_eq!((player.game.hold(), player.game.pieces_left()), (Some(Piece::I), Some(2)));
    player.press(Hold).tap(&[HardDrop]).release(Hold).tap(&[Hold]);
    assert_eq!((letters(&player).as_str(), player.game.hold()), ("O", None));
    let step = Action::HoldAndPlace(player.game.ghost().unwrap());
    assert_eq!(player.game.apply(step, &mut ()), Err(Illegal::LastPiece));
}

#[test]
fn a_level_can_forbid_hold() {
    let mut game = Tetris::new(&puzzle("TI").with_can_hold(false), 0).unwrap();
    assert_eq!(game.apply(Action::Press(Hold), &mut ()), Err(Illegal::HoldOff));
    let mut steps = Vec::new();
    game.legal_steps(&mut steps);
    assert_eq!(steps.len(), 34);
}

#[test]
fn each_goal_is_reached_by_just_what_it_names() {
    let after_a_double = |grid: &str, goal| {
        let config = puzzle("OO").with_grid(grid).with_goal(goal);
        let game = Player::seeded(&config, 0).place(Rotation::Spawn, 0, 0).game.clone();
        (game.status() == Status::Won, game.rows_to_go())
    };
    let (two_rows, with_rest) = ("..XX\n..XX", "...X\n..XX\n..XX");
    assert_eq!(after_a_double(two_rows, Goal::PerfectClear), (true, None));
    assert_eq!(after_a_double(with_rest, Goal::PerfectClear), (false, None));
    assert_eq!(after_a_double(two_rows, Goal::Rows(1)), (true, Some(0)));
    assert_eq!(after_a_double(two_rows, Goal::Rows(3)), (false, Some(1)));
    for &kind in ClearKind::ALL {
        assert_eq!(after_a_double(two_rows, Goal::Clear(kind)).0, kind == ClearKind::Double);
    }
}

#[test]
fn a_puzzle_waits_for_the_player() {
    let mut player = Player::seeded(&puzzle("OO"), 0);
    assert_eq!(player.wait(6000).at(), (4, 19));
    player.press(SoftDrop).wait(7).release(SoftDrop).wait(600);
    assert_eq!((player.at(), player.game.fall_progress(0.5)), ((4, 16), 0.0));
    player.press(SoftDrop).wait(600);
    assert_eq!((player.at(), player.game.steps(), player.game.lock_progress()), ((4, 0), 0, 0.0));
}

#[test]
fn a_level_file_sets_the_pieces_and_the_goal() {
    let file = "mode = 'puzzle'\nlevel = 1\nqueue = 't, i o'\nthen-bags = true\nhold = 'l'
                goal = 'Perfect Clear'";
    let built = (puzzle("TIO").with_level(LevelNumber::FIRST).with_then_bags(true))
        .with_hold(Piece::L)
        .with_goal(Goal::PerfectClear);
    assert_eq!(level::parse::<Tetris>(file), Ok(built.clone()));
    let unset = built.with_level(None).without_queue().without_hold().without_goal();
    assert_eq!(unset, Config::new(Mode::Puzzle));

    let clears = ClearKind::ALL.iter().copied().map(Goal::Clear);
    for goal in clears.chain([Goal::Rows(1), Goal::Rows(40), Goal::PerfectClear]) {
        assert_eq!(goal.to_string().parse(), Ok(goal));
    }
}

#[test]
fn a_level_is_written_back_as_its_file() {
    for number in CAMPAIGN.numbers() {
        let text = level::to_text::<Tetris>(&CAMPAIGN.config(number).unwrap()).unwrap();
        assert_eq!(Some(text.as_str()), CAMPAIGN.file(number));
    }
    let handling =
        Handling::new().with_repeat_cut(Millis(20)).with_firm_drop(true).with_previews(0);
    let config = puzzle("IO").with_mode(Mode::Classic).with_then_bags(true).with_handling(handling);
    assert_eq!(level::parse::<Tetris>(&level::to_text::<Tetris>(&config).unwrap()), Ok(config));
}

#[test]
fn an_unknown_symbol_is_blamed_on_its_cell() {
    let error = level::parse::<Tetris>("grid = '''\n. . . .\nX X what .'''").unwrap_err();
    assert_eq!(error.cell(), Some(tetris::Pos::new(2, 1)));
}

#[test]
fn a_fault_in_these_keys_names_its_line_and_cause() {
    let long = format!("\nqueue = '{}'", "T".repeat(33));
    for (file, cause) in [
        ("\nqueue = ''", "the queue is empty"),
        ("\nqueue = 'TXO'", "character 2 of the queue"),
        (&long, "use 32 at most"),
        ("\nhold = 'X'", "there is no piece `X`"),
        ("\ngoal = 'perfect-claer'", "did you mean `perfect-clear`"),
        ("\ngoal = 'many rows'", "use one of: 4 rows, perfect-clear, single"),
        ("\ngoal = '0 rows'", "`goal` is 0; use a number from 1 to 1000"),
        ("mode = 'dig'\ngoal = '4 rows'", "dig cannot have this `goal`"),
        ("mode = 'ultra'\ngoal = 'four'", "ultra cannot have this `goal`"),
        ("mode = 'classic'\ngoal = 'spin'", "classic cannot have this `goal`"),
        ("mode = 'classic'\nhold = 'T'", "classic cannot have this `hold`"),
        ("can-hold = false\nhold = 'T'", "`can-hold` is false"),
        ("[handling]\nrepeat-cut-ms = 501", "from 0 to 500"),
        ("[handling]\npreviews = 6", "from 0 to 5"),
    ] {
        let error = level::parse::<Tetris>(file).unwrap_err();
        assert!(error.line() == Some(2) && error.to_string().contains(cause), "{file}: {error}");
    }
}

#[test]
fn a_config_of_the_first_release_is_written_as_it_was() {
    let released = concat!(
        r#"{"rules":1,"mode":"zen","start-level":1,"handling":{"repeat-delay-ms":150,"#,
        r#""repeat-rate-ms":30,"soft-drop":20,"initial-turn":false,"initial-hold":false,"#,
        r#""hard-drop-guard-ms":0}}"#,
    );
    assert_eq!(serde_json::to_string(&zen()).unwrap(), released);
    assert_eq!(zen().replay_format(), ReplayFormat::V1);
}

#[test]
fn each_later_key_is_kept_in_a_replay_of_the_second_format() {
    let handled = |handling| zen().with_handling(handling);
    for config in [
        Config::new(Mode::Sprint20),
        CAMPAIGN.config(LevelNumber::FIRST).unwrap(),
        zen().with_level(LevelNumber::FIRST),
        zen().with_queue("T".parse().unwrap()),
        zen().with_then_bags(true),
        zen().with_hold(Piece::T),
        zen().with_can_hold(false),
        zen().with_goal(Goal::Rows(2)),
        handled(Handling::new().with_repeat_cut(Millis(1))),
        handled(Handling::new().with_firm_drop(true)),
        handled(Handling::new().with_previews(4)),
    ] {
        assert_eq!(config.replay_format(), ReplayFormat::V2, "{config:?}");
        let json = Session::<Tetris>::new(config.clone(), 1).unwrap().replay().to_json();
        assert_eq!(Replay::<Tetris>::from_json(&json).unwrap().config(), &config);
    }
}

#[test]
fn each_key_of_a_level_is_read_back_and_can_be_removed() {
    let plain = Config::new(Mode::Puzzle).with_start_level(2);
    let config = plain.clone().with_goal(Goal::Rows(2)).with_hold(Piece::S).with_then_bags(true);
    assert_eq!((config.goal(), config.hold()), (Some(Goal::Rows(2)), Some(Piece::S)));
    assert_eq!([config.then_bags(), plain.then_bags()], [true, false]);
    assert_eq!(config.without_goal().without_hold().without_queue(), plain);
    assert_eq!(plain.clone().with_name("A".parse().unwrap()).without_name(), plain);
    assert_eq!(plain.clone().with_size(tetris::Size::new(5, 9)).without_size(), plain);
    assert_eq!(plain.with_mode(Mode::Zen), zen().with_start_level(2));
}

#[test]
fn a_goal_is_written_in_words() {
    let goals = [Goal::Rows(1), Goal::Rows(2), Goal::PerfectClear, Goal::Clear(ClearKind::Four)];
    assert_eq!(goals.map(|goal| goal.to_string()), ["1 row", "2 rows", "perfect-clear", "four"]);
}

#[test]
fn a_mode_takes_every_goal_and_hold_that_it_can_play() {
    let (classic, four) = (Config::new(Mode::Classic), Goal::Clear(ClearKind::Four));
    for config in [
        classic.clone().with_goal(four),
        classic.with_can_hold(false),
        zen().with_goal(Goal::Clear(ClearKind::SpinDouble)).with_hold(Piece::T),
        zen().with_goal(Goal::Rows(1_000)),
    ] {
        assert_eq!(Tetris::new(&config, 0).unwrap().goal(), config.goal());
    }
}
