//! What keys and a gamepad do in the editor. They are fixed, as those of the menus are.

use grid_core::{Direction, Pos};

use super::{close_up::CloseUp, focus, handling::Wish, state::Editor};
use crate::{
    input::{Button, Device, Input, Key, Step, Tab, Target, TargetMap, Tool, Trigger},
    sound::Effect,
    text::{Language, Phrase},
};

#[derive(Clone, Copy, PartialEq)]
enum Shortcut {
    /// Paints the cell, or presses the button, that has the focus.
    Use,
    Erase,
    Brush(Step),
    NextTab,
    Tool(Tool),
    Leave,
}

/// Each with its key and its button, and its name in the legend.
const SHORTCUTS: [(Shortcut, Key, Button, Option<Phrase>); 10] = [
    (Shortcut::Use, Key::Space, Button::South, Some(Phrase::EditorPaint)),
    (Shortcut::Erase, Key::X, Button::West, Some(Phrase::EditorErase)),
    (Shortcut::Brush(Step::Back), Key::Q, Button::LeftBumper, None),
    (Shortcut::Brush(Step::Forward), Key::E, Button::RightBumper, Some(Phrase::EditorBrush)),
    (Shortcut::Tool(Tool::Undo), Key::Z, Button::LeftTrigger, Some(Phrase::Undo)),
    (Shortcut::Tool(Tool::Redo), Key::Y, Button::RightTrigger, Some(Phrase::EditorRedo)),
    (Shortcut::Tool(Tool::Symmetry), Key::M, Button::Select, None),
    (Shortcut::NextTab, Key::T, Button::North, Some(Phrase::EditorNextTab)),
    (Shortcut::Tool(Tool::Play), Key::P, Button::Start, Some(Phrase::Play)),
    (Shortcut::Leave, Key::Escape, Button::East, None),
];

impl Shortcut {
    fn of(trigger: Trigger) -> Option<Self> {
        let has = |key, button| [Trigger::Key(key), Trigger::Button(button)].contains(&trigger);
        match trigger {
            Trigger::Key(Key::Enter) => Some(Self::Use),
            Trigger::Key(Key::Delete | Key::Backspace) => Some(Self::Erase),
            _ => SHORTCUTS.iter().find(|it| has(it.1, it.2)).map(|it| it.0),
        }
    }
}

impl Editor {
    /// The keys or the buttons of a device, each with what it does.
    pub fn legend(device: Device, language: Language) -> Vec<(String, &'static str)> {
        let (mut legend, mut keys) = (Vec::new(), Vec::new());
        for (shortcut, key, button, name) in SHORTCUTS {
            let trigger = match device {
                Device::Keyboard => Trigger::Key(key),
                Device::Gamepad => Trigger::Button(button),
                Device::Touch => break,
            };
            if name.is_some() || matches!(shortcut, Shortcut::Brush(_)) {
                keys.push(trigger.caption(language));
            }
            if let Some(name) = name {
                legend.push((std::mem::take(&mut keys).join(" "), language.say(name)));
            }
        }
        legend
    }

    /// Shows it the last frame, so that the arrow keys go the way that it looks.
    pub(crate) fn see(&mut self, targets: &TargetMap) {
        self.shown.clone_from(targets);
    }

    pub(crate) fn handle(&mut self, input: Input, sounds: &mut Vec<Effect>) -> Option<Wish> {
        let wish = match input {
            Input::Press(trigger) => {
                self.held.retain(|&held| held != trigger);
                self.held.push(trigger);
                self.press_key(trigger, false, sounds)
            }
            Input::Repeat(trigger) => self.press_key(trigger, true, sounds),
            Input::Release(trigger) => {
                self.held.retain(|&held| held != trigger);
                None
            }
            _ => self.point(input, sounds),
        };
        // It will not hear when these keys come up.
        if wish.is_some() || input == Input::Interrupt {
            (self.held, self.stroke) = (Vec::new(), None);
        }
        wish
    }

