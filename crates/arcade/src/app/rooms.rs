//! The room that the player is in, and the codes of new ones.

use arcade_net::RoomCode;
use grid_core::Rng;

use crate::online::{RoomView, Visit};

#[derive(Debug)]
pub(super) struct Rooms {
    pub visit: Option<Visit>,
    /// How many layers are open when the visit's lobby is on top.
    pub lobby_depth: usize,
    codes: Rng,
}

impl Rooms {
    pub(super) fn new(entropy: u64) -> Self {
        // Seeds are shown to anyone, so codes do not come from their generator.
        Self { visit: None, lobby_depth: 0, codes: Rng::new(entropy.reverse_bits()) }
    }

    pub(super) fn view(&self) -> Option<&RoomView> {
        self.visit.as_ref().map(|visit| &visit.view)
    }

    pub(super) fn new_code(&mut self) -> RoomCode {
        RoomCode::from_random(self.codes.next_u64())
    }
}
