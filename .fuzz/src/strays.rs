//! An action of each game that may well be illegal.

use arbitrary::{Result, Unstructured};
use arcade_match::Contest;
use grid_core::{
    Direction, Game, Named, Pos,
    matches::{Seat, SeatMove, SeriesMove},
};
use tetris::{Key, Piece, Placement, Rotation, Spin};

pub fn onet(bytes: &mut Unstructured<'_>) -> Result<onet_path::Action> {
    use onet_path::Action::*;
    Ok(match bytes.int_in_range(0..=2)? {
        0 => Pair(cell(bytes)?, cell(bytes)?),
        1 => Hint(cell(bytes)?, cell(bytes)?),
        _ => Shuffle,
    })
}

pub fn tetris(bytes: &mut Unstructured<'_>) -> Result<tetris::Action> {
    use tetris::Action::*;
    Ok(match bytes.int_in_range(0..=10)? {
        0..=3 => Press(*bytes.choose(Key::ALL)?),
        4..=6 => Release(*bytes.choose(Key::ALL)?),
        7 => ReleaseAll,
        8 => FirmDrop,
        9 => Place(placement(bytes)?),
        _ => HoldAndPlace(placement(bytes)?),
    })
}

pub fn match3(bytes: &mut Unstructured<'_>) -> Result<match3::Action> {
    let from = cell(bytes)?;
    let to =
        if bytes.ratio(3, 4)? { from.step(*bytes.choose(Direction::ALL)?) } else { cell(bytes)? };
    Ok(match3::Action::Swap(from, to))
}

pub fn snake(bytes: &mut Unstructured<'_>) -> Result<snake::Action> {
    use snake::Action::*;
    let direction = *bytes.choose(Direction::ALL)?;
    Ok(if bytes.arbitrary()? { Turn(direction) } else { Step(direction) })
}

/// Of any seat, there or not, and of any game.
pub fn contest(bytes: &mut Unstructured<'_>) -> Result<<Contest as Game>::Action> {
    let seat = Seat(bytes.int_in_range(0..=8)?);
    let action = match bytes.int_in_range(0..=9)? {
        0 | 1 => SeriesMove::Play(onet(bytes)?.into()),
        2 | 3 => SeriesMove::Play(tetris(bytes)?.into()),
        4 | 5 => SeriesMove::Play(match3(bytes)?.into()),
        6 | 7 => SeriesMove::Play(snake(bytes)?.into()),
        8 => SeriesMove::Ready,
        _ => SeriesMove::Resign,
    };
    Ok(SeatMove(seat, action))
}

fn placement(bytes: &mut Unstructured<'_>) -> Result<Placement> {
    let (piece, rotation) = (*bytes.choose(Piece::ALL)?, *bytes.choose(Rotation::ALL)?);
    let placement = Placement::new(piece, rotation, bytes.arbitrary()?, bytes.arbitrary()?);
    Ok(placement.with_spin(*bytes.choose(Spin::ALL)?))
}

/// A cell that is mostly on or beside a small board, and sometimes anywhere.
fn cell(bytes: &mut Unstructured<'_>) -> Result<Pos> {
    let range = if bytes.ratio(7, 8)? { -1..=16 } else { i16::MIN..=i16::MAX };
    Ok(Pos::new(bytes.int_in_range(range.clone())?, bytes.int_in_range(range)?))
}