    fn press_key(
        &mut self,
        trigger: Trigger,
        is_repeat: bool,
        sounds: &mut Vec<Effect>,
    ) -> Option<Wish> {
        let is_shifted = [Key::LeftShift, Key::RightShift]
            .iter()
            .any(|&it| self.held.contains(&Trigger::Key(it)));
        if trigger == Trigger::Key(Key::Tab) {
            let step = if is_shifted { Step::Back } else { Step::Forward };
            let next = focus::in_order(self.focused(), step, &self.shown, self.cursor);
            self.focus_on(next, sounds);
            return None;
        }
        if let Some(way) = trigger.menu_direction() {
            self.go(way, is_repeat, sounds);
            return None;
        }
        let target = match Shortcut::of(trigger)? {
            Shortcut::Use if self.focus.is_some() => self.focused(),
            Shortcut::Use | Shortcut::Erase if is_repeat => return None,
            shortcut @ (Shortcut::Use | Shortcut::Erase) => {
                let brush = (shortcut == Shortcut::Use).then_some(self.brush);
                self.move_cursor(self.cursor);
                sounds.extend(self.begin_stroke(brush, self.cursor).then_some(Effect::Shift));
                return None;
            }
            Shortcut::Brush(step) => Target::Tool(self.brush_beside(step)),
            Shortcut::NextTab => Target::Tool(Tool::Tab(Step::Forward.cycle(&Tab::ALL, self.tab))),
            Shortcut::Tool(Tool::Undo) if is_shifted => Target::Tool(Tool::Redo),
            Shortcut::Tool(tool) => Target::Tool(tool),
            Shortcut::Leave => Target::Back,
        };
        let repeats = matches!(target, Target::Tool(Tool::Undo | Tool::Redo | Tool::Field(..)));
        if is_repeat && !repeats {
            return None;
        }
        match target {
            // Whoever takes a brush wants to paint with it.
            Target::Tool(Tool::Brush(_) | Tool::Tab(Tab::Paint)) => self.focus = None,
            Target::Tool(Tool::Tab(_)) => (self.focus, self.shows_focus) = (Some(target), true),
            _ => {}
        }
        self.press(target, sounds)
    }

    /// A held arrow stops at the edge of the board, and a held brush paints on the way.
    fn go(&mut self, way: Direction, is_repeat: bool, sounds: &mut Vec<Effect>) {
        let is_brush =
            |&it: &Trigger| matches!(Shortcut::of(it), Some(Shortcut::Use | Shortcut::Erase));
        let is_painting = self.stroke.is_some() && self.held.iter().any(is_brush);
        let (next, size) = (self.cursor.step(way), self.size());
        match self.focus {
            None if size.contains(next) && is_painting => {
                self.move_cursor(next);
                sounds.push(if self.continue_stroke(next) { Effect::Shift } else { Effect::Focus });
            }
            None if size.contains(next) => self.focus_on(Some(Target::Cell(next)), sounds),
            None if is_repeat || is_painting => {}
            // Its button has gone, with the page that it was on.
            Some(target) if self.shown.point_of(target).is_none() => {
                self.focus_on(Some(Target::Cell(self.cursor)), sounds);
            }
            _ => self.focus_on(focus::neighbour(self.focused(), way, &self.shown, size), sounds),
        }
    }

    /// A close-up follows it.
    fn move_cursor(&mut self, cell: Pos) {
        (self.focus, self.shows_focus, self.cursor) = (None, true, cell);
        if self.close_up.is_some_and(|shown| !shown.contains(cell)) {
            self.close_up = CloseUp::all(self.size()).into_iter().find(|part| part.contains(cell));
        }
    }

    fn focus_on(&mut self, target: Option<Target>, sounds: &mut Vec<Effect>) {
        match target {
            Some(Target::Cell(cell)) => self.move_cursor(cell),
            Some(_) => self.focus = target,
            None => {}
        }
        sounds.extend(target.map(|_| Effect::Focus));
        (self.shows_focus, self.stroke) = (true, None);
    }
}
