//! Decides what an input means to whatever is on top: a page, the game or the replay viewer.

use grid_core::{Direction, matches::Seat};

use super::{
    layers::{Layer, Layers},
    seat_routing::{self, SeatInput},
};
use crate::{
    game_kit::Gesture,
    input::{
        Control, Controller, Input, Key, Rebinding, Step, Surface, Target, Trigger, ViewerButton,
    },
    menu::{Command, Look, OnlineCommand, Page, PageId, ShownLines},
    online,
    play::{MatchSetup, Playing, Watching},
    sound::Volume,
};

#[derive(Debug)]
pub(super) enum AppAction {
    Run(Command),
    Focus(usize),
    /// Chooses an item of the page, so many times. A chooser goes that way.
    Choose {
        item: usize,
        step: Step,
        times: u8,
    },
    Bind(Control, Trigger, Rebinding),
    /// Adds to the text that is being entered.
    Type(char),
    Erase,
    Play(Gesture),
    PlaySeat(Seat, Gesture),
    /// Stops the game behind a dialog.
    Pause(PageId),
    /// For a game that cannot be stopped.
    LetGoOfKeys,
    Operate(ViewerButton),
    /// To a point of the replay, from 0 to 1.
    Seek(f32),
    Edit(Input),
}

const BACK: Option<AppAction> = Some(AppAction::Run(Command::Back));

pub(super) fn route(
    input: Input,
    layers: &Layers,
    controller: &Controller,
    surface: Surface,
    shown: &ShownLines,
) -> Option<AppAction> {
    match (layers.top()?, input) {
        (Layer::Game(current), _) if controller.seating.is_shared() => {
            match seat_routing::route(input, current.game.setup().game().info().scope, controller) {
                SeatInput::Of(seat, gesture) => Some(AppAction::PlaySeat(seat, gesture)),
                SeatInput::Common => in_game(input, &*current.game, controller),
                SeatInput::Nobodys => None,
            }
        }
        (Layer::Game(current), _) => in_game(input, &*current.game, controller),
        (Layer::Tryout(tryout), _) => in_game(input, &*tryout.game, controller),
        (Layer::Editor(_), _) => Some(AppAction::Edit(input)),
        (Layer::Replay(viewer), _) => in_viewer(input, &**viewer),
        (&Layer::Page(PageId::Rebind(control, how), _), Input::Press(trigger))
            if trigger != Trigger::Key(Key::Escape) =>
        {
            Some(AppAction::Bind(control, trigger, how))
        }
        (Layer::Page(PageId::Entry(_), page), _) => in_entry(input, page, shown),
        (Layer::Page(PageId::Home, _), Input::Press(Trigger::Key(Key::Q)))
            if surface == Surface::Terminal =>
        {
            Some(AppAction::Run(Command::Quit))
        }
        (Layer::Page(id, page), Input::Press(trigger)) => {
            press_on_page(trigger, control(trigger, layers, controller), id, page, shown)
        }
        (Layer::Page(id, page), Input::Text('?')) => {
            help(id, page).map(Command::Open).map(AppAction::Run)
        }
        (Layer::Page(_, page), _) => on_page(input, page, shown),
    }
}

/// What a key or button does in the present game.
pub(super) fn control(
    trigger: Trigger,
    layers: &Layers,
    controller: &Controller,
) -> Option<Control> {
    controller.control(trigger, layers.game()?.game.setup().game().info().scope)
}

