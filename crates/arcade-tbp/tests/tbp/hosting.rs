use arcade_tbp::{Move, Program};
use grid_core::{Bot, Named, Size};
use serde_json::{Value, json};
use tetris::{Action, BestBot, Config, Game, Garbage, Mode, Piece, Spin, Tetris};

use crate::{
    mock::{Mock, TIMING, game_of, open_game, suggesting},
    moves::{placement, written},
};

fn play(program: &mut Program, game: &mut Tetris) -> Action {
    let step = program.step(game).unwrap();
    game.apply(step, &mut ()).unwrap();
    step
}

fn kinds(heard: &[Value]) -> String {
    Vec::from_iter(heard.iter().map(|it| it["type"].as_str().unwrap())).join(" ")
}

#[test]
fn a_first_hold_brings_two_pieces_and_garbage_a_new_start() {
    let mut game = open_game("TIOSZJLTI");
    let moves =
        [("I", "south", 2), ("O", "north", 8), ("T", "north", 5)].map(|(piece, orientation, x)| {
            written(piece, orientation, x, i32::from(piece == "T") * 2, "none")
        });
    let mock = Mock::answering(&moves.clone().map(|it| suggesting(&[it])));
    let mut program = mock.start(&game);
    assert!(matches!(play(&mut program, &mut game), Action::HoldAndPlace(_)));
    game.add_garbage(Garbage::new(2).with_hole(0)).unwrap();
    assert!(matches!(play(&mut program, &mut game), Action::Place(_)));
    assert!(matches!(play(&mut program, &mut game), Action::HoldAndPlace(_)));
    drop(program);

    let heard = mock.heard();
    let expected =
        "rules start suggest play new_piece new_piece suggest stop start suggest stop quit";
    assert_eq!(kinds(&heard), expected);
    assert_eq!(
        (&heard[3]["move"], &heard[4]["piece"], &heard[5]["piece"]),
        (&moves[0], &json!("L"), &json!("T"))
    );
    let (board, queue) = (&heard[8]["board"], &heard[8]["queue"]);
    assert_eq!(
        (&board[0][0], &board[0][1], &board[2][0]),
        (&json!(null), &json!("G"), &json!("I"))
    );
    assert_eq!((queue, &heard[8]["hold"]), (&json!(["S", "Z", "J", "L", "T", "I"]), &json!("T")));
}

#[test]
fn the_first_move_with_a_route_for_its_spin_is_taken() {
    let mut game = game_of("XX........\nX...XXXXXX\nXX.XXXXXXX", "TI");
    let double = written("T", "south", 2, 1, "full");
    let mock = Mock::answering(&[suggesting(&[
        json!("no move"),
        written("Z", "north", 5, 2, "none"),
        written("T", "north", 5, 9, "none"),
        written("T", "north", 5, 2, "full"),
        written("T", "south", 2, 1, "none"),
        double.clone(),
        written("T", "north", 5, 2, "none"),
    ])]);
    let to = placement(&double).unwrap();
    assert_eq!(
        (play(&mut mock.start(&game), &mut game), to.spin()),
        (Action::Place(to), Spin::Full)
    );
}

#[test]
fn unknown_messages_a_log_and_an_early_empty_suggestion_do_no_harm() {
    let mut game = open_game("O");
    let to = written("O", "north", 0, 0, "none");
    let chatter = r#"echo; echo '{"type":"chat"}'; head -c 300000 /dev/zero >&2"#;
    let answer = json!({ "type": "suggestion", "moves": [to], "move_info": "deep", "mood": 1 });
    let mock = Mock::answering(&[suggesting(&[]), format!("{chatter}; echo '{answer}'")]);
    assert_eq!(play(&mut mock.start(&game), &mut game), Action::Place(placement(&to).unwrap()));
}

#[test]
fn a_piece_that_has_fallen_past_its_move_drops_where_it_is() {
    let mut game = game_of(&"..X.......\n".repeat(6), "OI");
    while game.falling().unwrap().row() > 2 {
        game.apply(Action::Press(tetris::Key::SoftDrop), &mut ()).unwrap();
        game.apply(Action::ReleaseAll, &mut ()).unwrap();
    }
    let mock = Mock::answering(&[suggesting(&[written("O", "north", 0, 0, "none")])]);
    let ghost = game.ghost().unwrap();
    assert_eq!(play(&mut mock.start(&game), &mut game), Action::Place(ghost));
}

#[test]
fn the_bag_that_it_is_told_is_the_one_that_is_then_dealt() {
    const PIECES: usize = 24;
    let mut game = Tetris::new(&Config::new(Mode::Zen), 5).unwrap();
    let (mut bot, mut games, mut answers) = (BestBot::new(1), Vec::new(), Vec::new());
    for _ in 0..PIECES {
        let step = bot.choose(&game).unwrap();
        let to = step.placement().unwrap();
        answers.insert(0, suggesting(&[json!(Move::from(to))]));
        games.insert(0, game.clone());
        game.apply(step, &mut ()).unwrap();
    }
    assert!(game.hold().is_some());
    // Backwards, no position follows from the last, so each has a `start`.
    let mock = Mock::answering(&answers);
    let mut program = mock.start(&game);
    games.iter().for_each(|game| _ = program.step(game).unwrap());
    let heard = mock.heard();
    assert_eq!(heard[0]["randomizer"], "seven_bag");
    let starts = Vec::from_iter(heard.iter().filter(|it| it["type"] == "start"));
    assert_eq!(starts.len(), PIECES);
    for (start, mut game) in starts.into_iter().zip(games) {
        let bag: Vec<Piece> =
            serde_json::from_value(start["randomizer"]["bag_state"].clone()).unwrap();
        let mut dealt = Vec::from_iter((0..bag.len()).map(|_| {
            game.apply(Action::Place(game.ghost().unwrap()), &mut ()).unwrap();
            game.previews()[4]
        }));
        dealt.sort();
        assert!(dealt == bag && (1..=Piece::ALL.len()).contains(&bag.len()), "{bag:?}, {dealt:?}");
    }
}

#[test]
fn rules_that_the_protocol_cannot_tell_are_refused() {
    let zen = || Config::new(Mode::Zen);
    for (config, words) in [
        (Config::new(Mode::Classic), "`classic`"),
        (zen().with_size(Size::new(8, 20)), "10x20"),
        (zen().with_can_hold(false), "with hold"),
        (zen(), "cannot start `./no such bot`"),
    ] {
        let (command, game) =
            ("'./no such bot' -v".parse().unwrap(), Tetris::new(&config, 1).unwrap());
        let error = Program::start(&command, TIMING, &game).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
