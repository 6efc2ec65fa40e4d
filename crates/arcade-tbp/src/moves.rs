//! A move as the protocol writes it: a piece by its centre, and a spin. It has no keys.

use std::fmt;

use serde::{Deserialize, Serialize};
use tetris::{Piece, Placement, Rotation, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    #[serde(with = "Orientation")]
    orientation: Rotation,
    x: i8,
    y: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rotation")]
enum Orientation {
    #[serde(rename = "north")]
    Spawn,
    #[serde(rename = "east")]
    Right,
    #[serde(rename = "south")]
    Half,
    #[serde(rename = "west")]
    Left,
}

/// How far a piece reaches to the left of its centre, and below it. The centre is a cell that turns
/// with the piece, so that of an I or an O moves though the piece looks the same.
fn reach(piece: Piece, rotation: Rotation) -> (i8, i8) {
    let (left, right, below, above) = match piece {
        Piece::I => (1, 2, 0, 0),
        Piece::O => (0, 1, 0, 1),
        _ => (1, 1, 0, 1),
    };
    match rotation {
        Rotation::Spawn => (left, below),
        Rotation::Right => (below, right),
        Rotation::Half => (right, above),
        Rotation::Left => (above, left),
    }
}

impl From<Placement> for Move {
    fn from(placement: Placement) -> Self {
        let (piece, orientation) = (placement.piece(), placement.rotation());
        let (left, below) = reach(piece, orientation);
        let (x, y) =
            (placement.column().saturating_add(left), placement.row().saturating_add(below));
        Self { location: Location { piece, orientation, x, y }, spin: placement.spin() }
    }
}

impl Move {
    /// `None` if some of the piece is outside the protocol's board.
    pub fn placement(self) -> Option<Placement> {
        let Location { piece, orientation, x, y } = self.location;
        let (left, below) = reach(piece, orientation);
        let placement =
            Placement::new(piece, orientation, x.checked_sub(left)?, y.checked_sub(below)?);
        let is_inside = |&(x, y): &(i8, i8)| (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y);
        placement.cells().iter().all(is_inside).then(|| placement.with_spin(self.spin))
    }
}

/// The protocol's board, of which half the rows are hidden.
pub(crate) const COLUMNS: i8 = 10;
pub(crate) const ROWS: i8 = 40;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { piece, orientation, x, y } = self.location;
        let orientation = ["north", "east", "south", "west"][orientation as usize];
        write!(f, "{piece} {orientation} at x {x}, y {y}, spin {}", self.spin)
    }
}
