//! How well a set of weights plays, under the real rules.

use std::ops::Range;

use tetris::{
    Action, Config, Event, Game, Mode, Tetris, Ticks,
    grid_core::{
        conformance::{Duel, duel},
        matches::{Seat, SeatBot},
    },
    think::{Nodes, Position, Thinker},
    versus::{AttackTable, Versus, VersusConfig},
};

#[derive(Clone)]
pub struct Player {
    pub thinker: Thinker,
    pub nodes: Nodes,
    /// Through the bot protocol it does not.
    pub sees_garbage: bool,
}

impl Player {
    fn step(&mut self, position: &Position) -> Option<Action> {
        self.thinker.start(position);
        self.thinker.think(self.nodes);
        self.thinker.choices().first().map(|choice| choice.step)
    }

    /// The rows that it sends for each piece, with no rival.
    pub fn alone(&mut self, seed: u64, pieces: u64) -> f64 {
        let mut game = Tetris::new(&Config::new(Mode::Zen), seed).expect("zen is valid");
        let mut events = Vec::new();
        while game.steps() < pieces
            && let Some(step) = Position::of(&game).and_then(|position| self.step(&position))
        {
            game.apply(step, &mut events).expect("the bot's steps are legal");
        }
        let rows = |event| match event {
            Event::Cleared(clear) => AttackTable::default().rows(clear),
            _ => 0,
        };
        f64::from(events.into_iter().map(rows).sum::<u32>()) / pieces as f64
    }

    pub fn against(&self, rival: &Self, seeds: Range<u64>) -> Duel {
        let (config, limit) = (VersusConfig::new(2), Ticks::from_secs(600));
        duel::<Versus, _, _>(&config, seeds, limit, |_| self.clone(), |_| rival.clone())
            .expect("the bots' steps are legal")
    }
}

impl SeatBot<Versus> for Player {
    fn choose(&mut self, round: &Versus, seat: Seat) -> Option<Action> {
        let game = round.board(seat).filter(|_| round.wait(seat) == Ticks::ZERO)?;
        let position = if self.sees_garbage {
            Position::in_versus(round, seat)?
        } else {
            let mut game = game.clone();
            game.cancel_garbage(u32::MAX);
            Position::of(&game)?
        };
        self.step(&position)
    }
}
