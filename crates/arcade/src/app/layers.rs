//! The stack of what is open. The top layer takes the input.

use super::{current_game::CurrentGame, tryout::Tryout};
use crate::{
    editor::Editor,
    game_id::GameId,
    menu::{Layout, Look, Page, PageId},
    play::Watching,
};

#[derive(Debug)]
pub(super) enum Layer {
    Page(PageId, Page),
    /// There is at most one.
    Game(CurrentGame),
    Replay(Box<dyn Watching>),
    Tryout(Tryout),
    /// There is at most one.
    Editor(Box<Editor>),
}

#[derive(Debug, Default)]
pub(super) struct Layers {
    /// The home page is at the bottom.
    stack: Vec<Layer>,
    /// Whether a layer is being read from the store. A player who goes elsewhere no longer wants it.
    pub is_loading: bool,
}

impl Layers {
    pub(super) fn depth(&self) -> usize {
        self.stack.len()
    }

    pub(super) fn push(&mut self, layer: Layer) {
        self.is_loading = false;
        self.stack.push(layer);
    }

    pub(super) fn pop(&mut self) {
        self.is_loading = false;
        self.stack.pop();
    }

    /// Closes the game and all that lies over it.
    pub(super) fn close_game(&mut self) {
        while self.game().is_some() {
            self.pop();
        }
    }

    pub(super) fn top(&self) -> Option<&Layer> {
        self.stack.last()
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut Layer> {
        self.stack.last_mut()
    }

    /// The top layer but for dialogs, which leave it in sight.
    pub(super) fn under_dialogs(&self) -> Option<&Layer> {
        let is_dialog =
            |layer: &Layer| matches!(layer, Layer::Page(_, page) if page.layout == Layout::Dialog);
        self.stack.iter().rfind(|layer| !is_dialog(layer))
    }

    pub(super) fn page_id(&self) -> Option<&PageId> {
        if let Layer::Page(id, _) = self.top()? { Some(id) } else { None }
    }

    pub(super) fn page(&self) -> Option<&Page> {
        if let Layer::Page(_, page) = self.top()? { Some(page) } else { None }
    }

    pub(super) fn page_mut(&mut self) -> Option<&mut Page> {
        if let Layer::Page(_, page) = self.top_mut()? { Some(page) } else { None }
    }

    pub(super) fn viewer_mut(&mut self) -> Option<&mut dyn Watching> {
        if let Layer::Replay(viewer) = self.top_mut()? { Some(&mut **viewer) } else { None }
    }

    /// The game, even under other layers.
    pub(super) fn game(&self) -> Option<&CurrentGame> {
        self.stack
            .iter()
            .find_map(|layer| if let Layer::Game(game) = layer { Some(game) } else { None })
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut CurrentGame> {
        self.stack
            .iter_mut()
            .find_map(|layer| if let Layer::Game(game) = layer { Some(game) } else { None })
    }

    /// The editor, even under other layers.
    pub(super) fn editor_mut(&mut self) -> Option<&mut Editor> {
        self.stack.iter_mut().find_map(|layer| match layer {
            Layer::Editor(editor) => Some(&mut **editor),
            _ => None,
        })
    }

    /// The game whose bot plays on the top page.
    pub(super) fn demo_in_focus(&self) -> Option<GameId> {
        let page = self.page()?;
        match (page.layout, page.focused()?.look) {
            (Layout::Home, Look::Card(game)) => Some(game),
            (Layout::Showcase, _) => page.game,
            _ => None,
        }
    }

    /// Replaces the top page. The focus stays, unless the items have changed under it.
    pub(super) fn replace_page(&mut self, id: PageId, mut page: Page) {
        if let Some(Layer::Page(old_id, old)) = self.top_mut() {
            let is_list = matches!(page.layout, Layout::List | Layout::Gallery);
            if is_list || page.items.len() == old.items.len() {
                let is_lobby = matches!(id, PageId::Online(_));
                page.focus_on(if is_lobby { page.index_past_seats(old) } else { old.focus });
            }
            // Seats come and go above the choosers, as those change the match.
            if let (PageId::Together(..), Some(focused)) = (&id, old.focused()) {
                let same = page.items.iter().position(|item| item.label == focused.label);
                page.focus_on(same.unwrap_or(old.focus));
            }
            (*old_id, *old) = (id, page);
        }
    }
}
