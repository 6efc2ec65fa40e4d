use grid_core::Status;

use super::layers::{Layer, Layers};
use crate::{menu::PageId, sound::Tune};

/// The music that goes with what is open.
pub(super) fn tune(layers: &Layers) -> Option<Tune> {
    if let Some(Layer::Replay(viewer)) = layers.top() {
        return viewer.timeline().running.then(|| Tune::Game(viewer.setup().game()));
    }
    let Some(current) = layers.game() else { return Some(Tune::Menu) };
    match (&current.finished, layers.page_id()) {
        (Some(finished), _) if current.game.is_settled() => {
            Some(if finished.outcome.status == Status::Lost { Tune::Lose } else { Tune::Win })
        }
        (_, Some(PageId::Paused | PageId::ConfirmRestart)) if current.game.can_wait() => None,
        _ if current.game.is_in_danger() => Some(Tune::Danger(current.game.setup().game())),
        _ => Some(Tune::Game(current.game.setup().game())),
    }
}
