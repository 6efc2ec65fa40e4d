//! Carries actions out: opens and closes pages, and starts, pauses and leaves games.

use std::{mem, time::Duration};

use super::{
    current_game::CurrentGame,
    examples::Examples,
    layers::{Layer, Layers},
    preferences::Preferences,
    previews::Previews,
    routing::AppAction,
    seeds::Seeds,
    storage::{Reply, Storage},
    toasts::Toasts,
};
use crate::{
    game_kit::{Gesture, StartError},
    input::{Bindings, Control, Step, ViewerButton},
    menu::{self, Command, Context, Page, PageId},
    play::{self, Player, Setup},
    settings::Settings,
    sound::Effect,
    store::Notice,
};

#[derive(Debug)]
pub(super) struct Navigator {
    pub layers: Layers,
    pub storage: Storage,
    pub preferences: Preferences,
    pub previews: Previews,
    pub examples: Examples,
    pub toasts: Toasts,
    pub seeds: Seeds,
    pub sounds: Vec<Effect>,
    pub is_quitting: bool,
}

impl Navigator {
    pub(super) fn act(&mut self, action: AppAction) {
        match action {
            AppAction::Run(command) => self.run(command, Step::Forward),
            AppAction::Focus(item) => {
                let has_moved = self.layers.page_mut().is_some_and(|page| page.focus_on(item));
                self.sounds.extend(has_moved.then_some(Effect::Focus));
            }
            AppAction::Choose { item, step, times } => {
                (0..times).for_each(|_| self.choose(item, step))
            }
            AppAction::Bind(control, trigger) => {
                self.layers.pop();
                self.sounds.push(Effect::Confirm);
                self.change_settings(|settings| settings.bindings.bind(control, trigger));
            }
            AppAction::Play(gesture) => {
                if let Some(current) = self.layers.game_mut() {
                    current.handle(gesture, &mut self.storage, &mut self.sounds);
                }
            }
            AppAction::Pause(dialog) => self.pause(dialog),
            AppAction::Operate(button) => self.operate_viewer(button),
            AppAction::Seek(point) => {
                self.layers.viewer_mut().map_or((), |viewer| viewer.seek(point))
            }
        }
    }

    /// Lets real time pass for the game or the replay on top.
    pub(super) fn update(&mut self, elapsed: Duration) {
        let settings = &self.preferences.settings;
        match self.layers.top_mut() {
            Some(Layer::Game(current)) => {
                current.update(elapsed, settings, &mut self.storage, &mut self.sounds);
                if current.game.is_ready_for_end_card() {
                    self.show_end_card();
                }
            }
            Some(Layer::Replay(viewer)) => viewer.update(elapsed, settings, &mut self.sounds),
            _ => {}
        }
    }

    /// Acts on what the store has answered. Returns whether there was anything.
    pub(super) fn take_replies(&mut self) -> bool {
        let mut has_replies = false;
        while let Some(reply) = self.storage.next_reply() {
            has_replies = true;
            match reply {
                Reply::Reloaded => self.rebuild_page(),
                Reply::DealSeen(save) => {
                    if let Some(current) = self.layers.game_mut().filter(|it| it.save == save) {
                        current.deal_seen = true;
                    }
                }
                Reply::Splits(replay, splits) => {
                    let best = self.layers.game_mut().and_then(|current| current.best.as_mut());
                    if let Some(best) = best.filter(|best| best.record.replay == replay) {
                        best.splits = splits;
                    }
                }
                _ if !mem::take(&mut self.layers.is_loading) => {}
                Reply::Resumed(Some((game, save))) => {
                    self.storage.check_deal(save.clone(), &*game);
                    let current = CurrentGame::resumed(game, save, &mut self.storage);
                    self.enter_paused(current);
                }
                Reply::Resumed(None) => {}
                Reply::Opened(Ok(viewer)) => self.layers.push(Layer::Replay(viewer)),
                Reply::Opened(Err(notice)) => self.toasts.add(notice),
            }
        }
        has_replies
    }

    /// With no seed, the deal is a new one.
    pub(super) fn start(
        &mut self,
        setup: &dyn Setup,
        seed: Option<u64>,
        player: Player,
    ) -> Result<(), StartError> {
        let deal = seed.unwrap_or_else(|| self.seeds.draw());
        let game = setup.start(deal, player, &self.preferences.settings)?;
        let current = CurrentGame::new(game, &mut self.storage);
        if seed.is_some() {
            self.storage.check_deal(current.save.clone(), &*current.game);
        }
        self.layers.close_game();
        self.layers.push(Layer::Game(current));
        Ok(())
    }

    pub(super) fn open(&mut self, id: PageId) {
        match id {
            PageId::Replays => self.storage.reload_replays(),
            PageId::Records(..) | PageId::Levels(_) | PageId::EndCard => {
                self.storage.reload_history()
            }
            _ => {}
        }
        let page = self.build(&id);
        self.examples.prepare(&page);
        self.layers.push(Layer::Page(id, page));
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        if self.preferences.change(&mut self.storage, change) {
            self.rebuild_page();
        }
    }

