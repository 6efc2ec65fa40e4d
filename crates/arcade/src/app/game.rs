//! The life of a game: starting, saving, finishing and leaving it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use grid_core::{Ticks, limits};

use super::{App, Layer};
use crate::{
    catalogue::{Setup, StartError},
    file::{self, FileError},
    input::Control,
    page::{Finished, Screen},
    seed,
    sound::Effect,
    stage::{self, Player, Playing, Watching},
    store::{Notice, StoredName},
    table::Gesture,
};

const AUTOSAVE: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(super) struct Current {
    pub game: Box<dyn Playing>,
    pub finished: Option<Finished>,
    save: PathBuf,
    unsaved_for: Duration,
}

impl App {
    /// Goes straight into a new game.
    pub fn start(
        &mut self,
        setup: &dyn Setup,
        seed: u64,
        player: Player,
    ) -> Result<(), StartError> {
        let game = setup.start(seed, player, &self.settings)?;
        self.enter(game, None);
        self.press_held_keys();
        Ok(())
    }

    /// Goes straight into the replay viewer.
    pub fn watch(&mut self, viewer: Box<dyn Watching>) {
        self.layers.push(Layer::Replay(viewer));
    }

    /// Drops a game in which nothing has happened, for when the screen could not be opened.
    pub fn forget_unseen_game(&mut self) {
        let is_unseen = |game: &dyn Playing| game.now() == Ticks::ZERO && game.is_untouched();
        if self.current.as_ref().is_some_and(|current| is_unseen(&*current.game)) {
            self.pop_game();
        }
    }

    pub(super) fn start_or_tell(&mut self, setup: &dyn Setup, seed: u64, player: Player) {
        if let Err(cause) = self.start(setup, seed, player) {
            self.toasts.add(Notice::CannotOpen { cause: cause.to_string() });
        }
    }

    /// Gives the present game up for one like it.
    pub(super) fn restart(&mut self, same_deal: bool) {
        let Some(current) = &self.current else { return };
        let (setup, header, player) =
            (current.game.setup(), current.game.header(), current.game.player());
        if current.finished.is_none() {
            self.discard_save();
        }
        let seed = if same_deal { header.seed } else { seed::random() };
        self.start_or_tell(&*setup, seed, player);
    }

    pub(super) fn continue_game(&mut self, save: PathBuf) {
        match self.keeper.ask(move |store| store.resume(&save)) {
            Some((game, save)) => {
                self.enter(game, Some(save));
                self.open(Screen::Paused);
            }
            None => {
                self.restock();
                self.refresh_page();
            }
        }
    }

    pub(super) fn take_over(&mut self) {
        let Some(Layer::Replay(viewer)) = self.layers.last() else { return };
        match viewer.take_over() {
            Some(game) => {
                self.layers.pop();
                self.enter(game, None);
                self.open(Screen::Paused);
            }
            None => self.sounds.push(Effect::Refuse),
        }
    }

    /// Watches a file of the replays folder, by its name.
    pub(super) fn watch_file(&mut self, replay: &Path) {
        let path = self.home.replays().join(replay);
        let viewer = file::read_text(&path, limits::BYTES)
            .and_then(|json| stage::watch(&json).map_err(|cause| FileError::content(&path, cause)));
        self.watch_or_tell(viewer);
    }

    /// Watches from memory, which also works when the disk is full.
    pub(super) fn watch_last(&mut self) {
        if let Some(current) = &self.current {
            self.watch_or_tell(stage::watch(&current.game.snapshot()()));
        }
    }

    fn watch_or_tell(&mut self, viewer: Result<Box<dyn Watching>, impl ToString>) {
        match viewer {
            Ok(viewer) => self.watch(viewer),
            Err(cause) => self.toasts.add(Notice::CannotOpen { cause: cause.to_string() }),
        }
    }

    pub(super) fn update_game(&mut self, elapsed: Duration) {
        let Some(current) = &mut self.current else { return };
        current.game.update(elapsed, &self.settings, &mut self.sounds);
        current.unsaved_for += elapsed;
        if current.game.is_over() {
            let shown_out = current.game.is_shown_out();
            self.file_result();
            if shown_out {
                self.show_result();
            }
        } else if current.unsaved_for >= AUTOSAVE {
            self.save();
        }
    }

    pub(super) fn handle_gesture(&mut self, gesture: Gesture) {
        let Some(current) = &mut self.current else { return };
        current.game.handle(gesture, &mut self.sounds);
        if current.game.is_over() {
            self.file_result();
        } else {
            // An undo may have brought a lost game back.
            current.finished = None;
        }
    }

    /// Stops the clock behind a dialog.
    pub(super) fn pause(&mut self, dialog: Screen) {
        if self.current.as_ref().is_some_and(|current| !current.game.is_over()) {
            self.suspend();
            self.open(dialog);
        }
    }

    pub(super) fn resume(&mut self) {
        if let Some(current) = &mut self.current {
            current.game.resume();
        }
    }

    /// Puts the game on the disk as it stands.
    pub(super) fn suspend(&mut self) {
        match &mut self.current {
            Some(current) if current.game.is_over() => self.file_result(),
            Some(current) if current.finished.is_none() => {
                current.game.pause();
                self.save();
            }
            _ => {}
        }
    }

    /// Goes back to the menus. A game with no move in it is not worth continuing.
    pub(super) fn leave(&mut self) {
        self.suspend();
        if self.current.as_ref().is_some_and(|current| current.game.is_untouched()) {
            self.discard_save();
        }
        self.pop_game();
        self.restock();
        self.refresh_page();
    }

    pub(super) fn file_result(&mut self) {
        let Some(current) = self.current.as_mut().filter(|current| current.finished.is_none())
        else {
            return;
        };
        let name = StoredName::for_game(&*current.game);
        let (outcome, text, save) =
            (current.game.outcome(), current.game.snapshot(), current.save.clone());
        current.finished = Some(Finished { outcome: outcome.clone(), replay: name.clone() });
        self.keeper.tell(move |store| store.finish(outcome, name, text(), save));
    }

    pub(super) fn show_result(&mut self) {
        self.open(Screen::Ended);
        if self.page().is_some_and(|page| page.cheer.is_some()) {
            self.sounds.push(Effect::Record);
        }
    }

    fn enter(&mut self, game: Box<dyn Playing>, save: Option<PathBuf>) {
        self.pop_game();
        let save = save.unwrap_or_else(|| self.home.saves().join(StoredName::for_game(&*game)));
        self.current = Some(Current { game, finished: None, save, unsaved_for: Duration::ZERO });
        self.layers.push(Layer::Game);
    }

    fn pop_game(&mut self) {
        if let Some(index) = self.layers.iter().position(|layer| matches!(layer, Layer::Game)) {
            self.layers.truncate(index);
        }
        self.current = None;
    }

    /// A shift that is held through a restart charges during the countdown.
    fn press_held_keys(&mut self) {
        for control in [Control::MoveLeft, Control::MoveRight] {
            if self.is_held(control) {
                self.handle_gesture(Gesture::Press(control));
            }
        }
    }

    fn save(&mut self) {
        if let Some(current) = &mut self.current {
            current.unsaved_for = Duration::ZERO;
            let (path, text) = (current.save.clone(), current.game.snapshot());
            self.keeper.tell(move |store| store.suspend(&path, &text()));
        }
    }

    fn discard_save(&self) {
        if let Some(path) = self.current.as_ref().map(|current| current.save.clone()) {
            self.keeper.tell(move |store| store.discard(&path));
        }
    }
}
