//! What menu items do.

use super::{App, Layer};
use crate::{
    input::{Bindings, Control, Step},
    page::{Command, Screen},
    seed,
    sound::Effect,
    stage::Player,
    table::Gesture,
};

impl App {
    /// `step` is the way that a dial was turned.
    pub(super) fn run(&mut self, command: Command, step: Step) {
        self.sounds.extend(match command {
            Command::Nothing => None,
            Command::Refuse => Some(Effect::Refuse),
            Command::Back | Command::Leave => Some(Effect::Back),
            Command::Turn { .. } | Command::Adjust(_) => Some(Effect::Select),
            _ => Some(Effect::Confirm),
        });
        match command {
            Command::Nothing | Command::Refuse => {}
            Command::Open(screen) => self.open(screen),
            Command::Turn { back, forward } => {
                if let Some(Layer::Page(screen, _)) = self.layers.last_mut() {
                    *screen = if step == Step::Back { back } else { forward };
                }
                self.refresh_page();
            }
            Command::Adjust(setting) => self.change_settings(|all| setting.adjust(all, step)),
            Command::ResetControls => {
                self.change_settings(|all| all.bindings = Bindings::default());
            }
            Command::Start(setup) => self.start_or_tell(&*setup, seed::random(), Player::Person),
            Command::Restart => self.restart(false),
            Command::RestartSameDeal => self.restart(true),
            Command::Continue(save) => self.continue_game(save),
            Command::Watch(replay) => self.watch_file(&replay),
            Command::WatchLast => self.watch_last(),
            Command::Undo => {
                self.layers.pop();
                self.handle_gesture(Gesture::Press(Control::Undo));
            }
            Command::Finish => {
                self.layers.pop();
                self.file_result();
                self.show_result();
            }
            Command::Leave => self.leave(),
            Command::Back => self.back(),
            Command::Quit => self.quitting = true,
        }
    }

    fn back(&mut self) {
        match self.screen() {
            // Leaving takes a second press, so that one Escape too many does no harm.
            Some(Screen::Home) => {
                if let Some(page) = self.page_mut() {
                    page.focus_on(page.items.len() - 1);
                }
            }
            Some(Screen::Ended) => self.leave(),
            _ => {
                self.layers.pop();
                match self.layers.last() {
                    Some(Layer::Game) => self.resume(),
                    _ => self.refresh_page(),
                }
            }
        }
    }
}
