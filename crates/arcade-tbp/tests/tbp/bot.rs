use std::{
    io::{self, BufRead, BufReader, Cursor, Write},
    thread,
};

use arcade_tbp::run_bot;
use serde_json::{Value, json};
use tetris::{Board, Piece, Search};

use crate::moves::{placement, written};

fn start(board: &Board, queue: &str, hold: Option<&str>) -> Value {
    let row = |y| Vec::from_iter((0..10).map(|x| board.block(x, y).map(|_| "G")));
    let (board, queue) = (Vec::from_iter((0..40).map(row)), Vec::from_iter(queue.chars()));
    json!({ "type": "start", "hold": hold, "queue": queue, "combo": 0, "back_to_back": false, "board": board })
}

fn suggest() -> Value {
    json!({ "type": "suggest" })
}

/// What the bot says after its `info`, and its log.
fn answers_to(input: impl Into<Vec<u8>>) -> (Vec<Value>, String) {
    let (mut output, mut log) = (Vec::new(), Vec::new());
    run_bot(Cursor::new(input.into()), &mut output, &mut log).unwrap();
    let mut said = output.lines().map(|it| serde_json::from_str::<Value>(&it.unwrap()).unwrap());
    assert_eq!(said.next().unwrap()["type"], "info");
    (said.collect(), String::from_utf8(log).unwrap())
}

fn lines(messages: &[Value]) -> String {
    messages.iter().map(|message| format!("{message}\n")).collect()
}

fn moves(suggestion: &Value) -> &[Value] {
    suggestion["moves"].as_array().unwrap()
}

fn pieces(suggestion: &Value) -> Vec<Piece> {
    let mut pieces =
        Vec::from_iter(moves(suggestion).iter().map(|it| placement(it).unwrap().piece()));
    pieces.sort();
    pieces.dedup();
    pieces
}

#[test]
fn it_suggests_several_moves_that_need_no_half_turn() {
    let board: Board = "XX........\nX...XXXXXX\nXX.XXXXXXX\nXXXXX.XXXX".parse().unwrap();
    let (said, log) = answers_to(lines(&[start(&board, "TSZ", Some("L")), suggest()]));
    assert!(moves(&said[0]).len() > 1 && said[0]["move_info"]["nodes"].as_u64() > Some(0));
    for (index, written) in moves(&said[0]).iter().enumerate() {
        let to = placement(written).unwrap();
        assert!(Search::new().with_spins(true).placements(&board, to.piece()).contains(to));
        assert!(!moves(&said[0])[..index].contains(written));
    }
    assert_eq!(log, "");
}

#[test]
fn the_first_hold_uses_two_pieces() {
    let play = |piece, x| json!({ "type": "play", "move": written(piece, "north", x, 0, "none") });
    let begin = start(&Board::default(), "OIO", None);
    // Holding the O leaves an O in play and an O in hold.
    let (said, log) = answers_to(lines(&[begin, play("I", 1), suggest(), play("O", 8), suggest()]));
    assert_eq!((pieces(&said[0]), pieces(&said[1]), &*log), (vec![Piece::O], vec![], ""));
}

#[test]
fn the_first_piece_may_come_after_the_start_or_after_a_suggestion() {
    let new_piece = json!({ "type": "new_piece", "piece": "J" });
    let begin = start(&Board::default(), "", None);
    let (said, _) = answers_to(lines(&[begin, suggest(), new_piece, suggest(), suggest()]));
    assert_eq!((pieces(&said[0]), pieces(&said[1])), (vec![], vec![Piece::J]));
    assert_eq!(said[1], said[2]);
}

#[test]
fn what_it_does_not_know_is_passed_over() {
    let mut begin = start(&Board::default(), "S", None);
    (begin["randomizer"], begin["colour"]) = (json!({ "type": "future" }), json!([1]));
    let rules = json!({ "type": "rules", "randomizer": 7 });
    let text = lines(&[rules, begin, json!({ "type": "chat" }), json!([]), suggest()]);
    let (said, log) = answers_to(format!("\u{feff}{}\n", text.replace('\n', "\r\n")));
    assert_eq!((&said[0]["type"], pieces(&said[1]), &*log), (&json!("ready"), vec![Piece::S], ""));
}

#[test]
fn a_faulty_message_is_named_and_stops_it_until_the_next_start() {
    let good = start(&Board::default(), "TI", None);
    let with = |key: &str, value| {
        let mut message = good.clone();
        message[key] = value;
        message
    };
    let play = |piece, y| json!({ "type": "play", "move": written(piece, "north", 4, y, "none") });
    for (fault, words) in [
        (with("queue", json!(["Q"])), "no piece `Q`"),
        (with("board", json!([[null]])), "row 0 of the board has 1 cells"),
        (with("board", json!(vec![["G"; 10]; 300])), "above its 40 rows"),
        (play("Z", 0), "neither in play"),
        (play("T", -1), "leaves the board"),
        (play("T", 1000), "`play` message is faulty"),
    ] {
        let (said, log) =
            answers_to(lines(&[good.clone(), fault, suggest(), good.clone(), suggest()]));
        assert!(log.contains(words), "{log}");
        assert!(moves(&said[0]).is_empty() && !moves(&said[1]).is_empty(), "{words}");
    }
}

#[test]
fn a_line_that_is_no_message_is_named_and_changes_nothing() {
    let mut input = lines(&[start(&Board::default(), "T", None)]).into_bytes();
    input.extend([&b"\xff\x1b\n"[..], &vec![b'x'; 3 << 20], b"\n{\"type\":\"suggest\"}"].concat());
    let (said, log) = answers_to(input);
    assert_eq!(pieces(&said[0]), [Piece::T]);
    assert!(
        log.lines().count() == 2 && log.contains("not JSON") && log.contains("longer"),
        "{log}"
    );
}

#[test]
fn quit_ends_it_while_it_thinks_and_its_input_is_open() {
    let ((input, mut to_bot), (from_bot, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let bot = thread::spawn(|| run_bot(input, output, io::sink()));
    let messages = [start(&Board::default(), "TIOSZJ", None), json!({ "type": "quit" }), suggest()];
    to_bot.write_all(lines(&messages).as_bytes()).unwrap();
    bot.join().unwrap().unwrap();
    assert_eq!(BufReader::new(from_bot).lines().count(), 1);
}
