use std::time::Duration;

use grid_core::{
    Game, Pos, Ticks,
    matches::{Match, Seat},
};
use snake::arena::{Arena, ArenaSnake, Cause};

use super::{
    super::{
        figure::{Figure, Mood},
        presenter::ENDING,
    },
    presenter::{ArenaFlourish, ArenaPresenter},
};
use crate::{game_kit::Spot, sorting::sort_by_key};

/// For so long after the start, people are shown which snakes are theirs.
const INTRODUCTION: Ticks = Ticks(45);

#[derive(Clone, Copy, Debug)]
pub struct ArenaScene<'a> {
    pub arena: &'a Arena,
    pub presenter: &'a ArenaPresenter,
    tick_fraction: f32,
}

/// A snake that is to be seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub seat: Seat,
    /// Its hue.
    pub colour: u8,
    pub figure: Figure,
    /// How far its head has got into its cell, from 0 to 1.
    pub progress: f32,
    /// It is a person's at this machine.
    pub is_local: bool,
    /// It is to be pointed out to that person.
    pub is_introduced: bool,
    /// The cell that it crashed into.
    pub hit: Option<Pos>,
    /// How far it has melted away since it died, from 0 to 1. Those whose death ended the round
    /// stay whole, so that all can see how.
    pub melted: f32,
}

impl Entrant {
    pub fn is_alive(&self) -> bool {
        self.figure.mood != Mood::Dazed
    }
}

impl ArenaPresenter {
    pub fn scene<'a>(&'a self, arena: &'a Arena, tick_fraction: f32) -> ArenaScene<'a> {
        ArenaScene { arena, presenter: self, tick_fraction }
    }
}

impl ArenaScene<'_> {
    /// In the order of painting: the dead lie under the living.
    pub fn entrants(&self) -> Vec<Entrant> {
        let all = self.arena.snakes().map(|snake| self.entrant(snake));
        let mut entrants = Vec::from_iter(all.filter(|entrant| entrant.melted < 1.0));
        sort_by_key(&mut entrants, Entrant::is_alive);
        entrants
    }

    /// Whether just one snake is steered from this machine.
    pub fn is_one_persons(&self) -> bool {
        self.presenter.local.len() == 1
    }

    /// How far the end of the round has been shown, from 0 to 1, once it is over.
    pub fn ending(&self) -> Option<f32> {
        let is_over = self.arena.status().is_over();
        is_over.then(|| self.presenter.progress_of(ArenaFlourish::Ended).unwrap_or(1.0))
    }

    /// Where the round was decided: by a person's crash, if one was among the last.
    pub fn deciding_spot(&self) -> Option<Spot> {
        let last =
            self.entrants().into_iter().filter(|it| self.ending().is_some() && it.melted == 0.0);
        let (_, hit) = last.filter_map(|it| Some((it.is_local, it.hit?))).max()?;
        Some(hit.into())
    }

    fn entrant(&self, snake: ArenaSnake) -> Entrant {
        let Self { arena, presenter, tick_fraction } = *self;
        let (seat, death) = (snake.seat(), snake.death());
        let is_local = presenter.local.contains(&seat);
        let is_moving = death.is_none() && !arena.status().is_over();
        let dying = death.map(|death| self.share_of_ending_since(death.tick));
        let has_decided = |tick| self.ending().is_some() && tick == arena.now();

        // A rival's keys are its own business until it turns.
        let turn = snake.queued_turns().first().filter(|_| is_local && is_moving);
        let next_way = turn.copied().unwrap_or(snake.facing());
        let shake = presenter.progress_of(ArenaFlourish::Refused(seat)).filter(|_| is_moving);
        let mood = match death {
            Some(_) => Mood::Dazed,
            None if arena.winner() == Some(seat) => Mood::Proud,
            None if shake.is_some() => Mood::Refusing,
            None if is_local && !snake.is_safe(next_way) => Mood::Alarmed,
            None => Mood::Calm,
        };
        let cells = Vec::from_iter(snake.body());
        let meals = presenter.meals.iter().filter(|&&(eater, _)| eater == seat);
        let figure = Figure {
            vacated: snake.vacated(),
            facing: snake.facing(),
            next_way,
            mood,
            craving: arena.foods().min_by_key(|food| food.distance(snake.head())),
            bulges: meals.filter_map(|&(_, at)| cells.iter().position(|&it| it == at)).collect(),
            shake,
            recoil: dying.filter(|&dying| dying < 1.0),
            cells,
        };
        Entrant {
            seat,
            colour: presenter.colours.get(seat.index()).copied().unwrap_or(seat.0),
            figure,
            progress: if is_moving && arena.moves() > 0 {
                arena.progress(tick_fraction)
            } else {
                1.0
            },
            is_local,
            is_introduced: is_local && is_moving && arena.now() < INTRODUCTION,
            hit: death.filter(|death| death.cause != Cause::Retired).map(|death| death.at),
            melted: dying.filter(|_| death.is_some_and(|it| !has_decided(it.tick))).unwrap_or(0.0),
        }
    }

    /// The arena's clock stops with the round, and the presenter's then takes over.
    fn share_of_ending_since(&self, tick: Ticks) -> f32 {
        let played = Duration::from(self.arena.now() - tick).div_duration_f32(ENDING);
        (played + self.ending().unwrap_or(0.0)).min(1.0)
    }
}
