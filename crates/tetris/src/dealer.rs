//! The order of the pieces.

use grid_core::{Checksum, Named, Rng};

use crate::{Config, Piece, Queue, quick_hash::QuickHash};

pub(crate) const MOST_PREVIEWS: u8 = 5;
const CLASSIC_PREVIEWS: u8 = 1;
const FULL_BAG: u8 = (1 << Piece::COUNT) - 1;

/// A piece is drawn only as it comes into view, so all that is hidden is in the generator.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    rng: Rng,
    /// A bit for each piece that is still in the bag; `None` if pieces are drawn uniformly.
    bag: Option<u8>,
    /// The first `known` are the next pieces: what is left of a set queue, and those drawn.
    pieces: [Piece; Queue::MAX_PIECES],
    known: u8,
    /// How many pieces are drawn ahead. It is 0 if a set queue is all that there is.
    ahead: u8,
    shown: u8,
}

impl Dealer {
    pub fn new(config: &Config, rng: Rng) -> Self {
        let is_modern = config.mode().is_modern();
        let previews = if is_modern { MOST_PREVIEWS } else { CLASSIC_PREVIEWS };
        let queue = config.queue().map_or(&[][..], Queue::pieces);
        let mut dealer = Self {
            rng,
            bag: is_modern.then_some(FULL_BAG),
            pieces: [Piece::I; _],
            known: queue.len() as u8,
            ahead: if queue.is_empty() || config.then_bags() { previews } else { 0 },
            shown: previews.min(config.handling().previews()),
        };
        dealer.pieces[..queue.len()].copy_from_slice(queue);
        dealer.draw_ahead();
        dealer
    }

    /// The next pieces that are settled, whether they show or not.
    pub fn upcoming(&self) -> &[Piece] {
        &self.pieces[..self.known.into()]
    }

    pub fn previews(&self) -> &[Piece] {
        &self.pieces[..self.known.min(self.shown).into()]
    }

    pub const fn is_endless(&self) -> bool {
        self.ahead > 0
    }

    pub fn deal(&mut self) -> Option<Piece> {
        let next = *self.upcoming().first()?;
        self.pieces.copy_within(1.., 0);
        self.known -= 1;
        self.draw_ahead();
        Some(next)
    }

    pub fn reseed(&mut self, rng: Rng) {
        self.rng = rng;
    }

    fn draw_ahead(&mut self) {
        while self.known < self.ahead {
            self.pieces[usize::from(self.known)] = self.draw();
            self.known += 1;
        }
    }

    fn draw(&mut self) -> Piece {
        let mut choices = self.bag.unwrap_or(FULL_BAG);
        for _ in 0..self.rng.below(choices.count_ones()) {
            choices &= choices - 1;
        }
        let index = choices.trailing_zeros();
        self.bag = self.bag.map(|bag| match bag & !(1 << index) {
            0 => FULL_BAG,
            rest => rest,
        });
        Piece::ALL[index as usize]
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.rng(&self.rng).number(self.bag.unwrap_or(0));
        for &piece in self.upcoming() {
            checksum.number(piece as u8);
        }
    }

    pub fn mix_into(&self, hash: QuickHash) -> QuickHash {
        let hash = hash.bytes([self.bag.unwrap_or(0), self.known]);
        self.upcoming()
            .chunks(size_of::<u64>())
            .fold(hash, |hash, pieces| hash.bytes(pieces.iter().map(|&piece| piece as u8)))
    }
}
