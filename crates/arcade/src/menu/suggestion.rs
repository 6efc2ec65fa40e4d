//! What a player most likely wants to play next.

use std::sync::Arc;

use grid_core::{LevelNumber, Stars};

use super::context::Context;
use crate::{
    game_id::GameId, game_kit::ModeKind, input::Step, play::Setup, sorting::sort_by_key,
    store::Records,
};

/// The game's modes in the order of its page, the best for a newcomer first. The one that was
/// played last keeps the options that it was played with.
pub(super) fn modes(context: &Context, game: GameId) -> Vec<Arc<dyn Setup>> {
    let mut modes = game.presets();
    modes.retain(|setup| setup.mode().card == setup.mode().name);
    sort_by_key(&mut modes, |setup| setup.mode().name != game.info().first_mode);
    if let Some(last) = context.last_played.get(&game)
        && let Some(same) = modes.iter_mut().find(|setup| setup.mode().name == last.mode().card)
    {
        *same = with_options_of(same.clone(), &**last);
    }
    modes
}

/// The mode that was played last, or else the first. Of a campaign, it is the next level.
pub(super) fn new_game(context: &Context, game: GameId) -> Option<Arc<dyn Setup>> {
    let mut modes = modes(context, game);
    let last = context.last_played.get(&game).map(|setup| setup.mode().card);
    sort_by_key(&mut modes, |setup| Some(setup.mode().card) != last);
    modes.into_iter().find_map(|setup| match setup.mode().kind {
        ModeKind::Campaign => game.offered_level(next_level(game, context.records_of(game))?),
        _ => Some(setup),
    })
}

/// The furthest level that is open and not won. After those, the first that has a star to gain.
pub(super) fn next_level(game: GameId, records: &Records) -> Option<LevelNumber> {
    let (levels, stars) = (game.levels(), |level| records.progress(level).stars);
    let open = levels.into_iter().filter(|&level| game.is_open(level, records));
    (open.clone().rfind(|&level| stars(level) == Stars::None))
        .or_else(|| open.clone().find(|&level| stars(level) != Stars::Three))
}

/// Gives a preset each option of `played` that the menu offers.
fn with_options_of(mut setup: Arc<dyn Setup>, played: &dyn Setup) -> Arc<dyn Setup> {
    for (index, wanted) in played.options().into_iter().enumerate() {
        let value = |setup: &dyn Setup| setup.options().get(index).cloned();
        let first = value(&*setup);
        while value(&*setup).as_ref() != Some(&wanted) {
            setup = setup.stepped(index, Step::Forward);
            if value(&*setup) == first {
                break;
            }
        }
    }
    setup
}
