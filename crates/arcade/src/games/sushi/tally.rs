//! The figures. They follow the picture, so that they do not give a cascade away.

use std::time::Duration;

use grid_core::{Game, Pos};
use match3::{Event, Goal, Match3, Progress};

use crate::{
    game_kit::{Ageing, Timed, ms},
    sound::Effect,
};

const FLIGHT: Duration = ms(520);
/// Each thing takes this much longer for every one that is in the air, so they arrive one by one.
const STAGGER: Duration = ms(45);
const LONGEST_FLIGHT: Duration = ms(1000);

/// Something on its way to the figure that counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub from: Pos,
    pub goal: Goal,
    /// The goal's place among the level's.
    pub index: usize,
}

#[derive(Debug)]
pub(super) struct Tally {
    pub score: u64,
    pub moves_left: Option<u16>,
    pub flights: Vec<Timed<Flight>>,
    /// The scores at which the bar has a star, rising.
    pub star_scores: Vec<u64>,
    /// As if every flight had arrived.
    goals: Vec<Progress>,
}

impl Tally {
    pub(super) fn new(game: &Match3) -> Self {
        Self {
            score: game.score(),
            moves_left: game.moves_left(),
            flights: Vec::new(),
            star_scores: star_scores(game),
            goals: game.goals().collect(),
        }
    }

    /// What is still in the air does not count yet.
    pub(super) fn goals(&self) -> impl Iterator<Item = Progress> {
        self.goals.iter().copied().enumerate().map(|(index, mut progress)| {
            let in_the_air = self.flights.iter().filter(|it| it.what.index == index).count();
            progress.done = progress.done.saturating_sub(in_the_air as u32);
            progress
        })
    }

    pub(super) fn advance(&mut self, elapsed: Duration, heard: &mut Vec<Effect>) {
        let before = self.flights.len();
        self.flights.age(elapsed);
        heard.extend((self.flights.len() < before).then_some(Effect::Collect));
    }

    pub(super) fn count(&mut self, event: Event, heard: &mut Vec<Effect>) {
        match event {
            Event::Swapped { moves_left, .. } => self.moves_left = moves_left,
            Event::SpareMoveSpent { moves_left, .. } => self.moves_left = Some(moves_left),
            Event::Scored { points, .. } => self.add_points(points, heard),
            Event::Cleared { at, tile, .. } => {
                if let Some(kind) = tile.kind() {
                    self.collect(Goal::Collect(kind), at);
                }
            }
            Event::JellyHit { at, .. } => self.collect(Goal::Jelly, at),
            Event::Delivered { at, .. } => self.collect(Goal::Ingredients, at),
            Event::WasabiCleared { at, .. } => self.collect(Goal::Wasabi, at),
            Event::GoalAdvanced { index, progress, .. }
            | Event::GoalRaised { index, progress, .. } => {
                if let Some(goal) = self.goals.get_mut(index) {
                    *goal = progress;
                }
            }
            _ => {}
        }
    }

    fn add_points(&mut self, points: u32, heard: &mut Vec<Effect>) {
        let passed = self.score + 1..=self.score + u64::from(points);
        if self.star_scores.iter().any(|score| passed.contains(score)) {
            heard.push(Effect::Star);
        }
        self.score += u64::from(points);
        for progress in self.goals.iter_mut().filter(|progress| progress.goal == Goal::Score) {
            progress.done = self.score.min(progress.target.into()) as u32;
        }
    }

    fn collect(&mut self, goal: Goal, from: Pos) {
        let wants_it = |progress: &Progress| progress.goal == goal && !progress.is_met();
        let Some(index) = self.goals.iter().position(wants_it) else { return };
        self.goals[index].done += 1;
        let life = LONGEST_FLIGHT.min(FLIGHT + STAGGER * self.flights.len() as u32);
        self.flights.push(Timed::new(Flight { from, goal, index }, life));
    }
}

/// The first star is for a win, so it has a score only where points are the one goal. A game
/// against the clock has that for its bar.
fn star_scores(game: &Match3) -> Vec<u64> {
    if game.time_limit().is_some() {
        return Vec::new();
    }
    let target = game.goals().find(|it| it.goal == Goal::Score).map(|it| it.target);
    let first = target.filter(|_| game.goals().len() == 1);
    let others = game.config().stars().into_iter().flat_map(|stars| [stars.two, stars.three]);
    first.into_iter().chain(others).map(|score| score.max(target.unwrap_or(0)).into()).collect()
}
