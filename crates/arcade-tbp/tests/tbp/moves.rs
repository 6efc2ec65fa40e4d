use arcade_tbp::{CommandError, CommandLine, Move};
use grid_core::Named;
use serde_json::{Value, json};
use tetris::{Piece, Placement, Rotation};

pub fn written(piece: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({ "location": { "type": piece, "orientation": orientation, "x": x, "y": y }, "spin": spin })
}

pub fn placement(written: &Value) -> Option<Placement> {
    serde_json::from_value::<Move>(written.clone()).unwrap().placement()
}

#[test]
fn every_piece_turns_about_its_centre_cell() {
    let north = [
        ("I", [(-1, 0), (0, 0), (1, 0), (2, 0)]),
        ("O", [(0, 0), (1, 0), (0, 1), (1, 1)]),
        ("T", [(-1, 0), (0, 0), (1, 0), (0, 1)]),
        ("S", [(-1, 0), (0, 0), (0, 1), (1, 1)]),
        ("Z", [(-1, 1), (0, 1), (0, 0), (1, 0)]),
        ("J", [(-1, 1), (-1, 0), (0, 0), (1, 0)]),
        ("L", [(-1, 0), (0, 0), (1, 0), (1, 1)]),
    ];
    for (piece, mut about_centre) in north {
        for orientation in ["north", "east", "south", "west"] {
            let written = written(piece, orientation, 4, 7, "none");
            let placement = placement(&written).unwrap();
            let mut cells = [placement.cells(), about_centre.map(|(x, y)| (4 + x, 7 + y))];
            cells.iter_mut().for_each(|cells| cells.sort());
            assert_eq!(cells[0], cells[1], "{piece} {orientation}");
            assert_eq!(json!(Move::from(placement)), written);
            about_centre = about_centre.map(|(x, y)| (y, -x));
        }
    }
}

#[test]
fn a_move_outside_the_board_has_no_placement() {
    for (x, y) in [(0, 0), (8, 0), (4, -1), (4, 40), (-128, -128), (127, 127)] {
        assert_eq!(placement(&written("I", "north", x, y, "none")), None, "{x}, {y}");
    }
    for &rotation in Rotation::ALL {
        let corner = Placement::new(Piece::O, rotation, 8, 38);
        assert_eq!(Move::from(corner).placement(), Some(corner));
    }
}

#[test]
fn a_command_needs_a_program_and_closed_quotes() {
    assert_eq!(" ".parse::<CommandLine>(), Err(CommandError::Empty));
    assert_eq!("bot 'a b".parse::<CommandLine>(), Err(CommandError::Unfinished));
}
