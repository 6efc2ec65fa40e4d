//! What is being held down, and on which device.

use std::collections::BTreeSet;

use super::{
    bindings::Bindings,
    control::{Control, Scope},
    device::Device,
    event::{Input, PadId},
    seating::Seating,
    trigger::Trigger,
};

#[derive(Debug, Default)]
pub(crate) struct Controller {
    pub bindings: Bindings,
    pub seating: Seating,
    /// The gamepad that the button being handled is on.
    pub pad: PadId,
    /// Each with its gamepad. Keys are listed with the first.
    pub(super) held: BTreeSet<(PadId, Trigger)>,
    /// Controls whose buttons on the screen are down, once for each pointer.
    pub(super) touched: Vec<Control>,
    pub device: Device,
    /// Whether the board was last drawn with its rows as columns.
    pub is_board_turned: bool,
}

impl Controller {
    pub(crate) fn note(&mut self, input: Input) {
        match input {
            Input::Press(trigger) => {
                self.device = Device::of(trigger);
                self.held.insert((self.pad, trigger));
            }
            Input::Release(trigger) => drop(self.held.remove(&(self.pad, trigger))),
            Input::Hold(control) => self.touched.push(control),
            Input::LetGo(control) => {
                if let Some(index) = self.touched.iter().position(|&own| own == control) {
                    self.touched.remove(index);
                }
            }
            Input::Interrupt => {
                self.held.clear();
                self.touched.clear();
            }
            _ => {}
        }
    }

    pub(crate) fn is_held(&self, control: Control) -> bool {
        self.touched.contains(&control)
            || self
                .held
                .iter()
                .any(|&(_, held)| self.bindings.triggers(control).any(|it| it == held))
    }

    /// For a gamepad that has been unplugged.
    pub(crate) fn let_go_of(&mut self, pad: PadId) {
        self.held.retain(|&(own, trigger)| own != pad || matches!(trigger, Trigger::Key(_)));
    }

    pub(crate) fn control(&self, trigger: Trigger, scope: Scope) -> Option<Control> {
        self.bindings.control(trigger, scope).map(|control| self.as_shown(control))
    }

    /// The arrows go the way that the board looks.
    pub(super) fn as_shown(&self, control: Control) -> Control {
        if self.is_board_turned { control.turned() } else { control }
    }

    /// The key or button to name for a control, on the device in use.
    pub(crate) fn trigger_to_show(&self, control: Control) -> Option<Trigger> {
        let mut triggers = self.bindings.triggers(control);
        triggers.find(|trigger| Device::of(*trigger) == self.device)
    }
}