fn in_game(input: Input, game: &dyn Playing, controller: &Controller) -> Option<AppAction> {
    let control = |trigger| controller.control(trigger, game.setup().game().info().scope);
    // Of two keys or fingers on one control, it is the last that lets go.
    let release = |control| (!controller.is_held(control)).then_some(Gesture::Release(control));
    let is_free_in_match =
        |trigger| control(trigger).is_none() && MatchSetup::of(&*game.setup()).is_some();
    let gesture = match input {
        // These keys skip the rest of a finished game's animation, however they are bound, and
        // lead on in a match whose game has no key to select.
        Input::Press(trigger @ Trigger::Key(_))
            if trigger.confirms() && (game.is_over() || is_free_in_match(trigger)) =>
        {
            Gesture::Press(Control::Select)
        }
        Input::Press(trigger) if !game.can_wait() && control(trigger).is_none() => {
            let emote = arcade_net::Request::Emote(online::emote_on(trigger)?);
            return Some(AppAction::Run(Command::Online(OnlineCommand::Ask(emote))));
        }
        Input::Interrupt if !game.can_wait() => return Some(AppAction::LetGoOfKeys),
        Input::Press(trigger) => return Some(press_in_game(control(trigger)?, game)),
        Input::Hold(control) => return Some(press_in_game(control, game)),
        Input::Repeat(trigger) => Gesture::Repeat(control(trigger)?),
        Input::Release(trigger) => release(control(trigger)?)?,
        Input::LetGo(control) => release(control)?,
        Input::Click(Target::Cell(pos)) => Gesture::Click(pos),
        Input::Drag(Target::Cell(pos)) => Gesture::Drag(pos),
        Input::Hover(Some(Target::Cell(pos))) => Gesture::Hover(Some(pos)),
        Input::Hover(_) => Gesture::Hover(None),
        Input::RightClick => Gesture::Deselect,
        Input::Interrupt | Input::Click(Target::Back) => {
            return Some(AppAction::Pause(PageId::Paused));
        }
        _ => return None,
    };
    Some(AppAction::Play(gesture))
}

fn press_in_game(control: Control, game: &dyn Playing) -> AppAction {
    let has_nothing_to_lose = game.is_over() || game.actions() == 0;
    match control {
        Control::Pause => AppAction::Pause(PageId::Paused),
        Control::Restart if !game.can_wait() => AppAction::Run(Command::Nothing),
        Control::Restart if has_nothing_to_lose || game.setup().mode().restarts_at_once => {
            AppAction::Run(Command::Restart)
        }
        Control::Restart => AppAction::Pause(PageId::ConfirmRestart),
        _ => AppAction::Play(Gesture::Press(control)),
    }
}

fn in_viewer(input: Input, viewer: &dyn Watching) -> Option<AppAction> {
    use ViewerButton::{PlayPause, Rewind, SingleStep, Skip};
    let button = match input {
        Input::Press(trigger) if trigger.goes_back() => return BACK,
        Input::Click(Target::Back) | Input::RightClick => return BACK,
        Input::Click(Target::Timeline(point)) | Input::Drag(Target::Timeline(point)) => {
            return Some(AppAction::Seek(point));
        }
        Input::Press(Trigger::Key(Key::Home)) => return Some(AppAction::Seek(0.0)),
        Input::Press(Trigger::Key(Key::End)) => return Some(AppAction::Seek(1.0)),
        Input::Press(trigger) => ViewerButton::of(trigger),
        Input::Repeat(trigger) => {
            ViewerButton::of(trigger).filter(|it| matches!(it, Rewind | Skip | SingleStep))
        }
        Input::Click(Target::Viewer(button)) => Some(button),
        Input::Interrupt => viewer.timeline().running.then_some(PlayPause),
        _ => None,
    };
    button.map(AppAction::Operate)
}

/// Keys that type do nothing else here.
fn in_entry(input: Input, page: &Page, shown: &ShownLines) -> Option<AppAction> {
    let is_on_field = page.focused()?.look == Look::Field;
    match input {
        Input::Text(character) => Some(AppAction::Type(character)),
        Input::Press(trigger) | Input::Repeat(trigger) => match (trigger, trigger.arrow()) {
            (Trigger::Key(Key::Backspace), _) => Some(AppAction::Erase),
            (Trigger::Key(Key::Tab), _) => {
                Some(AppAction::Focus((page.focus + 1) % page.items.len()))
            }
            (_, Some(direction)) => navigate(direction, page, shown),
            _ if input == Input::Repeat(trigger) => None,
            (Trigger::Key(Key::Space | Key::Q), _) => None,
            _ if trigger.confirms() && is_on_field => Some(AppAction::Run(Command::Submit)),
            _ if trigger.confirms() => choose(page.focus, Step::Forward),
            _ => BACK.filter(|_| trigger.goes_back()),
        },
        // A mouse that is brushed must not change what Enter does.
        Input::Hover(_) => None,
        _ => on_page(input, page, shown),
    }
}

