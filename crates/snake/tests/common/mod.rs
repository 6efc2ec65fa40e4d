//! Games set up from drawings, and moves written as letters.

use snake::{Action, Config, Direction, Ending, Event, Game, Pos, Snake};

/// The first game of a config whose food lies on this cell.
pub fn with_food_at(config: &Config, x: i16, y: i16) -> Snake {
    let mut games = (0..10_000).map(|seed| Snake::new(config, seed).unwrap());
    games.find(|game| game.food() == Some(Pos::new(x, y))).expect("food can appear there")
}

/// A classic game on a drawn map.
pub fn drawn(grid: &str) -> Config {
    Config::default().with_grid(grid)
}

/// Makes one step for each of the letters `U`, `R`, `D` and `L`, and returns the last one's events.
pub fn walk(game: &mut Snake, letters: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for letter in letters.chars() {
        let way = Direction::CLOCKWISE["URDL".find(letter).unwrap()];
        events.clear();
        game.apply(Action::Step(way), &mut events).unwrap();
    }
    events
}

/// Events in a short form that is easy to compare whole.
pub fn told(events: &[Event]) -> Vec<String> {
    let tell = |event: &Event| match *event {
        Event::Started => "started".into(),
        Event::Teleported { entry, exit, .. } => format!("teleported {entry} {exit}"),
        Event::Moved { from, to, direction, vacated: Some(vacated), .. } => {
            format!("moved {direction} {from} {to}, left {vacated}")
        }
        Event::Moved { from, to, direction, .. } => format!("grew {direction} {from} {to}"),
        Event::BonusTaken { at, points, .. } => format!("took {points} at {at}"),
        Event::Ate { at, points, .. } => format!("ate {points} at {at}"),
        Event::BonusExpired { at, .. } => format!("expired at {at}"),
        Event::FoodAppeared { at, .. } => format!("food at {at}"),
        Event::BonusAppeared { at, .. } => format!("bonus at {at}"),
        Event::Ended(Ending::Crashed { obstacle, at, .. }) => format!("hit {obstacle} at {at}"),
        Event::Ended(Ending::ReachedTarget | Ending::FilledBoard) => "won".into(),
        other => panic!("unknown event {other:?}"),
    };
    events.iter().map(tell).collect()
}
