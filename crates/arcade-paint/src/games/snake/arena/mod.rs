//! The arena: the same garden, with the `snakes` of all seats and the `closing` walls.

mod closing;
mod snakes;

use arcade::{
    game_kit::Spot,
    games::snake::{ArenaFlourish, ArenaScene, Food},
    palette::DANGER,
};

use super::{flourishes, food, hedges, lawn, portals, view::View};
use crate::board::{Board, BoardPainter, BoardShape, Detail, effects};

/// Every seat's colour stands out on this dark lawn. One of them is the green of the others.
const VIEW: View = View::MoonlitMaze;

pub struct ArenaBoard<'a>(pub ArenaScene<'a>);

impl Board for ArenaBoard<'_> {
    fn shape(&self, _: Detail) -> BoardShape {
        BoardShape::new(self.0.arena.board().size(), hedges::MARGIN)
    }

    fn paint(&self, painter: &mut BoardPainter<'_>) {
        let ArenaScene { arena, presenter, .. } = self.0;
        let entrants = self.0.entrants();
        let mut own = entrants.iter().filter(|entrant| entrant.is_local);
        flourishes::jolt(painter, own.find_map(|entrant| entrant.figure.recoil));
        let seconds = if painter.allows_motion() { presenter.age.as_secs_f32() } else { 0.0 };
        painter.variant = VIEW as usize;
        lawn::paint(painter, arena.board().size());
        hedges::paint(painter, arena.board(), seconds);
        let rising = presenter.progress_of(ArenaFlourish::Closed);
        closing::paint(painter, arena, VIEW, rising, seconds);
        for at in arena.foods() {
            food::apple(painter, at, presenter.progress_of(ArenaFlourish::Appeared(at)), seconds);
        }

        let faces =
            Vec::from_iter(entrants.iter().map(|it| snakes::paint(painter, arena, it, seconds)));
        portals::paint(painter, arena.board(), |pos| !arena.is_closed(pos), seconds);
        for timed in &presenter.flourishes {
            if let ArenaFlourish::Ate(at) = timed.what
                && let Some(progress) = flourishes::bite(painter, Food::Apple, at, timed.progress())
            {
                effects::sparks(painter, painter.layout.centre(at), DANGER, 6, progress);
            }
        }
        for (entrant, face) in entrants.iter().zip(&faces) {
            snakes::marks(painter, self.0, entrant, face, seconds);
        }
    }

    fn scenery_variant(&self) -> Option<usize> {
        Some(VIEW as usize)
    }

    fn cause_of_loss(&self) -> Option<Spot> {
        self.0.deciding_spot()
    }
}
