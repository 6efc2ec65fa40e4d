//! Whose a key or a button is in a match, and what it does for them.

use grid_core::matches::Seat;

use super::{
    bindings::Bindings,
    control::{Control, Scope},
    controller::Controller,
    device::Device,
    event::PadId,
    half::Half,
    seating::{SeatDevice, Seating},
    trigger::Trigger,
};

impl Controller {
    /// For a match that several people share.
    pub(crate) fn seat_control(&self, trigger: Trigger, scope: Scope) -> Option<(Seat, Control)> {
        let (device, control) = match trigger {
            Trigger::Key(key) if self.seating.is_keyboard_split() => {
                let half = Half::of(key)?;
                (SeatDevice::Keys(half), half.control(key, scope))
            }
            Trigger::Key(_) => {
                (SeatDevice::Keys(Half::Right), self.bindings.control(trigger, scope))
            }
            Trigger::Button(_) => {
                (SeatDevice::Pad(Some(self.pad)), self.bindings.control(trigger, scope))
            }
        };
        Some((self.seating.owner(device)?, self.as_shown(control?)))
    }

    /// Whether it plays for whoever's turn it is.
    pub(crate) fn is_passed_round(&self, trigger: Trigger) -> bool {
        self.seating.has_borrower()
            && match trigger {
                Trigger::Key(_) => !self.seating.is_keyboard_split(),
                Trigger::Button(_) => self.seating.owner(SeatDevice::Pad(Some(self.pad))).is_none(),
            }
    }

    pub(crate) fn seat_device(&self, seat: Seat) -> Device {
        self.seating.kind_of_device(seat, self.device)
    }

    /// The key or button to name for a seat's control.
    pub(crate) fn seat_trigger(&self, seat: Seat, control: Control) -> Option<Trigger> {
        self.seating.triggers(seat, control, &self.bindings, self.device).first().copied()
    }

    pub(crate) fn seat_holds(&self, seat: Seat, control: Control) -> bool {
        let Some(device) = self.seating.device(seat) else { return false };
        if !self.seating.is_shared() {
            return self.is_held(control);
        }
        let triggers = self.seating.triggers(seat, control, &self.bindings, self.device);
        triggers.into_iter().any(|trigger| self.is_down(trigger, device))
            || (self.seating.first() == Some(seat) && self.touched.contains(&control))
    }

    /// A button counts only on the gamepad that is this `device`.
    pub(crate) fn is_down(&self, trigger: Trigger, device: SeatDevice) -> bool {
        let pad = match (trigger, device) {
            (Trigger::Key(_), _) => Some(PadId::default()),
            (_, SeatDevice::Pad(pad)) => pad,
            _ => None,
        };
        pad.is_some_and(|pad| self.held.contains(&(pad, trigger)))
    }
}

impl Seating {
    /// Someone who is alone, or who borrows, has the device that is `in_use`.
    pub(crate) fn kind_of_device(&self, seat: Seat, in_use: Device) -> Device {
        match self.device(seat).filter(|_| self.is_shared()) {
            Some(SeatDevice::Pointer) if self.has_borrower() => in_use,
            Some(device) => device.kind(),
            None => in_use,
        }
    }

    /// The keys or the buttons that work a seat's control.
    pub(crate) fn triggers(
        &self,
        seat: Seat,
        control: Control,
        usual: &Bindings,
        in_use: Device,
    ) -> Vec<Trigger> {
        let has_half = self.is_keyboard_split() && control != Control::Pause;
        match self.device(seat) {
            Some(SeatDevice::Keys(half)) if has_half => {
                half.keys(control).iter().copied().map(Trigger::Key).collect()
            }
            Some(SeatDevice::Pointer) if has_half => Vec::new(),
            _ => {
                let device = self.kind_of_device(seat, in_use);
                usual.triggers(control).filter(|&trigger| Device::of(trigger) == device).collect()
            }
        }
    }
}
