use alloc::{string::String, vec::Vec};

use super::{Field, FumenError, Quiz, canvas::Canvas, reader::Reader};
use crate::{Board, Config, Mode, Placement, Queue, QueueError};

/// A whole fumen, whose pages can be looked at and played.
///
/// ```
/// # use tetris::{Fumen, Piece};
/// let fumen = Fumen::from_pasted("v115@vhBRQJTpB").expect("there is a fumen")?;
/// let page = fumen.page(2)?;
/// assert_eq!(page.board().to_string(), "...IIII...");
/// assert_eq!(page.to_config()?.queue().map(|queue| queue.pieces()), Some(&[Piece::O][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    field: Field,
    /// A page takes three digits or more and a board a kilobyte, so pages are made on demand.
    digits: Vec<u8>,
    pages: usize,
}

impl Fumen {
    /// Reads to the last whole page that ends where `may_end` allows so many digits. The first such
    /// page will not do, since a line may happen to be wrapped between two pages.
    pub(crate) fn read(
        field: Field,
        digits: &[u8],
        may_end: impl Fn(usize) -> bool,
    ) -> Result<Self, FumenError> {
        let (mut reader, mut pages, mut last_end) = (Reader::new(field, digits), 0, None);
        let stop = loop {
            match reader.record() {
                Ok(first) if pages == 0 => Canvas::new(field).paint(&first.runs)?,
                Ok(_) => {}
                Err(error) => break error,
            }
            pages += 1;
            let read = reader.rest().map(|rest| digits.len() - rest).filter(|&read| may_end(read));
            last_end = read.map(|read| (read, pages)).or(last_end);
        };
        let (read, pages) = last_end.ok_or(stop)?;
        Ok(Self { field, digits: digits[..read].into(), pages })
    }

    /// How many pages there are: one or more.
    pub const fn page_count(&self) -> usize {
        self.pages
    }

    /// A page, counted from 1 as editors do.
    ///
    /// # Errors
    /// If there is no such page, or the fumen is damaged up to there.
    pub fn page(&self, number: usize) -> Result<FumenPage, FumenError> {
        if !(1..=self.pages).contains(&number) {
            return Err(FumenError::NoSuchPage);
        }
        let mut reader = Reader::new(self.field, &self.digits);
        let mut canvas = Canvas::new(self.field);
        let (mut comment, mut quiz, mut current) = (String::new(), None, 1);
        loop {
            let mut record = reader.record()?;
            canvas.paint(&record.runs)?;
            if let Some(new) = record.comment.take() {
                quiz = Quiz::from_comment(&new);
                comment = new;
            }
            if current == number {
                return Ok(FumenPage { board: canvas.board(), piece: record.piece, comment, quiz });
            }
            canvas.turn_page(&record)?;
            if let Some(placed) = record.piece.filter(|_| record.locks) {
                quiz = quiz.and_then(|quiz| quiz.after(placed.piece));
            }
            current += 1;
        }
    }

    pub(crate) fn first_board(&self) -> Result<Board, FumenError> {
        self.page(1).map(|page| page.board)
    }
}

/// One page of a [`Fumen`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FumenPage {
    board: Board,
    piece: Option<Placement>,
    comment: String,
    quiz: Option<Quiz>,
}

impl FumenPage {
    /// The field, with what the pages before have placed and cleared, and without this one's piece.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The piece that the page shows being placed.
    pub const fn piece(&self) -> Option<Placement> {
        self.piece
    }

    /// The last comment up to this page. It is its author's text, and may hold any character.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// What is left of a quiz, before this page's piece.
    pub const fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    /// The page as a level. A quiz is a `puzzle` with its queue and hold. Any other page is `zen`,
    /// with its piece first and then bags.
    ///
    /// # Errors
    /// If the quiz has more pieces than a [`Queue`] holds.
    pub fn to_config(&self) -> Result<Config, QueueError> {
        let on_board = |mode| Config::new(mode).with_board(&self.board);
        Ok(match (&self.quiz, self.piece) {
            (Some(quiz), _) => {
                let puzzle = on_board(Mode::Puzzle).with_queue(Queue::new(quiz.queue())?);
                quiz.hold().into_iter().fold(puzzle, Config::with_hold)
            }
            (None, Some(shown)) => {
                on_board(Mode::Zen).with_queue(Queue::new(&[shown.piece])?).with_then_bags(true)
            }
            (None, None) => on_board(Mode::Zen),
        })
    }
}
