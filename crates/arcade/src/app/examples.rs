//! The examples of How to play and of a level's card. Only the one in focus moves.

use std::time::Duration;

use crate::{
    game_id::GameId,
    games::Scene,
    menu::{Look, Page},
    play::PlayingExample,
    settings::Settings,
    text::Phrase,
};

#[derive(Debug, Default)]
pub(super) struct Examples(Vec<(GameId, Phrase, PlayingExample)>);

impl Examples {
    /// Makes those that a page shows. A page that has none leaves those of the page under it.
    pub(super) fn prepare(&mut self, page: &Page) {
        let of_items = page.items.iter().filter_map(|item| topic(item.look));
        let mut topics = page.idea.iter().map(|idea| idea.topic).chain(of_items).peekable();
        if let Some(game) = page.game.filter(|_| topics.peek().is_some()) {
            self.0 = topics.filter_map(|topic| Some((game, topic, game.example(topic)?))).collect();
        }
    }

    pub(super) fn scene(&self, topic: Phrase) -> Option<Scene<'_>> {
        self.0.iter().find(|&&(_, own, _)| own == topic).map(|(.., example)| example.scene())
    }

    /// It begins again when it is over.
    pub(super) fn run(&mut self, topic: Phrase, elapsed: Duration, settings: &Settings) {
        for (game, _, example) in self.0.iter_mut().filter(|&&mut (_, own, _)| own == topic) {
            example.update(elapsed, settings);
            if example.is_over()
                && let Some(fresh) = game.example(topic)
            {
                *example = fresh;
            }
        }
    }
}

pub(super) fn in_focus(page: &Page) -> Option<Phrase> {
    page.idea.as_ref().map(|idea| idea.topic).or_else(|| topic(page.focused()?.look))
}

fn topic(look: Look) -> Option<Phrase> {
    if let Look::Example(topic) = look { Some(topic) } else { None }
}
