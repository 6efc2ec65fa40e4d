use std::{collections::VecDeque, mem, time::Duration};

use grid_core::Rng;

use super::{
    daily_pictures::DailyPictures,
    examples::{self, Examples},
    exhibits::Exhibits,
    last_boards::LastBoards,
    layers::{Layer, Layers},
    mash_guard::MashGuard,
    music,
    navigator::Navigator,
    own_levels::OwnLevels,
    preferences::Preferences,
    previews::Previews,
    rooms::Rooms,
    routing::{self, AppAction},
    seeds::Seeds,
    storage::Storage,
    toasts::Toasts,
};
use crate::{
    day::Day,
    game_id::GameId,
    game_kit::{Gesture, StartError},
    input::{
        Control, Controller, Equipment, Input, Pointers, Seating, Target, TargetMap, touch::Fingers,
    },
    menu::{PageId, ShownLines},
    platform::Platform,
    play::{Player, Setup, Watching},
    settings::WindowSize,
    socket::Socket,
    sound::{Effect, Tune},
    text::{Language, Phrase},
};

/// A frontend calls [`input`](Self::input) or [`point`](Self::point) for each event, and
/// [`update`](Self::update) for each frame. It draws the [`play_view`](Self::play_view), then the
/// [`page`](Self::page), then the [`toast`](Self::toast). Only [`close`](Self::close) ever waits.
#[derive(Debug)]
pub struct App {
    pub(super) navigator: Navigator,
    pub(super) controller: Controller,
    pub(super) pointers: Pointers,
    pub(super) fingers: Fingers,
    /// The depth and the title of the page that the fingers are on.
    pub(super) touched_page: (usize, String),
    mash_guard: MashGuard,
    /// Whether the player is elsewhere, so that music and demos should stop.
    is_away: bool,
    /// Whether the last update brought news of the store, a room or a review, which is still to be drawn.
    has_news: bool,
}

impl App {
    /// Opens at the home page. `language` overrides the setting for this run.
    pub fn new(platform: Platform, language: Option<Language>) -> Self {
        let Platform { storage, profile, clock, time_zone, locales, entropy, surface, page_url } =
            platform;
        let mut rng = Rng::new(entropy);
        let mut controller = Controller::default();
        controller.bindings = profile.settings.bindings.clone().on(surface);
        let mut navigator = Navigator {
            layers: Layers::default(),
            preferences: Preferences {
                settings: profile.settings,
                asked_language: language,
                system_language: Language::of_locales(locales),
                is_stilled_by_system: false,
                time_zone,
                surface,
                page_url,
            },
            previews: Previews::new(Seeds::new(rng.next_u64())),
            daily_pictures: DailyPictures::default(),
            examples: Examples::default(),
            seeds: Seeds::new(rng.next_u64()),
            storage: Storage::new(storage, profile.history, clock, rng),
            exhibits: Exhibits::default(),
            last_boards: LastBoards::default(),
            toasts: Toasts::default(),
            sounds: Vec::new(),
            requests: VecDeque::new(),
            socket: Socket::default(),
            rooms: Rooms::new(entropy),
            equipment: Equipment::default(),
            seating: Seating::default(),
            my_levels: OwnLevels::default(),
            today: Day::of(clock()),
            is_quitting: false,
            has_new_settings: false,
        };
        navigator.open(PageId::Home);
        navigator.take_replies();
        let (pointers, mash_guard, is_away, has_news) = Default::default();
        let (fingers, touched_page) = Default::default();
        Self {
            navigator,
            controller,
            pointers,
            fingers,
            touched_page,
            mash_guard,
            is_away,
            has_news,
        }
    }

    /// Goes straight into a new game. With no seed, the deal is a new one.
    pub fn start(
        &mut self,
        setup: &dyn Setup,
        seed: Option<u64>,
        player: Player,
    ) -> Result<(), StartError> {
        self.navigator.check_keys_for_all(setup)?;
        self.navigator.start(setup, seed, player)?;
        self.follow_seating();
        Ok(())
    }

    /// Goes straight into the replay viewer.
    pub fn watch(&mut self, viewer: Box<dyn Watching>) {
        self.navigator.layers.push(Layer::Replay(viewer));
    }

    /// Takes one thing that the player did.
    pub fn input(&mut self, input: Input) {
        self.take_input(input, &ShownLines::default());
    }

    /// As [`input`](Self::input), for a frontend whose painter may turn the board or wrap a row:
    /// the arrow keys then go the way that it looks. `targets` are those of the last frame drawn.
    pub fn input_over(&mut self, input: Input, targets: &TargetMap) {
        self.controller.is_board_turned = targets.has_turned_board();
        self.navigator.show_editor_its_frame(targets);
        self.navigator.note_boards_abreast(targets.boards_abreast);
        let is_of_this_page = self.page().is_some() && targets.depth == self.depth();
        let shown = if is_of_this_page { ShownLines::of(targets) } else { ShownLines::default() };
        self.take_input(input, &shown);
    }

    /// Lets real time pass.
    pub fn update(&mut self, elapsed: Duration) {
        self.mash_guard.update(elapsed);
        self.pointers.update(elapsed);
        self.update_fingers(elapsed);
        let (demo, example) = (self.running_demo(), self.running_example());
        let is_reviewing = self.is_reviewing();
        let navigator = &mut self.navigator;
        if let Some(viewer) = navigator.layers.viewer_mut().filter(|_| is_reviewing) {
            viewer.review_more(&mut navigator.sounds);
        }
        if let Some(topic) = example {
            navigator.examples.run(topic, elapsed, &navigator.preferences.settings);
        }
        if let Some(game) = demo {
            navigator.previews.run_demo(game, elapsed, &navigator.preferences.settings);
        }
        let has_room_news = navigator.follow_room(elapsed);
        navigator.update(elapsed);
        navigator.update_editor(elapsed, self.pointers.held());
        self.has_news = navigator.take_replies() || has_room_news || is_reviewing;
        navigator.toasts.update(navigator.storage.take_notices(), elapsed);
        self.follow_seating();
        self.notice_new_page();
    }