/// `control` is what the key does in the game under the page, if there is one.
fn press_on_page(
    trigger: Trigger,
    control: Option<Control>,
    id: &PageId,
    page: &Page,
    shown: &ShownLines,
) -> Option<AppAction> {
    let offers_undo = page.items.iter().any(|item| matches!(item.command, Command::Undo));
    let shortcut = match (id, control) {
        _ if trigger.confirms() => return choose(page.focus, Step::Forward),
        _ if trigger.arrow().is_some() => None,
        (PageId::Paused, Some(Control::Pause)) => Some(Command::Back),
        (PageId::EndCard, Some(Control::Restart)) => Some(Command::Restart),
        (PageId::EndCard, Some(Control::Undo)) if offers_undo => Some(Command::Undo),
        _ => None,
    };
    match shortcut {
        Some(command) => Some(AppAction::Run(command)),
        None if trigger.goes_back() => BACK,
        None => navigate(trigger.menu_direction()?, page, shown),
    }
}

fn on_page(input: Input, page: &Page, shown: &ShownLines) -> Option<AppAction> {
    match input {
        Input::Repeat(trigger) => navigate(trigger.menu_direction()?, page, shown),
        Input::Scroll(step) => scroll(step, page, shown),
        Input::Hover(Some(
            Target::Item(item) | Target::Arrow(item, _) | Target::Slider(item, _),
        ))
        | Input::Click(Target::ScrollBar(item))
        | Input::Drag(Target::ScrollBar(item)) => Some(AppAction::Focus(item)),
        Input::Click(Target::Slider(item, point)) | Input::Drag(Target::Slider(item, point)) => {
            slide(item, point, page)
        }
        Input::Click(Target::Item(item)) => choose(item, Step::Forward),
        Input::Click(Target::Arrow(item, step)) => choose(item, step),
        Input::Click(Target::Back) | Input::RightClick => BACK,
        _ => None,
    }
}

/// How to play the game that a page is about, or else the list of controls.
fn help(id: &PageId, page: &Page) -> Option<PageId> {
    match (id, page.game, page.focused()?.look) {
        (PageId::Controls | PageId::Control(_) | PageId::Rebind(..), ..) => None,
        (PageId::Guide(_), ..) => Some(PageId::Controls),
        (_, Some(game), _) | (_, _, Look::Card(game)) => Some(PageId::Guide(game)),
        _ => Some(PageId::Controls),
    }
}

fn navigate(direction: Direction, page: &Page, shown: &ShownLines) -> Option<AppAction> {
    match (direction, page.focused()?.look.is_chooser()) {
        (Direction::Left, true) => choose(page.focus, Step::Back),
        (Direction::Right, true) => choose(page.focus, Step::Forward),
        _ => Some(AppAction::Focus(page.neighbour(direction, shown))),
    }
}

/// Unlike the arrow keys, the wheel stops at the ends.
fn scroll(step: Step, page: &Page, shown: &ShownLines) -> Option<AppAction> {
    let direction = if step == Step::Back { Direction::Up } else { Direction::Down };
    let next = page.neighbour(direction, shown);
    ((next > page.focus) == (step == Step::Forward)).then_some(AppAction::Focus(next))
}

/// Moves a slider to the notch that is nearest to `point`.
fn slide(item: usize, point: f32, page: &Page) -> Option<AppAction> {
    let Look::Slider(share) = page.items.get(item)?.look else { return None };
    let notches = ((point - share) * f32::from(Volume::MAX / Volume::NOTCH)).round();
    let step = if notches < 0.0 { Step::Back } else { Step::Forward };
    Some(AppAction::Choose { item, step, times: notches.abs() as u8 })
}

fn choose(item: usize, step: Step) -> Option<AppAction> {
    Some(AppAction::Choose { item, step, times: 1 })
}
