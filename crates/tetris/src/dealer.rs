//! The order of the pieces.

use grid_core::{Checksum, Named, Rng};

use crate::{Mode, Piece};

const MODERN_PREVIEWS: usize = 5;
const CLASSIC_PREVIEWS: usize = 1;
const FULL_BAG: u8 = (1 << Piece::COUNT) - 1;

/// A piece is drawn only as it comes into view, so all that is hidden is in the generator.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    rng: Rng,
    /// A bit for each piece that is still in the bag; `None` if pieces are drawn uniformly.
    bag: Option<u8>,
    previews: [Piece; MODERN_PREVIEWS],
    shown: usize,
}

impl Dealer {
    pub fn new(mode: Mode, rng: Rng) -> Self {
        let (bag, shown) = if mode.is_modern() {
            (Some(FULL_BAG), MODERN_PREVIEWS)
        } else {
            (None, CLASSIC_PREVIEWS)
        };
        let mut dealer = Self { rng, bag, previews: [Piece::I; MODERN_PREVIEWS], shown };
        for slot in 0..shown {
            dealer.previews[slot] = dealer.draw();
        }
        dealer
    }

    pub fn previews(&self) -> &[Piece] {
        &self.previews[..self.shown]
    }

    pub fn deal(&mut self) -> Piece {
        let next = self.previews[0];
        self.previews.copy_within(1.., 0);
        self.previews[self.shown - 1] = self.draw();
        next
    }

    pub fn reseed(&mut self, rng: Rng) {
        self.rng = rng;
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
        for &piece in self.previews() {
            checksum.number(piece as u8);
        }
    }
}
