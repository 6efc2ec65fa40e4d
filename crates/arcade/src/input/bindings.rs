use grid_core::Named;
use litemap::LiteMap;

use super::{
    control::{Control, Scope},
    trigger::{Button, Key, Trigger},
};

/// What the arcade is shown on, which decides the keys and settings that it can offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Window,
    /// It has no sound, no gamepad and no full screen, and cannot see every key.
    Terminal,
    /// A web page. It cannot be quit, and its size is not its own to choose.
    Page,
}

/// What a new key or button does to those that its control has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rebinding {
    /// A key replaces the keys, and a button the buttons.
    Replace,
    Add,
}

/// Which keys and buttons work each control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    keys: LiteMap<Control, Vec<Key>>,
    buttons: LiteMap<Control, Vec<Button>>,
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

    pub(crate) fn bind(&mut self, control: Control, trigger: Trigger, how: Rebinding) {
        match (how, trigger) {
            (Rebinding::Replace, Trigger::Key(key)) => self.set_keys(control, vec![key]),
            (Rebinding::Replace, Trigger::Button(button)) => {
                self.set_buttons(control, vec![button])
            }
            _ if self.triggers(control).any(|own| own == trigger) => {}
            (_, Trigger::Key(key)) => self.keys.entry(control).or_default().push(key),
            (_, Trigger::Button(button)) => self.buttons.entry(control).or_default().push(button),
        }
    }

    pub(crate) fn unbind(&mut self, control: Control, trigger: Trigger) {
        self.keys.entry(control).or_default().retain(|&key| Trigger::Key(key) != trigger);
        self.buttons.entry(control).or_default().retain(|&own| Trigger::Button(own) != trigger);
    }

    /// These bindings as they work on a surface. A control with no key that a terminal can see gets
    /// its usual key there, or a free letter if another control has taken that.
    pub(crate) fn on(mut self, surface: Surface) -> Self {
        // Settings from before these controls may have another use for their keys or buttons.
        for late in [Control::PieceHint, Control::Redo] {
            for usual in Self::default().triggers(late) {
                if late.rivals().flat_map(|other| self.triggers(other)).any(|bound| bound == usual)
                {
                    self.unbind(late, usual);
                }
            }
        }
        for &control in Control::ALL.iter().filter(|_| surface == Surface::Terminal) {
            let keys = self.keys(control);
            if keys.is_empty() || keys.iter().any(|key| key.reaches_terminals()) {
                continue;
            }
            let is_free = |key: &&Key| self.control(Trigger::Key(**key), control.scope()).is_none();
            let spare = control.spec().keys.iter().chain(Key::ALL).find(is_free);
            self.set_keys(control, spare.into_iter().chain(keys).copied().collect());
        }
        self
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
        control.rivals().find_map(|other| {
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
        bindings.bind(Control::Hold, h, Rebinding::Replace);
        bindings = bindings.on(Surface::Window);
        assert_eq!(bindings.keys(Control::PieceHint), [], "a hint's usual key gives way");
        assert_eq!(bindings.conflict(Control::Hold), None);
        assert_eq!(bindings.control(h, Scope::Piece), Some(Control::Hold));
        assert_eq!(bindings.control(h, Scope::Board), Some(Control::Hint));
        assert_eq!(bindings.control(Trigger::Key(Key::C), Scope::Piece), None);

        bindings.bind(Control::Undo, h, Rebinding::Add);
        assert_eq!(bindings.conflict(Control::Hold), Some((h, Control::Undo)));
    }

    #[test]
    fn a_terminal_gets_a_spare_for_keys_that_it_cannot_see() {
        let mut bindings = Bindings::default();
        bindings.set_keys(Control::Hold, vec![Key::LeftShift]);
        assert_eq!(bindings.clone().on(Surface::Window), bindings);
        let hold = |bindings: &Bindings| {
            bindings.clone().on(Surface::Terminal).keys(Control::Hold).to_vec()
        };
        assert_eq!(hold(&bindings), [Key::C, Key::LeftShift]);

        bindings.set_keys(Control::TurnLeft, vec![Key::C]);
        assert_eq!(hold(&bindings), [Key::B, Key::LeftShift]);
        bindings.set_keys(Control::Hold, vec![Key::Numpad0, Key::V]);
        assert_eq!(hold(&bindings), [Key::Numpad0, Key::V]);
    }

    #[test]
    fn escape_pauses_whatever_is_bound() {
        let mut bindings = Bindings::default();
        bindings.bind(Control::Pause, Trigger::Key(Key::Q), Rebinding::Replace);
        let escape = bindings.control(Trigger::Key(Key::Escape), Scope::Piece);
        assert_eq!(escape, Some(Control::Pause));
    }
}
