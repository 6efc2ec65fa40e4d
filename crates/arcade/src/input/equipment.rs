//! What there is to play with.

use std::collections::BTreeSet;

use super::{event::PadId, half::Half, pointers::PointerId, seating::SeatDevice, trigger::Trigger};

#[derive(Debug)]
pub(crate) struct Equipment {
    /// Those that are connected.
    pub pads: BTreeSet<PadId>,
    /// What the menus are being worked with.
    pub in_hand: SeatDevice,
    /// As the last frame had it.
    pub boards_abreast: Option<usize>,
}

impl Default for Equipment {
    fn default() -> Self {
        Self { pads: BTreeSet::new(), in_hand: SeatDevice::Keys(Half::Right), boards_abreast: None }
    }
}

impl Equipment {
    /// Only the keys that move through a menu say which side of the keyboard is somebody's own.
    pub(crate) fn note_press(&mut self, trigger: Trigger, pad: PadId, is_in_menu: bool) {
        let Trigger::Key(key) = trigger else {
            self.in_hand = SeatDevice::Pad(Some(pad));
            return;
        };
        let half = Half::of(key).filter(|_| is_in_menu && trigger.menu_direction().is_some());
        if half.is_some() || !matches!(self.in_hand, SeatDevice::Keys(_)) {
            self.in_hand = SeatDevice::Keys(half.unwrap_or(Half::Right));
        }
    }

    pub(crate) fn lose_pad(&mut self, pad: PadId) {
        self.pads.remove(&pad);
        if self.in_hand == SeatDevice::Pad(Some(pad)) {
            self.in_hand = SeatDevice::Keys(Half::Right);
        }
    }

    /// The mouse lies beside the arrow keys.
    pub(crate) fn note_pointer(&mut self, pointer: PointerId) {
        self.in_hand = match pointer {
            PointerId::Mouse => SeatDevice::Keys(Half::Right),
            PointerId::Finger(_) => SeatDevice::Pointer,
        };
    }
}
