use std::collections::BTreeMap;

use grid_core::Named;

use super::{Button, Control, Key, Scope, Trigger};

/// Which keys and buttons work each control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    keys: BTreeMap<Control, Vec<Key>>,
    buttons: BTreeMap<Control, Vec<Button>>,
}

impl Default for Bindings {
    fn default() -> Self {
        let controls = || Control::ALL.iter().map(|&control| (control, control.spec()));
        Self {
            keys: controls().map(|(control, spec)| (control, spec.keys.to_vec())).collect(),
            buttons: controls().map(|(control, spec)| (control, spec.buttons.to_vec())).collect(),
        }
    }
}

impl Bindings {
    pub fn keys(&self, control: Control) -> &[Key] {
        &self.keys[&control]
    }

    pub(crate) fn buttons(&self, control: Control) -> &[Button] {
        &self.buttons[&control]
    }

    pub(crate) fn set_keys(&mut self, control: Control, keys: Vec<Key>) {
        self.keys.insert(control, keys);
    }

    pub(crate) fn set_buttons(&mut self, control: Control, buttons: Vec<Button>) {
        self.buttons.insert(control, buttons);
    }

    /// Makes this the control's only key, or its only button.
    pub(crate) fn bind(&mut self, control: Control, trigger: Trigger) {
        match trigger {
            Trigger::Key(key) => self.set_keys(control, vec![key]),
            Trigger::Button(button) => self.set_buttons(control, vec![button]),
        }
    }

    /// The control's keys, then its buttons.
    pub(crate) fn triggers(&self, control: Control) -> impl Iterator<Item = Trigger> {
        let keys = self.keys(control).iter().copied().map(Trigger::Key);
        keys.chain(self.buttons(control).iter().copied().map(Trigger::Button))
    }

    /// What a key or button does in a game. Escape always pauses.
    pub(crate) fn control(&self, trigger: Trigger, scope: Scope) -> Option<Control> {
        if trigger == Trigger::Key(Key::Escape) {
            return Some(Control::Pause);
        }
        Control::ALL.iter().copied().find(|&control| {
            control.scope().meets(scope) && self.triggers(control).any(|bound| bound == trigger)
        })
    }

    /// Another control that shares a key or button with this one in some game.
    pub(crate) fn conflict(&self, control: Control) -> Option<(Trigger, Control)> {
        let rivals = Control::ALL.iter().filter(|&&other| other != control);
        rivals.filter(|other| other.scope().meets(control.scope())).find_map(|&other| {
            let shared = self.triggers(other).find(|&t| self.triggers(control).any(|own| own == t));
            Some((shared?, other))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_do_not_conflict() {
        let bindings = Bindings::default();
        assert!(Control::ALL.iter().all(|&control| bindings.conflict(control).is_none()));
    }

    #[test]
    fn a_key_conflicts_only_where_both_controls_work() {
        let (mut bindings, h) = (Bindings::default(), Trigger::Key(Key::H));
        bindings.bind(Control::Hold, h);
        assert_eq!(bindings.conflict(Control::Hold), None);
        assert_eq!(bindings.control(h, Scope::Blocks), Some(Control::Hold));
        assert_eq!(bindings.control(h, Scope::Board), Some(Control::Hint));
        assert_eq!(bindings.control(Trigger::Key(Key::C), Scope::Blocks), None);

        bindings.bind(Control::Undo, h);
        assert_eq!(bindings.conflict(Control::Hold), Some((h, Control::Undo)));
    }

    #[test]
    fn escape_pauses_whatever_is_bound() {
        let mut bindings = Bindings::default();
        bindings.bind(Control::Pause, Trigger::Key(Key::Q));
        let escape = bindings.control(Trigger::Key(Key::Escape), Scope::Blocks);
        assert_eq!(escape, Some(Control::Pause));
    }
}
