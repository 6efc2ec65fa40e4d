//! The whole arcade as a state machine: [`Input`] and time go in; pages, scenes and sounds come out.

mod commands;
mod demo;
mod game;
mod routing;
mod toasts;
mod view;

use std::{collections::BTreeSet, time::Duration};

use grid_core::Named;

pub use view::{Legend, StageView};

use crate::{
    GameId,
    input::Trigger,
    page::{Context, Layout, Look, Page, Screen, Shelf, Surface},
    settings::{Settings, WindowSize},
    sound::Effect,
    stage::Watching,
    store::{Home, Keeper, Store},
    text::Language,
};
use {demo::Demo, game::Current, toasts::Toasts};

/// A frontend calls [`input`](Self::input) for each event and [`update`](Self::update) for each
/// frame, and draws the [`stage`](Self::stage) and then the [`page`](Self::page).
#[derive(Debug)]
pub struct App {
    home: Home,
    keeper: Keeper,
    settings: Settings,
    /// The language of the command line, or else of the system. The setting comes between them.
    asked_language: Option<Language>,
    system_language: Language,
    surface: Surface,
    shelf: Shelf,
    /// Never empty: the home page is at the bottom.
    layers: Vec<Layer>,
    /// The game, while a [`Layer::Game`] is on the stack.
    current: Option<Current>,
    demo: Demo,
    toasts: Toasts,
    sounds: Vec<Effect>,
    held: BTreeSet<Trigger>,
    /// Whether the last press came from a gamepad, so that legends show its buttons.
    on_gamepad: bool,
    /// Runs down after each press of a key that both plays and confirms.
    mashing: Duration,
    away: bool,
    quitting: bool,
}

#[derive(Debug)]
enum Layer {
    Page(Screen, Page),
    Game,
    Replay(Box<dyn Watching>),
}

impl App {
    /// Opens at the home page. `language` overrides the setting for this run.
    pub fn new(home: Home, language: Option<Language>) -> Self {
        let keeper = Keeper::new(Store::new(home.clone()));
        let mut app = Self {
            settings: keeper.ask(Store::load_settings),
            home,
            keeper,
            asked_language: language,
            system_language: Language::of_system(),
            surface: Surface::Window,
            shelf: Shelf::default(),
            layers: Vec::new(),
            current: None,
            demo: Demo::default(),
            toasts: Toasts::default(),
            sounds: Vec::new(),
            held: BTreeSet::new(),
            on_gamepad: false,
            mashing: Duration::ZERO,
            away: false,
            quitting: false,
        };
        app.restock();
        app.keeper.tell(|store| store.sweep());
        app.open(Screen::Home);
        app
    }

    /// Says what the arcade is shown on, so that menus offer only what works there.
    pub fn show_on(&mut self, surface: Surface) {
        self.surface = surface;
    }

    /// Lets real time pass.
    pub fn update(&mut self, elapsed: Duration) {
        self.mashing = self.mashing.saturating_sub(elapsed);
        self.toasts.update(self.keeper.notices(), elapsed);
        match self.layers.last_mut() {
            Some(Layer::Game) => self.update_game(elapsed),
            Some(Layer::Replay(viewer)) => viewer.update(elapsed, &self.settings, &mut self.sounds),
            _ => {
                let elapsed = if self.demo_runs() { elapsed } else { Duration::ZERO };
                self.demo.update(self.showcased_game(), elapsed, &self.settings);
            }
        }
    }

    /// Suspends the game, and waits until all is on the disk. Returns what the player must still
    /// be told, such as that the disk is full.
    pub fn close(mut self) -> Vec<String> {
        self.suspend();
        self.keeper.tell(Store::catch_up);
        // A job's notices come after its answer, so wait for one more.
        self.keeper.ask(|_| ());
        let mut messages: Vec<_> =
            self.keeper.notices().map(|n| n.message(self.language())).collect();
        messages.dedup();
        messages
    }

    /// Whether the player has chosen to quit.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn language(&self) -> Language {
        self.asked_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub fn remember_window_size(&mut self, size: WindowSize) {
        self.change_settings(|settings| settings.window = size);
    }

    pub fn toggle_full_screen(&mut self) {
        self.change_settings(|settings| settings.full_screen ^= true);
    }

    /// The effects to play now.
    pub fn take_sounds(&mut self) -> impl Iterator<Item = Effect> {
        self.sounds.drain(..)
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if old.language != self.settings.language {
            self.asked_language = None;
        }
        if old != self.settings {
            let new = self.settings.clone();
            self.keeper.tell(move |store| store.save_settings(&old, &new));
            self.refresh_page();
        }
    }

    /// Reads the records and suspended games afresh, since another copy may have added some.
    fn restock(&mut self) {
        (self.shelf.records, self.shelf.suspended) = self.keeper.ask(|store| {
            (
                GameId::ALL.iter().map(|&game| (game, store.records(game))).collect(),
                store.suspended(),
            )
        });
    }

    fn build(&self, screen: &Screen) -> Page {
        let context = Context {
            language: self.language(),
            settings: &self.settings,
            surface: self.surface,
            shelf: &self.shelf,
            playing: self.current.as_ref().map(|current| &*current.game),
            finished: self.current.as_ref().and_then(|current| current.finished.as_ref()),
        };
        context.page(screen)
    }

    fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Replays => self.shelf.replays = self.keeper.ask(Store::replays),
            Screen::Guide(game) => {
                let topics = game.guide().iter().map(|&(topic, ..)| topic);
                self.shelf.examples = topics.filter_map(|t| Some((t, game.example(t)?))).collect();
            }
            Screen::Records(..) | Screen::Levels(_) | Screen::Ended => self.restock(),
            _ => {}
        }
        let page = self.build(&screen);
        self.layers.push(Layer::Page(screen, page));
    }

    /// Builds the page on top again. The focus stays, unless the items have changed under it.
    fn refresh_page(&mut self) {
        let Some(Layer::Page(screen, old)) = self.layers.last() else { return };
        let mut page = self.build(screen);
        if page.items.len() == old.items.len() || page.layout == Layout::List {
            page.focus_on(old.focus);
        }
        if let Some(Layer::Page(_, slot)) = self.layers.last_mut() {
            *slot = page;
        }
    }

    fn page_mut(&mut self) -> Option<&mut Page> {
        match self.layers.last_mut()? {
            Layer::Page(_, page) => Some(page),
            _ => None,
        }
    }

    fn screen(&self) -> Option<&Screen> {
        match self.layers.last()? {
            Layer::Page(screen, _) => Some(screen),
            _ => None,
        }
    }

    /// The game whose bot should be playing behind the present page.
    fn showcased_game(&self) -> Option<GameId> {
        let page = self.page()?;
        match (page.layout, page.focused()?.look) {
            (Layout::Home, Look::Card(game)) => Some(game),
            (Layout::Showcase, _) => page.game,
            _ => None,
        }
    }

    fn demo_runs(&self) -> bool {
        self.showcased_game().is_some() && !self.away && !self.settings.reduced_motion
    }
}
