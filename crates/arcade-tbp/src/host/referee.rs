//! Where the protocol's game and ours meet.

use grid_core::text;
use tetris::{Action, Config, Mode, Placement, Search, Tetris};

use super::forfeit::{CannotSeat, Forfeit};
use crate::{message::Suggested, moves::Move, view::View};

/// The protocol has pieces appear "roughly" in row 19, so either of these will do.
const START_ROWS: [u8; 2] = [19, 20];

#[derive(Debug)]
pub struct Ruling {
    /// A legal step.
    pub step: Action,
    /// The move that it is, in the bot's own words. `None` if the bot missed its move.
    pub played: Option<Move>,
}

/// No message could tell a bot of other rules, so it would only forfeit.
pub(super) fn check_rules(game: &Tetris) -> Result<(), CannotSeat> {
    if game.size() != Config::DEFAULT_SIZE {
        Err(CannotSeat::OtherRules("a well of 10x20"))
    } else if game.config().mode() == Mode::Classic {
        Err(CannotSeat::OtherRules("the modern rules, and not `classic`"))
    } else if !game.config().can_hold() {
        Err(CannotSeat::OtherRules("games with hold"))
    } else {
        Ok(())
    }
}

/// Takes the first move that has a route with the spin that it claims.
///
/// A bot is not told of gravity, nor of just where pieces appear. If only those stand in its way,
/// it has missed its move but done no wrong, and the piece drops where it is.
pub fn judge(game: &Tetris, suggestion: &[Suggested]) -> Result<Ruling, Forfeit> {
    let mut moves = suggestion.iter().filter_map(|suggested| match suggested {
        Suggested::Move(it) => Some((*it, it.placement()?)),
        Suggested::Unreadable(_) => None,
    });
    let legal = |(it, to)| Some(Ruling { step: step_to(game, to)?, played: Some(it) });
    if let Some(ruling) = moves.clone().find_map(legal) {
        return Ok(ruling);
    }
    let is_excused = moves.any(|(it, to)| is_legal_for_bots(game, it, to));
    let dropped = is_excused.then(|| drop_in_place(game)).flatten();
    dropped.map(|step| Ruling { step, played: None }).ok_or_else(|| match suggestion.first() {
        Some(Suggested::Move(first)) => Forfeit::IllegalMove(first.to_string()),
        Some(Suggested::Unreadable(first)) => Forfeit::IllegalMove(format!(
            "`{}`, which is no move",
            text::excerpt(&first.to_string())
        )),
        None => Forfeit::GaveUp,
    })
}

fn step_to(game: &Tetris, to: Placement) -> Option<Action> {
    [Action::Place(to), Action::HoldAndPlace(to)].into_iter().find(|&step| game.is_legal(step))
}

fn is_legal_for_bots(game: &Tetris, suggested: Move, to: Placement) -> bool {
    let search = |row| Search::new().with_spins(true).with_start_row(row);
    let is_reached = |&row| search(row).placements(game.board(), to.piece()).contains(to);
    View::of(game).after(suggested).is_ok() && START_ROWS.iter().any(is_reached)
}

fn drop_in_place(game: &Tetris) -> Option<Action> {
    step_to(game, game.ghost()?)
}
