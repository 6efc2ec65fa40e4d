//! The boxes that hang on the well's rails: the held piece, and the next ones.

use arcade::{
    games::blocks::{BlocksPresenter, Refusal, pieces_to_come},
    palette::GOLD,
    text::Phrase,
};
use tetris::{Block, Key, Piece, Tetris};

use super::{pieces, well::Well};
use crate::{
    art::Icon,
    board::{BoardPainter, effects::shake},
    canvas::{Canvas, Colour, Faded, Ink, Pose, Rect, TextStyle},
};

pub const NARROWEST: f32 = 52.0;
const RADIUS: f32 = 10.0;
const GAP: f32 = 8.0;
/// Beside a shallow well, the sides reach further down than it does.
const LOWEST: f32 = 240.0;

/// The room at one side of the well.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub room: Rect,
    pub is_left: bool,
}

impl Side {
    /// Takes room for a box off the top, if there is enough.
    pub fn take(&mut self, height: f32) -> Option<Self> {
        (height <= self.room.h)
            .then(|| Self { room: self.room.cut_top(height + GAP).cut_top(height), ..*self })
    }

    /// Fills the room with a box whose inner corners are hidden behind the rail.
    pub fn tab(self, canvas: &mut Canvas, fill: Colour, edge: Colour) {
        let whole = self.room.padded(-RADIUS, 0.0).moved(self.inwards() * RADIUS, 0.0);
        canvas.clip(self.room);
        canvas.rounded(whole, RADIUS, fill);
        canvas.outline(whole, RADIUS, 1.5, edge);
        canvas.unclip();
    }

    /// Which way the well lies: 1 for right, and -1 for left.
    pub fn inwards(self) -> f32 {
        if self.is_left { 1.0 } else { -1.0 }
    }
}

/// Returns the room that is left under the boxes, at the left and at the right.
pub fn paint(
    painter: &mut BoardPainter<'_>,
    game: &Tetris,
    presenter: &BlocksPresenter,
    well: &Well,
) -> [Side; 2] {
    let mut outer = painter.layout.outer();
    outer.h = outer.h.max(LOWEST.min(painter.canvas.room().max().y - outer.y));
    let width = outer.max().x - well.area.max().x;
    let mut left = Side { room: outer.cut_left(width), is_left: true };
    let mut right = Side { room: outer.cut_right(width), is_left: false };
    if game.config().has_key(Key::Hold) {
        let (slot, cell) = piece_box(painter, &mut left, well, Phrase::Hold, 1);
        if presenter.needs_hold(game) {
            painter.canvas.rounded(slot.padded(2.0, -1.0), RADIUS / 2.0, GOLD.faded(0.3));
            painter.canvas.outline(slot.padded(2.0, -1.0), RADIUS / 2.0, 2.0, GOLD);
        }
        held_piece(painter, game, presenter.refused(Refusal::Hold), slot, cell);
    }
    let next = pieces_to_come(game);
    if !next.is_empty() {
        let (mut slots, cell) = piece_box(painter, &mut right, well, Phrase::Next, next.len());
        for &piece in next {
            lit_piece(painter, piece, slots.cut_top(3.0 * cell), cell);
        }
    }
    [left, right]
}

/// An empty box for so many pieces. Returns the room for them, and the side of their cells.
fn piece_box(
    painter: &mut BoardPainter<'_>,
    side: &mut Side,
    well: &Well,
    label: Phrase,
    count: usize,
) -> (Rect, f32) {
    let (canvas, rows) = (&mut *painter.canvas, 3.0 * count.max(1) as f32);
    let size = (side.room.w / 7.0).clamp(12.0, 15.0);
    let (heading, padding) = (1.8 * size, GAP / 2.0);
    let room = side.room.h - heading - 2.0 * padding;
    let cell = canvas.whole_pixels((side.room.w / 4.9).min(room / rows));
    let mut inside = side.room.cut_top(heading + rows * cell + 2.0 * padding);
    side.room.cut_top(GAP);

    let whole = Side { room: inside, ..*side };
    whole.tab(canvas, Ink::Well.into(), well.light.faded(0.6));
    let heading = inside.cut_top(heading);
    canvas.clip(heading);
    whole.tab(canvas, well.light.into(), well.light.into());
    canvas.unclip();
    let style = TextStyle::bold(size).centred().colour(Ink::OnAccent);
    canvas.text(painter.language.say(label), heading.padded(2.0, 0.0), style);
    (inside.padded(0.0, padding), cell)
}

fn lit_piece(painter: &mut BoardPainter<'_>, piece: Piece, slot: Rect, cell: f32) {
    for pose in pieces::poses(painter.canvas, piece, slot.centre(), cell) {
        pieces::block(painter.canvas, painter.settings, Block::Piece(piece), pose, 1.0);
    }
}

/// A piece that may not be taken yet is dark, and rattles under a padlock if it is asked for.
fn held_piece(
    painter: &mut BoardPainter<'_>,
    game: &Tetris,
    refusal: Option<f32>,
    slot: Rect,
    cell: f32,
) {
    let Some(piece) = game.hold() else { return };
    if !game.is_hold_used() {
        return lit_piece(painter, piece, slot, cell);
    }
    let rattle = refusal.filter(|_| painter.allows_motion()).map_or(0.0, shake);
    let centre = slot.moved(0.3 * cell * rattle, 0.0).centre();
    for pose in pieces::poses(painter.canvas, piece, centre, cell) {
        pieces::unlit(painter.canvas, pose);
    }
    if refusal.is_some() {
        painter.canvas.sprite(Icon::Padlock, Pose::new(centre, 2.0 * cell), Ink::Danger);
    }
}
