//! Where tiles are seen while they are dealt, and while they slide.

use std::{mem, time::Duration};

use grid_core::Pos;
use litemap::LiteMap;
use onet_path::{Board, Kind, Pair, Slide};

use crate::game_kit::{Ageing, Spot, Timed, ease_out, ms};

/// The first part of a slide is a wait, so that the pair is seen to go before others take its place.
const SLIDE: Duration = ms(320);
const SLIDE_WAIT: f32 = 0.4;
const DEAL: Duration = ms(550);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OnetTile {
    /// Where the rules have it.
    pub cell: Pos,
    /// Where to draw it.
    pub spot: Spot,
    pub kind: Kind,
    /// How far it has appeared in a deal, from 0 to 1. The deal sweeps from the top left corner.
    pub dealt: f32,
}

#[derive(Debug, Default)]
pub(super) struct TileMotion {
    /// New or reshuffled tiles are appearing.
    dealing: Option<Timed<()>>,
    /// Where each sliding tile set out from, by the cell that the rules have it in.
    slides: LiteMap<Pos, Timed<Spot>>,
}

impl TileMotion {
    pub fn tiles(&self, board: &Board) -> impl Iterator<Item = OnetTile> {
        let size = board.size();
        board.tiles().map(move |(cell, kind)| {
            let delay = f32::from(cell.x + cell.y) / f32::from(size.width + size.height);
            let dealt = self.dealing.map_or(1.0, |deal| ease_out(deal.progress() * 2.0 - delay));
            OnetTile { cell, spot: self.spot(cell), kind, dealt }
        })
    }

    pub fn deal(&mut self) {
        self.slides.clear();
        self.dealing = Some(Timed::new((), DEAL));
    }

    pub fn remove(&mut self, (a, b): Pair) {
        self.slides.retain(|&cell, _| cell != a && cell != b);
    }

    pub fn slide(&mut self, slide: Slide) {
        let from = self.spot(slide.from);
        self.slides.remove(&slide.from);
        self.slides.insert(slide.to, Timed::new(from, SLIDE));
    }

    pub fn animate(&mut self, elapsed: Duration) {
        let mut slides = mem::take(&mut self.slides).into_tuple_vec();
        slides.retain_mut(|(_, slide)| slide.advance(elapsed));
        self.slides = LiteMap::from_sorted_store_unchecked(slides);
        self.dealing.age(elapsed);
    }

    fn spot(&self, cell: Pos) -> Spot {
        self.slides.get(&cell).map_or(cell.into(), |slide| {
            slide.what.towards(cell, ease_out((slide.progress() - SLIDE_WAIT) / (1.0 - SLIDE_WAIT)))
        })
    }
}
