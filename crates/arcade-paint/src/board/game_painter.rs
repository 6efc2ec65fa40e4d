use arcade::{games::Scene, settings::Settings, text::Phrase};

use super::{painter::Board, scenery::Scenery};
use crate::canvas::{Canvas, Rect, Theme};

/// All that the screens ask of one game.
pub trait GamePainter {
    /// The colours of the panels and the text in the game's place.
    fn theme(&self) -> Theme;

    /// The game's place. It covers all of the scenery's area.
    fn backdrop(&self, canvas: &mut Canvas, scenery: Scenery);

    /// `None` if the scene is of another game.
    fn board<'a>(&self, scene: Scene<'a>) -> Option<Box<dyn Board + 'a>>;

    /// The picture for a topic of the guide, if the game has diagrams.
    fn diagram(&self, _: &mut Canvas, _: &Settings, _topic: Phrase, _: Rect) {}

    /// A sample of the colour that is set under this key, if the game has colours to set.
    fn swatch(&self, _: &mut Canvas, _: &Settings, _key: &str, _: Rect) {}
}
