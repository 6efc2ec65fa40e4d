//! Decides whose an input is, in a match that several people at this machine share.

use grid_core::matches::Seat;

use crate::{
    game_kit::Gesture,
    input::{Control, Controller, Input, Scope},
};

pub(super) enum SeatInput {
    Of(Seat, Gesture),
    /// It means what it would to one person alone, as a click does, or the key that pauses.
    Common,
    Nobodys,
}

pub(super) fn route(input: Input, scope: Scope, controller: &Controller) -> SeatInput {
    let release = |seat, control| match controller.seat_holds(seat, control) {
        true => SeatInput::Nobodys,
        false => SeatInput::Of(seat, Gesture::Release(control)),
    };
    let trigger = match (input, controller.seating.first()) {
        (Input::Press(trigger) | Input::Repeat(trigger) | Input::Release(trigger), _) => trigger,
        (Input::LetGo(control), Some(seat)) => return release(seat, control),
        _ => return SeatInput::Common,
    };
    let usual = controller.control(trigger, scope);
    match (controller.seat_control(trigger, scope), input) {
        // One person's slip must not start everybody's match again.
        (Some((_, Control::Restart)), _) => SeatInput::Nobodys,
        (Some((_, Control::Pause)) | None, _) if usual == Some(Control::Pause) => SeatInput::Common,
        _ if controller.is_passed_round(trigger) && usual != Some(Control::Restart) => {
            SeatInput::Common
        }
        (Some((seat, control)), Input::Press(_)) => SeatInput::Of(seat, Gesture::Press(control)),
        (Some((seat, control)), Input::Repeat(_)) => SeatInput::Of(seat, Gesture::Repeat(control)),
        (Some((seat, control)), _) => release(seat, control),
        (None, _) => SeatInput::Nobodys,
    }
}
