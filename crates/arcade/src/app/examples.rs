//! The examples of How to play and of a level's card. Only the one in focus moves.

use std::time::Duration;

use crate::{
    game_id::GameId,
    games::Scene,
    menu::{Idea, Look, Page},
    play::PlayingExample,
    settings::Settings,
    text::Phrase,
};

#[derive(Debug, Default)]
pub(super) struct Examples(Vec<(GameId, Phrase, PlayingExample)>);

impl Examples {
    pub(super) fn of(game: GameId) -> Self {
        let topics = game.info().guide.iter().map(|&(topic, _)| topic);
        Self(topics.filter_map(|topic| Some((game, topic, game.example(topic)?))).collect())
    }

    pub(super) fn topics(&self) -> Vec<Phrase> {
        self.0.iter().map(|&(_, topic, _)| topic).collect()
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
    match (&page.idea, page.focused()?.look) {
        (&Some(Idea { topic, .. }), _) | (_, Look::Example(topic)) => Some(topic),
        _ => None,
    }
}
