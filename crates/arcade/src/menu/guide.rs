//! How to play.

use super::{
    context::Context,
    page::{Layout, Look, Page},
    together,
};
use crate::{game_id::GameId, text::Phrase};

pub(super) fn guide(context: &Context, game: GameId) -> Page {
    let mut page = Page::new(Layout::List, context.say(Phrase::HowToPlay), Some(game));
    page.subtitle = context.say(game.title()).into();
    for &(title, text) in game.info().guide {
        let look = if game.has_diagram(title) {
            Look::Diagram(title)
        } else if context.examples.contains(&title) {
            Look::Example(title)
        } else {
            Look::Note
        };
        page.add(context.note(title, text).look(look));
    }
    together::add_topics(context, &mut page, game);
    page
}
