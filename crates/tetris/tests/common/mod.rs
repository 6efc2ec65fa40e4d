//! A player that tests steer.

use tetris::{
    Action, Board, Clear, Config, Event, Game, Handling, Key, Mode, Piece, Placement, Queue,
    Rotation, Tetris,
};

#[derive(Clone, Debug)]
pub struct Player {
    pub game: Tetris,
    pub events: Vec<Event>,
}

pub fn board(drawing: &str) -> Board {
    drawing.parse().unwrap()
}

pub fn zen() -> Config {
    Config::new(Mode::Zen)
}

pub fn zen_on(drawing: &str) -> Config {
    zen().with_board(&board(drawing))
}

pub fn zen_with(handling: Handling) -> Config {
    zen().with_handling(handling)
}

pub fn puzzle(queue: &str) -> Config {
    Config::new(Mode::Puzzle).with_queue(queue.parse().unwrap())
}

impl Player {
    pub fn seeded(config: &Config, seed: u64) -> Self {
        Self { game: Tetris::new(config, seed).unwrap(), events: Vec::new() }
    }

    /// Plays the first seed whose pieces start with these.
    pub fn new(config: &Config, opening: &str) -> Self {
        let opening: Queue = opening.parse().unwrap();
        let mut players = (0..100_000).map(|seed| Self::seeded(config, seed));
        players.find(|player| player.upcoming().starts_with(opening.pieces())).unwrap()
    }

    /// The piece in play, and then the previews.
    pub fn upcoming(&self) -> Vec<Piece> {
        let falling = self.game.falling().map(Placement::piece);
        falling.into_iter().chain(self.game.previews().iter().copied()).collect()
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.game.apply(action, &mut self.events).unwrap();
        self
    }

    #[track_caller]
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.act(Action::Press(key))
    }

    #[track_caller]
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.act(Action::Release(key))
    }

    #[track_caller]
    pub fn tap(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.press(key);
            if self.game.ending().is_none() {
                self.release(key);
            }
        }
        self
    }

    /// Soft-drops the piece until it rests, in no time.
    pub fn sink(&mut self) -> &mut Self {
        self.tap(&[Key::SoftDrop; 42])
    }

    /// Places the falling piece, with no spin.
    #[track_caller]
    pub fn place(&mut self, rotation: Rotation, column: i8, row: i8) -> &mut Self {
        self.act(Action::Place(Placement::new(self.piece().piece(), rotation, column, row)))
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.game.tick(&mut self.events));
        self
    }

    /// How many ticks pass before the next piece locks, if `each_tick` is done before each.
    pub fn ticks_to_lock(&mut self, mut each_tick: impl FnMut(&mut Self, u32)) -> u32 {
        let steps = self.game.steps();
        let mut locks_in = |tick| {
            each_tick(self, tick);
            self.wait(1).game.steps() > steps
        };
        (0..10_000).find(|&tick| locks_in(tick)).expect("the piece locks") + 1
    }

    #[track_caller]
    pub fn piece(&self) -> Placement {
        self.game.falling().unwrap()
    }

    /// The column and row of the falling piece.
    #[track_caller]
    pub fn at(&self) -> (i8, i8) {
        (self.piece().column(), self.piece().row())
    }

    pub fn last_clear(&self) -> Option<Clear> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Cleared(clear) => Some(*clear),
            _ => None,
        })
    }

    /// The events since the last call, in short.
    pub fn story(&mut self) -> Vec<String> {
        self.events.drain(..).map(describe).collect()
    }
}

fn describe(event: Event) -> String {
    let corner = |cells: [tetris::Pos; 4]| cells.into_iter().min().unwrap();
    let way = |from, to| format!("{} to {}", corner(from), corner(to));
    match event {
        Event::Countdown { seconds, .. } => format!("countdown {seconds}"),
        Event::Spawned { piece, cells, .. } => format!("spawned {piece} at {}", corner(cells)),
        Event::Shifted { from, to, .. } => format!("shifted {}", way(from, to)),
        Event::Turned { from, to, spin, .. } => format!("turned {}, {spin}", way(from, to)),
        Event::Fell { from, to, soft: true, .. } => format!("sank {}", way(from, to)),
        Event::Fell { from, to, .. } => format!("fell {}", way(from, to)),
        Event::Held { piece, .. } => format!("held {piece}"),
        Event::HardDropped { piece, from, to, .. } => format!("dropped {piece} {}", way(from, to)),
        Event::Locked { piece, cells, .. } => format!("locked {piece} at {}", corner(cells)),
        Event::FinesseFault { pressed, fewest, .. } => format!("{pressed} keys for {fewest}"),
        Event::RowCleared { y, blocks, .. } => {
            format!("row {y} of {}", blocks.iter().count())
        }
        Event::Cleared(clear) => format!("{} for {}", clear.kind, clear.points),
        Event::LevelUp { level, .. } => format!("level {level}"),
        Event::GarbageRose { hole, .. } => format!("garbage {hole}"),
        other => format!("{other:?}"),
    }
}
