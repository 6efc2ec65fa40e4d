//! Carries actions out. The `_flow` modules, `opening` and `replies` hold the longer steps.

use std::collections::VecDeque;

use super::{
    daily_pictures::DailyPictures,
    examples::Examples,
    exhibits::Exhibits,
    last_boards::LastBoards,
    layers::{Layer, Layers},
    own_levels::OwnLevels,
    preferences::Preferences,
    previews::Previews,
    rooms::Rooms,
    routing::AppAction,
    seeds::Seeds,
    storage::Storage,
    toasts::Toasts,
};
use crate::{
    day::Day,
    game_kit::Gesture,
    input::{Bindings, Control, Equipment, Seating, Step},
    menu::Command,
    request::Request,
    settings::Settings,
    socket::Socket,
    sound::Effect,
    store::Notice,
    text::Phrase,
};

#[derive(Debug)]
pub(super) struct Navigator {
    pub layers: Layers,
    pub storage: Storage,
    pub preferences: Preferences,
    pub previews: Previews,
    pub daily_pictures: DailyPictures,
    pub examples: Examples,
    pub exhibits: Exhibits,
    pub last_boards: LastBoards,
    pub toasts: Toasts,
    pub seeds: Seeds,
    pub sounds: Vec<Effect>,
    pub my_levels: OwnLevels,
    pub equipment: Equipment,
    /// Of the game that was opened last. The app's controller follows it.
    pub seating: Seating,
    pub requests: VecDeque<Request>,
    pub socket: Socket,
    pub rooms: Rooms,
    /// The day that the open page was made on.
    pub today: Day,
    pub is_quitting: bool,
    /// Whether the settings have changed since the app last took its bindings from them.
    pub has_new_settings: bool,
}

impl Navigator {
    pub(super) fn act(&mut self, action: AppAction) {
        match action {
            _ if matches!(self.layers.top(), Some(Layer::Tryout(_))) => self.act_in_tryout(action),
            AppAction::Run(command) => self.run(command, Step::Forward),
            AppAction::Focus(item) => {
                let has_moved = self.layers.page_mut().is_some_and(|page| page.focus_on(item));
                self.sounds.extend(has_moved.then_some(Effect::Focus));
                self.read_last_boards();
            }
            AppAction::Choose { item, step, times } => {
                (0..times).for_each(|_| self.choose(item, step))
            }
            AppAction::Bind(control, trigger, how) => {
                self.layers.pop();
                self.sounds.push(Effect::Confirm);
                self.change_settings(|settings| settings.bindings.bind(control, trigger, how));
            }
            AppAction::Play(gesture) => {
                if let Some(current) = self.layers.game_mut() {
                    current.handle(gesture, &mut self.storage, &mut self.sounds);
                }
            }
            AppAction::PlaySeat(seat, gesture) => {
                if let Some(current) = self.layers.game_mut() {
                    current.handle_seat(seat, gesture, &mut self.storage, &mut self.sounds);
                }
            }
            AppAction::Type(character) => self.change_entry(|text| text.push(character)),
            AppAction::Erase => self.change_entry(|text| _ = text.pop()),
            AppAction::Edit(input) => self.operate_editor(input),
            AppAction::LetGoOfKeys => self.suspend(),
            AppAction::Pause(dialog) => self.pause(dialog),
            AppAction::Operate(button) => self.operate_viewer(button),
            AppAction::Seek(point) => {
                self.layers.viewer_mut().map_or((), |viewer| viewer.seek(point))
            }
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        if self.preferences.change(&mut self.storage, change) {
            self.has_new_settings = true;
            self.rebuild_page();
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        if matches!(request, Request::Copy(_)) {
            self.tell(self.preferences.language().say(Phrase::Copied).into());
        }
        self.requests.push_back(request);
    }

    pub(super) fn tell(&mut self, words: String) {
        self.toasts.add(Notice::Answer(words));
    }

    fn choose(&mut self, item: usize, step: Step) {
        let Some(page) = self.layers.page_mut() else { return };
        page.focus_on(item);
        if let Some(command) = page.items.get(item).map(|item| item.command.clone()) {
            self.run(command, step);
        }
    }

    /// `step` is the way that a chooser is to go.
    fn run(&mut self, command: Command, step: Step) {
        self.sounds.extend(command.sound());
        match command {
            Command::Nothing | Command::Refuse => {}
            Command::Open(id) => self.open(id),
            Command::Switch { back, forward } => {
                self.replace_page(if step == Step::Back { back } else { forward })
            }
            Command::Adjust(setting) => self.change_settings(|all| setting.step(all, step)),
            Command::ResetControls => {
                self.change_settings(|all| all.bindings = Bindings::default())
            }
            Command::Unbind(control, trigger) => {
                self.change_settings(|all| all.bindings.unbind(control, trigger))
            }
            Command::TryOut(game, page) => self.open_tryout(game, page),
            Command::ExportProfile => self.storage.export_profile(),
            Command::Request(request) => self.request(request),
            Command::Submit => self.submit_entry(),
            Command::Edit(game, source) => self.edit(game, source),
            Command::KeepLevel(game, text) => {
                self.layers.pop();
                self.keep_level(game, text);
            }
            Command::CopyLevel(file) => self.copy_level(&file),
            Command::DeleteLevel(file) => self.delete_level(file),
            Command::RestoreLevel => self.restore_level(),
            Command::Share(shared) => self.share(shared),
            Command::Sharing(command) => self.run_sharing(command, step),
            Command::Together(command) => self.run_together(command, step),
            Command::Online(command) => self.run_online(command),
            Command::Start(setup) => self.start_from_menu(&*setup),
            Command::StartDaily(challenge) => self.start_daily(challenge),
            Command::ShowDaily(view) => self.show_daily(view),
            Command::Begin => self.layers.pop(),
            Command::Restart => self.restart(false),
            Command::RestartSameDeal => self.restart(true),
            Command::Continue(_) | Command::Watch(_) if self.layers.is_loading => {}
            Command::Continue(save) => {
                self.layers.is_loading = true;
                self.storage.resume(save);
            }
            Command::Watch(replay) => {
                self.layers.is_loading = true;
                self.storage.open_replay(replay);
            }
            Command::WatchLast => self.watch_last(),
            Command::Undo => {
                self.layers.pop();
                self.act(AppAction::Play(Gesture::Press(Control::Undo)));
            }
            Command::Finish => {
                self.layers.pop();
                self.show_end_card();
            }
            Command::Leave => self.leave(),
            Command::Back => self.back(),
            Command::Quit => self.is_quitting = true,
        }
    }
}