    pub(super) fn suspend(&mut self) {
        if let Some(current) = self.layers.game_mut() {
            current.suspend(&mut self.storage);
        }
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
            Command::Start(setup) => self.start_from_menu(&*setup),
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

    fn back(&mut self) {
        match self.layers.top_mut() {
            // Back at the home page only points at Quit, so that one Escape too many does no harm.
            Some(Layer::Page(PageId::Home, page)) => drop(page.focus_on(page.items.len() - 1)),
            Some(Layer::Page(PageId::EndCard | PageId::LevelCard, _)) => self.leave(),
            _ => {
                self.layers.pop();
                match self.layers.top_mut() {
                    Some(Layer::Game(current)) if !current.game.is_over() => current.game.resume(),
                    _ => self.rebuild_page(),
                }
            }
        }
    }

    /// Returns the new game, unless it could not be started.
    fn start_or_tell(
        &mut self,
        setup: &dyn Setup,
        seed: Option<u64>,
        player: Player,
    ) -> Option<&mut CurrentGame> {
        if let Err(cause) = self.start(setup, seed, player) {
            self.toasts.add(Notice::CannotOpen { cause: cause.to_string() });
            return None;
        }
        self.layers.game_mut()
    }

    /// With a lesson for a newcomer, and a card for a level.
    fn start_from_menu(&mut self, setup: &dyn Setup) {
        let is_newcomer = self.storage.history().is_new_to(setup.game());
        let Some(current) = self.start_or_tell(setup, None, Player::Person) else { return };
        if is_newcomer {
            current.game.teach();
        }
        if setup.level().is_some() {
            self.open(PageId::LevelCard);
        }
    }

    /// Gives the present game up for one like it.
    fn restart(&mut self, same_deal: bool) {
        let Some(current) = self.layers.game_mut() else { return };
        current.discard_save(&mut self.storage);
        let (setup, player) = (current.game.setup(), current.game.player());
        let seed = same_deal.then(|| current.game.header().seed);
        let is_learning = current.game.lesson().is_some();
        if let Some(current) = self.start_or_tell(&*setup, seed, player) {
            current.deal_seen = same_deal;
            if is_learning {
                current.game.teach();
            }
        }
    }

    fn enter_paused(&mut self, current: CurrentGame) {
        self.layers.close_game();
        self.layers.push(Layer::Game(current));
        self.open(PageId::Paused);
    }

    fn pause(&mut self, dialog: PageId) {
        if self.layers.game().is_some_and(|it| !(it.game.is_over() && it.game.is_settled())) {
            self.suspend();
            self.open(dialog);
        }
    }

    fn show_end_card(&mut self) {
        let Some(current) = self.layers.game_mut() else { return };
        current.finish(&mut self.storage);
        self.open(PageId::EndCard);
        let is_record = self.layers.page().is_some_and(|page| page.cheer.is_some());
        self.sounds.extend(is_record.then_some(Effect::Record));
    }

    fn leave(&mut self) {
        self.suspend();
        let outcome = self.layers.game().map(|current| current.game.outcome());
        self.layers.close_game();
        self.storage.reload_history();
        self.rebuild_page();
        if let Some((Layer::Page(PageId::Levels(_), page), outcome)) =
            self.layers.top_mut().zip(outcome)
        {
            menu::focus_level_after(page, &outcome);
        }
    }

    /// Watches from memory, which also works when the disk is full.
    fn watch_last(&mut self) {
        match self.layers.game().map(|current| play::watch(&current.game.snapshot()())) {
            Some(Ok(viewer)) => self.layers.push(Layer::Replay(viewer)),
            Some(Err(cause)) => self.toasts.add(Notice::CannotOpen { cause: cause.to_string() }),
            None => {}
        }
    }

    fn operate_viewer(&mut self, button: ViewerButton) {
        let Some(viewer) = self.layers.viewer_mut() else { return };
        viewer.operate(button, &mut self.sounds);
        if button == ViewerButton::TakeOver {
            let Some(game) = viewer.take_over() else { return self.sounds.push(Effect::Refuse) };
            self.layers.pop();
            let current = CurrentGame::new(game, &mut self.storage);
            self.enter_paused(current);
        }
    }

    fn rebuild_page(&mut self) {
        if let Some(id) = self.layers.page_id() {
            self.replace_page(id.clone());
        }
    }

    fn replace_page(&mut self, id: PageId) {
        let page = self.build(&id);
        self.layers.replace_page(id, page);
    }

    fn build(&self, id: &PageId) -> Page {
        let (current, preferences) = (self.layers.game(), &self.preferences);
        let context = Context {
            language: preferences.language(),
            time_zone: &preferences.time_zone,
            settings: &preferences.settings,
            surface: preferences.surface,
            history: self.storage.history(),
            replays: self.storage.replays(),
            playing: current.map(|current| &*current.game),
            finished: current.and_then(|current| current.finished.as_ref()),
        };
        menu::build(id, &context)
    }
}
