//! How the navigator opens the editor, stores its draft, and goes from it to a game and back.

use std::time::Duration;

use grid_core::{LevelName, level::LevelError};

use super::{application::App, layers::Layer, navigator::Navigator};
use crate::{
    editor::{Editor, Wish},
    game_id::GameId,
    games::Scene,
    input::{Device, Input, Surface, Target, TargetMap},
    menu::{Entry, LevelSource, PageId, Purpose},
    play::{Player, Setup},
    share::Shared,
    store::{FileId, Notice},
    text::Phrase,
};

impl App {
    /// Goes straight into the editor. A level that cannot be played opens too; a text that is no
    /// level of this game does not.
    pub fn edit(&mut self, game: GameId, source: LevelSource) -> Result<(), LevelError> {
        self.navigator.open_editor(game, source)
    }

    /// The editor, unless a game or a whole page covers it.
    pub fn editor(&self) -> Option<&Editor> {
        match self.navigator.layers.under_dialogs()? {
            Layer::Editor(editor) => Some(editor),
            _ => None,
        }
    }

    /// What the last press came from.
    pub fn device(&self) -> Device {
        self.controller.device
    }
}

impl Navigator {
    pub(super) fn edit(&mut self, game: GameId, source: LevelSource) {
        if self.preferences.surface == Surface::Terminal {
            self.tell(self.preferences.language().say(Phrase::WhereToEdit).into());
        } else if let Err(cause) = self.open_editor(game, source) {
            self.toasts.add(Notice::CannotOpen { cause: cause.to_string() });
        }
    }

    /// Makes a level of the moment in the viewer. A terminal, which has no editor, keeps it as it is.
    pub(super) fn edit_moment(&mut self) {
        let Some(viewer) = self.layers.viewer_mut() else { return };
        let game = viewer.setup().game();
        match (viewer.level_text(), self.preferences.surface) {
            (None, _) if matches!(viewer.scene(), Scene::Arena(_)) => {
                self.tell(self.preferences.language().say(Phrase::ArenaIsNoLevel).into());
            }
            (None, _) => self.tell(self.preferences.language().say(Phrase::MomentIsOver).into()),
            (Some(text), Surface::Terminal) => self.keep_level(game, text),
            (text, _) => self.edit(game, LevelSource { text, file: None }),
        }
    }

    fn open_editor(&mut self, game: GameId, source: LevelSource) -> Result<(), LevelError> {
        let language = self.preferences.language();
        let editor = Editor::open(game, source.text.as_deref(), source.file.clone(), language)?;
        // There is one editor at a time, and no game under it, since it starts games of its own.
        self.make_room();
        while self.layers.editor_mut().is_some() {
            self.layers.pop();
        }
        self.storage.open_draft(game, source.file, source.text);
        self.layers.push(Layer::Editor(Box::new(editor)));
        Ok(())
    }

    pub(super) fn show_editor_its_frame(&mut self, targets: &TargetMap) {
        let is_of_this_layer = targets.depth == self.layers.depth();
        if let Some(Layer::Editor(editor)) = self.layers.top_mut().filter(|_| is_of_this_layer) {
            editor.see(targets);
        }
    }

    pub(super) fn operate_editor(&mut self, input: Input) {
        let Some(editor) = self.layers.editor_mut() else { return };
        editor.is_on_trial = false;
        let wish = editor.handle(input, &mut self.sounds);
        let name = editor.name().unwrap_or_default().to_owned();
        if editor.is_due_to_be_saved() {
            self.save_draft();
        }
        match wish {
            Some(Wish::Play(setup)) => self.try_draft(&*setup),
            Some(Wish::Share(setup)) => self.share(Shared::Level(setup)),
            Some(Wish::Rename) => self.open(PageId::Entry(Entry::new(Purpose::DraftName, name))),
            Some(Wish::Leave) => self.back(),
            None => {}
        }
    }

    /// Lets real time pass for the editor, if it is on top. `held` is what a pointer is down on.
    pub(super) fn update_editor(&mut self, elapsed: Duration, held: Option<Target>) {
        let Some(Layer::Editor(editor)) = self.layers.top_mut() else { return };
        editor.is_on_trial = false;
        editor.hold(held, elapsed, &mut self.sounds);
        editor.update(elapsed, &mut self.sounds);
        if editor.is_due_to_be_saved() {
            self.save_draft();
        }
    }

    pub(super) fn rename_draft(&mut self, name: LevelName) {
        if let Some(editor) = self.layers.editor_mut() {
            editor.rename(name);
        }
        self.save_draft();
    }

    /// The draft becomes one of My levels with its first change, whether or not it can be played.
    pub(super) fn save_draft(&mut self) {
        let Some(editor) = self.layers.editor_mut() else { return };
        let Some(text) = editor.take_unsaved() else { return };
        self.storage.save_draft(editor.game(), text);
    }

    pub(super) fn note_draft_saved(&mut self, file: Option<FileId>) {
        if let Some(editor) = self.layers.editor_mut() {
            editor.has_failed_to_save = file.is_none();
            editor.file = file.or(editor.file.take());
        }
    }

    fn try_draft(&mut self, setup: &dyn Setup) {
        if let Some(editor) = self.layers.editor_mut() {
            editor.is_on_trial = true;
        }
        if let Err(cause) = self.start(setup, None, Player::Person) {
            self.toasts.add(Notice::CannotOpen { cause: cause.to_string() });
        }
    }
}
