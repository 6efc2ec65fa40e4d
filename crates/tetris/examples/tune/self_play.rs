//! Two bots play each other, and note what their search makes of each position.

use std::collections::VecDeque;

use tetris::{
    Action, Config, Event, Game, Garbage, Mode, Tetris,
    grid_core::Rng,
    think::{Nodes, Position, Thinker, tuning::LOSS},
    versus::AttackTable,
};

/// The piece in play and the previews.
const SEEN: usize = 6;
const LONGEST_ROUND: u64 = 300;

/// What the network should have said of a position, when `known` of its pieces showed.
pub struct Lesson {
    pub position: Position,
    pub known: usize,
    pub worth: f32,
}

struct Player {
    game: Tetris,
    /// A player keeps to a plan for a while. The network is asked about the ends of plans, so it
    /// must learn from those, and not only from the positions of careful play.
    plan: VecDeque<Action>,
    steps_since_thought: usize,
}

pub struct SelfPlay {
    rng: Rng,
    players: [Player; 2],
    /// In some rounds no garbage is sent, so that clean stacks are learnt as well.
    is_peaceful: bool,
}

impl SelfPlay {
    pub fn new(mut rng: Rng) -> Self {
        let players = [(); 2].map(|()| Player {
            game: Tetris::new(&Config::new(Mode::Zen), rng.next_u64()).expect("zen is valid"),
            plan: VecDeque::new(),
            steps_since_thought: 1,
        });
        Self { is_peaceful: rng.below(5) == 0, rng, players }
    }

    /// Each player places a piece.
    pub fn play(&mut self, thinker: &mut Thinker, nodes: Nodes, lessons: &mut Vec<Lesson>) {
        for seat in 0..2 {
            if self.players[seat].plan.is_empty() {
                lessons.push(self.think(seat, thinker, nodes));
            }
            let rows = self.players[seat].step();
            let game = &self.players[seat].game;
            if game.status().is_over() || game.steps() > LONGEST_ROUND {
                *self = Self::new(Rng::new(self.rng.next_u64()));
                return;
            }
            if rows > 0 && !self.is_peaceful {
                let rival = &mut self.players[1 - seat].game;
                rival.add_garbage(Garbage::new(rows)).expect("the rival lives");
            }
        }
    }

    fn think(&mut self, seat: usize, thinker: &mut Thinker, nodes: Nodes) -> Lesson {
        let player = &mut self.players[seat];
        let position = Position::of(&player.game).expect("a piece is in play");
        thinker.start(&position);
        thinker.think(nodes);
        let choices = thinker.choices();
        let worth = choices.first().map_or(LOSS, |choice| choice.worth).0 as f32;

        let steps = (1 + self.rng.index(SEEN + 2)).min(SEEN);
        player.plan = thinker.plan().into_iter().map(|(step, _)| step).take(steps).collect();
        // Now and then it tries a step that it thinks less of, to learn what that is worth.
        if self.rng.below(8) == 0 {
            let among = if self.rng.below(4) == 0 { choices.len() } else { choices.len().min(10) };
            player.plan =
                self.rng.choose(&choices[..among]).map(|it| it.step).into_iter().collect();
        }
        let known = SEEN.saturating_sub(std::mem::take(&mut player.steps_since_thought));
        Lesson { position, known, worth }
    }
}

impl Player {
    /// Takes the next step of the plan. Returns the rows that it sends.
    fn step(&mut self) -> u32 {
        let mut events = Vec::new();
        let step = self.plan.pop_front();
        if step.is_none_or(|step| self.game.apply(step, &mut events).is_err()) {
            self.plan.clear();
        }
        self.steps_since_thought += 1;
        let mut rows = 0;
        for event in events {
            match event {
                Event::Cleared(clear) => rows = AttackTable::default().rows(clear),
                Event::GarbageRose { .. } => self.plan.clear(),
                _ => {}
            }
        }
        rows - self.game.cancel_garbage(rows)
    }
}
