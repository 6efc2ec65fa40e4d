//! All that the protocol tells of a game, and how a move changes it.

use tetris::{Block, Board, Piece, Streaks, Tetris, think::Position};

use crate::{
    bag::Randomizer,
    message::Start,
    moves::{COLUMNS, Move, ROWS},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    board: Board,
    /// The piece in play is first.
    pub queue: Vec<Piece>,
    hold: Option<Piece>,
    streaks: Streaks,
}

/// Why a message does not fit the protocol's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("row {row} of the board has {cells} cells, not {COLUMNS}")]
    Width { row: usize, cells: usize },
    #[error("the board has a filled cell above its {ROWS} rows")]
    Height,
    #[error("the move ({0}) is of a piece that is neither in play nor given by hold")]
    OtherPiece(Move),
    #[error("the move ({0}) overlaps the stack, or leaves the board")]
    NoRoom(Move),
}

impl View {
    pub fn of(game: &Tetris) -> Self {
        let in_play = game.falling().map(|at| at.piece());
        Self {
            board: game.board().clone(),
            queue: in_play.iter().chain(game.previews()).copied().collect(),
            hold: game.hold(),
            streaks: game.streaks(),
        }
    }

    /// Colours mean nothing to a bot, so they are not kept.
    pub fn from_start(start: Start) -> Result<Self, Misfit> {
        let mut board = Board::default();
        for (row, cells) in start.board.iter().enumerate() {
            if cells.len() != COLUMNS as usize {
                return Err(Misfit::Width { row, cells: cells.len() });
            }
            for (column, _) in (0..).zip(cells).filter(|(_, cell)| cell.is_some()) {
                let row = row.try_into().map_err(|_| Misfit::Height)?;
                board.set(column, row, Some(Block::Garbage)).map_err(|_| Misfit::Height)?;
            }
        }
        let streaks = Streaks::new(start.combo, start.back_to_back);
        Ok(Self { board: board.without_full_rows(), queue: start.queue, hold: start.hold, streaks })
    }

    pub fn to_start(&self, randomizer: Randomizer) -> Start {
        let cell = |column, row| match self.board.block(column, row)? {
            Block::Piece(piece) => Some(piece.to_string()),
            _ => Some("G".into()),
        };
        Start {
            hold: self.hold,
            queue: self.queue.clone(),
            combo: self.streaks.clears(),
            back_to_back: self.streaks.is_back_to_back_ready(),
            board: (0..ROWS).map(|row| (0..COLUMNS).map(|it| cell(it, row)).collect()).collect(),
            randomizer,
        }
    }

    /// `None` while the queue is empty.
    pub fn position(&self) -> Option<Position> {
        Some(
            Position::new(&self.board, &self.queue)?
                .with_hold(self.hold)
                .with_streaks(self.streaks),
        )
    }

    /// Hold is used if the piece is not the one in play. The first hold takes two from the queue.
    pub fn after(mut self, played: Move) -> Result<Self, Misfit> {
        let placement = played.placement().ok_or(Misfit::NoRoom(played))?;
        let piece = placement.piece();
        let (taken, hold) = match (&self.queue[..], self.hold) {
            (&[first, ..], hold) if first == piece => (1, hold),
            (&[first, ..], Some(held)) if held == piece => (1, Some(first)),
            (&[first, second, ..], None) if second == piece => (2, Some(first)),
            _ => return Err(Misfit::OtherPiece(played)),
        };
        self.queue.drain(..taken);
        self.hold = hold;
        let rows = self.board.place(placement).map_err(|_| Misfit::NoRoom(played))?;
        (_, self.streaks) = self.streaks.score(rows, placement.spin(), false, 1);
        Ok(self)
    }

    /// The pieces that `later` adds to the queue, if nothing else differs.
    pub fn new_pieces_in<'a>(&self, later: &'a Self) -> Option<&'a [Piece]> {
        let is_same =
            (&self.board, self.hold, self.streaks) == (&later.board, later.hold, later.streaks);
        later.queue.strip_prefix(&self.queue[..]).filter(|_| is_same)
    }
}
