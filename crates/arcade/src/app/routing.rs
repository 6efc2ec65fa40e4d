//! Sends each input to whatever is on top: a page, the game or the replay viewer.

use std::time::Duration;

use grid_core::Direction;

use super::{App, Layer};
use crate::{
    input::{Control, Input, Key, Scope, Step, Target, Trigger},
    page::{Command, Look, Screen},
    sound::{Effect, Volume},
    stage::Transport,
    table::Gesture,
};

impl App {
    /// Takes one thing that the player did.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Press(trigger) if self.is_mashed(trigger) => return,
            Input::Press(trigger) => {
                self.on_gamepad = matches!(trigger, Trigger::Button(_));
                self.held.insert(trigger);
                self.away = false;
            }
            Input::Release(trigger) => drop(self.held.remove(&trigger)),
            Input::Interrupt => {
                self.held.clear();
                self.away = true;
            }
            Input::Return => self.away = false,
            _ => {}
        }
        match self.layers.last() {
            Some(Layer::Game) => self.game_input(input),
            Some(Layer::Replay(_)) => self.viewer_input(input),
            Some(&Layer::Page(Screen::Capture(control), _)) => self.capture_input(control, input),
            _ => self.page_input(input),
        }
    }

    /// A player who is still hammering the drop key when the end screen opens has not chosen from it.
    fn is_mashed(&mut self, trigger: Trigger) -> bool {
        const PAUSE: Duration = Duration::from_millis(500);
        let on_end_screen = matches!(self.screen(), Some(Screen::Ended));
        let in_blocks =
            self.control(trigger).is_some_and(|control| control.scope() == Scope::Blocks);
        let counts = trigger.confirms() && in_blocks && (on_end_screen || self.screen().is_none());
        counts && !std::mem::replace(&mut self.mashing, PAUSE).is_zero() && on_end_screen
    }

    pub(super) fn is_held(&self, control: Control) -> bool {
        self.settings.bindings.triggers(control).any(|trigger| self.held.contains(&trigger))
    }

    /// What a key or button does in the present game.
    fn control(&self, trigger: Trigger) -> Option<Control> {
        let game = self.current.as_ref()?.game.setup().game();
        self.settings.bindings.control(trigger, game.scope())
    }

    fn game_input(&mut self, input: Input) {
        let gesture = match input {
            Input::Press(trigger) => return self.control(trigger).map_or((), |c| self.press(c)),
            Input::Repeat(trigger) => self.control(trigger).map(Gesture::Repeat),
            // Of two keys for one control, it is the last that lets go.
            Input::Release(trigger) => {
                self.control(trigger).filter(|&c| !self.is_held(c)).map(Gesture::Release)
            }
            Input::Click(Target::Control(control)) => {
                self.press(control);
                Some(Gesture::Release(control))
            }
            Input::Click(Target::Cell(pos)) => Some(Gesture::Click(pos)),
            Input::Drag(Target::Cell(pos)) => Some(Gesture::Drag(pos)),
            Input::Hover(Some(Target::Cell(pos))) => Some(Gesture::Hover(Some(pos))),
            Input::Hover(_) => Some(Gesture::Hover(None)),
            Input::RightClick => Some(Gesture::Deselect),
            Input::Interrupt | Input::Click(Target::Back) => return self.pause(Screen::Paused),
            _ => None,
        };
        if let Some(gesture) = gesture {
            self.handle_gesture(gesture);
        }
    }

    fn press(&mut self, control: Control) {
        let Some(game) = self.current.as_ref().map(|current| &current.game) else { return };
        match control {
            Control::Pause => self.pause(Screen::Paused),
            Control::Restart if game.is_over() || game.setup().mode().restarts_at_once => {
                self.restart(false);
            }
            Control::Restart => self.pause(Screen::ConfirmRestart),
            _ => self.handle_gesture(Gesture::Press(control)),
        }
    }

    fn viewer_input(&mut self, input: Input) {
        let Some(Layer::Replay(viewer)) = self.layers.last_mut() else { return };
        let transport = match input {
            Input::Press(trigger) if trigger.goes_back() => {
                return self.run(Command::Back, Step::Back);
            }
            Input::Click(Target::Back) | Input::RightClick => {
                return self.run(Command::Back, Step::Back);
            }
            Input::Click(Target::Timeline(point)) | Input::Drag(Target::Timeline(point)) => {
                return viewer.seek(point);
            }
            Input::Press(Trigger::Key(Key::Home)) => return viewer.seek(0.0),
            Input::Press(Trigger::Key(Key::End)) => return viewer.seek(1.0),
            Input::Press(trigger) => Transport::of(trigger),
            Input::Repeat(trigger) => Transport::of(trigger).filter(|transport| {
                matches!(transport, Transport::Rewind | Transport::Skip | Transport::SingleStep)
            }),
            Input::Click(Target::Transport(transport)) => Some(transport),
            Input::Interrupt => viewer.timeline().running.then_some(Transport::PlayPause),
            _ => None,
        };
        if let Some(transport) = transport {
            viewer.operate(transport, &mut self.sounds);
            if transport == Transport::TakeOver {
                self.take_over();
            }
        }
    }

    fn capture_input(&mut self, control: Control, input: Input) {
        match input {
            Input::Press(trigger) if trigger != Trigger::Key(Key::Escape) => {
                self.layers.pop();
                self.sounds.push(Effect::Confirm);
                self.change_settings(|settings| settings.bindings.bind(control, trigger));
            }
            _ => self.page_input(input),
        }
    }

    fn page_input(&mut self, input: Input) {
        match input {
            Input::Press(trigger) => self.page_press(trigger),
            Input::Repeat(trigger) => trigger.menu_direction().map_or((), |way| self.navigate(way)),
            Input::Scroll(step) => self.scroll(step),
            Input::Hover(Some(
                Target::Item(index) | Target::Arrow(index, _) | Target::Slider(index, _),
            )) => self.focus(index),
            Input::Click(Target::ScrollBar(index)) | Input::Drag(Target::ScrollBar(index)) => {
                self.focus(index)
            }
            Input::Click(Target::Slider(index, point))
            | Input::Drag(Target::Slider(index, point)) => {
                self.slide(index, point);
            }
            Input::Click(Target::Item(index)) => self.choose(index, Step::Forward),
            Input::Click(Target::Arrow(index, step)) => self.choose(index, step),
            Input::Click(Target::Back) | Input::RightClick => self.run(Command::Back, Step::Back),
            _ => {}
        }
    }

    fn page_press(&mut self, trigger: Trigger) {
        let shortcut = match (self.screen(), self.control(trigger)) {
            (Some(Screen::Paused), Some(Control::Pause)) => Some(Command::Back),
            (Some(Screen::Ended), Some(Control::Restart)) => Some(Command::Restart),
            _ => None,
        };
        if trigger.confirms() {
            self.choose(self.page().map_or(0, |page| page.focus), Step::Forward);
        } else if trigger.goes_back() {
            self.run(Command::Back, Step::Back);
        } else if let Some(direction) = trigger.menu_direction() {
            self.navigate(direction);
        } else if let Some(command) = shortcut {
            self.run(command, Step::Forward);
        }
    }

    fn navigate(&mut self, direction: Direction) {
        let Some(page) = self.page() else { return };
        match (direction, page.focused().is_some_and(|item| item.look.is_dial())) {
            (Direction::Left, true) => self.choose(page.focus, Step::Back),
            (Direction::Right, true) => self.choose(page.focus, Step::Forward),
            _ => self.focus(page.neighbour(direction)),
        }
    }

    /// Unlike the arrow keys, the wheel stops at the ends.
    fn scroll(&mut self, step: Step) {
        let Some(page) = self.page() else { return };
        let next = page.neighbour(if step == Step::Back { Direction::Up } else { Direction::Down });
        if (next > page.focus) == (step == Step::Forward) {
            self.focus(next);
        }
    }

    /// Turns a slider to the notch that is nearest to `point`.
    fn slide(&mut self, index: usize, point: f32) {
        let Some(Look::Slider(share)) =
            self.page().and_then(|page| Some(page.items.get(index)?.look))
        else {
            return;
        };
        let notches = ((point - share) * f32::from(Volume::MAX / Volume::NOTCH)).round();
        for _ in 0..notches.abs() as u8 {
            self.choose(index, if notches < 0.0 { Step::Back } else { Step::Forward });
        }
    }

    fn focus(&mut self, index: usize) {
        if self.page_mut().is_some_and(|page| page.focus_on(index)) {
            self.sounds.push(Effect::Focus);
        }
    }

    fn choose(&mut self, index: usize, step: Step) {
        let Some(page) = self.page_mut() else { return };
        page.focus_on(index);
        if let Some(command) = page.items.get(index).map(|item| item.command.clone()) {
            self.run(command, step);
        }
    }
}