    /// Suspends the game, and waits until all is stored. Returns what the player must still be
    /// told, such as that the disk is full.
    pub fn close(mut self) -> Vec<String> {
        self.navigator.leave_room();
        self.navigator.suspend();
        self.navigator.save_draft();
        let (language, notices) = (self.language(), self.navigator.storage.close());
        let mut messages: Vec<_> = notices.iter().map(|notice| notice.message(language)).collect();
        messages.dedup();
        messages
    }

    pub fn remember_window_size(&mut self, size: WindowSize) {
        self.navigator.change_settings(|settings| settings.window = size);
    }

    /// For a system that can ask for it. The stored setting stays as it is.
    pub fn follow_wish_for_less_motion(&mut self, is_wished: bool) {
        self.navigator.preferences.follow_wish_for_less_motion(is_wished);
        self.navigator.rebuild_page();
    }

    pub fn toggle_full_screen(&mut self) {
        self.navigator.change_settings(|settings| settings.full_screen ^= true);
    }

    /// Whether the picture may change by itself. If not, a frontend need only draw after input, or
    /// when the [`toast`](Self::toast) changes.
    pub fn is_moving(&self) -> bool {
        let top_moves = match self.layers().top() {
            Some(Layer::Game(_) | Layer::Tryout(_)) => true,
            Some(Layer::Replay(viewer)) => viewer.is_moving() || self.is_reviewing(),
            Some(Layer::Editor(editor)) => editor.is_moving(),
            _ => self.running_demo().is_some() || self.running_example().is_some(),
        };
        top_moves
            || self.fingers.is_moving()
            || self.clip_take().is_some()
            || self.has_news
            || self.navigator.is_room_match_in_sight()
            || self.navigator.storage.is_waiting()
    }

    /// The music that should be playing.
    pub fn tune(&self) -> Option<Tune> {
        music::tune(self.layers()).filter(|_| !self.is_away)
    }

    /// The effects to play now.
    pub fn take_sounds(&mut self) -> impl Iterator<Item = Effect> {
        self.navigator.sounds.drain(..)
    }

    pub(super) fn layers(&self) -> &Layers {
        &self.navigator.layers
    }

    fn is_reviewing(&self) -> bool {
        let Some(Layer::Replay(viewer)) = self.layers().top() else { return false };
        !self.is_away && viewer.review().is_some_and(|review| review.progress().is_some())
    }

    fn running_demo(&self) -> Option<GameId> {
        self.layers().demo_in_focus().filter(|_| !self.is_away && !self.settings().reduced_motion)
    }

    /// An example is no decoration, so it runs with reduced motion too.
    fn running_example(&self) -> Option<Phrase> {
        examples::in_focus(self.page()?).filter(|_| !self.is_away)
    }

    pub(super) fn take_input(&mut self, input: Input, shown: &ShownLines) {
        match input {
            Input::Pad(pad, event) => return self.take_pad(pad, event, shown),
            Input::Click(Target::Control(control)) => {
                self.input(Input::Hold(control));
                return self.input(Input::LetGo(control));
            }
            Input::Press(trigger) if self.takes_seat(trigger) => return,
            _ if self.mash_guard.blocks(input, &self.navigator.layers, &self.controller) => return,
            Input::Press(_) => self.is_away = false,
            Input::Return => {
                self.is_away = false;
                self.navigator.reread_shown_levels();
            }
            Input::Interrupt => {
                self.cancel_fingers();
                self.pointers.let_go();
                self.is_away = true;
            }
            _ => {}
        }
        if !matches!(
            input,
            Input::Release(_) | Input::Hover(None) | Input::Interrupt | Input::Return
        ) {
            self.fingers.leave_list();
        }
        self.route(input, shown);
        self.notice_new_page();
    }

    pub(super) fn route(&mut self, input: Input, shown: &ShownLines) {
        self.controller.note(input);
        self.keep_first_device();
        let surface = self.navigator.preferences.surface;
        if let Some(action) = routing::route(input, self.layers(), &self.controller, surface, shown)
        {
            self.act(action);
        }
    }

    pub(super) fn act(&mut self, action: AppAction) {
        if matches!(action, AppAction::Play(_) | AppAction::PlaySeat(..)) {
            return self.navigator.act(action);
        }
        let save = |app: &Self| app.layers().game().map(|current| current.save.clone());
        let before = save(self);
        self.navigator.act(action);
        if mem::take(&mut self.navigator.has_new_settings) {
            let Preferences { settings, surface, .. } = &self.navigator.preferences;
            self.controller.bindings = settings.bindings.clone().on(*surface);
        }
        self.navigator.take_replies();
        self.follow_seating();
        // A shift that is held through a restart charges during the new game's countdown.
        if save(self) != before && self.page().is_none() && !self.controller.seating.is_shared() {
            let shifts = [Control::MoveLeft, Control::MoveRight].into_iter();
            for shift in shifts.filter(|&shift| self.controller.is_held(shift)) {
                self.navigator.act(AppAction::Play(Gesture::Press(shift)));
            }
        }
    }
}
