//! Whole games: exact scores, clocks, events and limits.

mod bot;
mod config;
mod editing;
mod restart;
mod rules;
mod space;
mod stones;
mod streak;

use onet_path::{Action, Config, Event, Game, Onet};

fn start(config: &Config) -> Onet {
    Onet::new(config, 7).unwrap()
}

/// Does an action that must be legal, and returns its events.
#[track_caller]
fn act(game: &mut Onet, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(action, &mut events).unwrap();
    events
}

fn wait(game: &mut Onet, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(&mut events));
    events
}

/// Plays the deal's own solution, and returns the events of its last pair.
fn clear_stage(game: &mut Onet) -> Vec<Event> {
    let solution = game.solution().unwrap().to_vec();
    solution.into_iter().fold(Vec::new(), |_, (a, b)| act(game, Action::Pair(a, b)))
}
