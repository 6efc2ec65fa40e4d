//! A round that tests steer.

use tetris::{
    Action, BestBot, Bot, Game, Key, Opponent, Placement, Size, Tetris, Ticks,
    grid_core::matches::{Match, Seat, SeatMove, Skill},
    versus::{AttackTable, ComboRows, Timings, Versus, VersusConfig, VersusEvent},
};

pub const A: Seat = Seat(0);
pub const B: Seat = Seat(1);
pub const C: Seat = Seat(2);
pub const D: Seat = Seat(3);
pub const TRAVEL: u32 = 20;

/// Every clear sends so many rows.
pub fn flat(seats: usize, rows: u8) -> VersusConfig {
    let mut table = AttackTable::default();
    (table.plain, table.spin, table.mini_spin) = ([rows; 4], [rows; 3], [rows; 2]);
    (table.back_to_back, table.perfect_clear) = (0, rows);
    table.combo = ComboRows::new(&[0]).unwrap();
    VersusConfig::new(seats).with_attack(table)
}

pub fn timed(config: VersusConfig, change: impl FnOnce(&mut Timings)) -> VersusConfig {
    let mut timings = config.timings();
    change(&mut timings);
    config.with_timings(timings)
}

/// Narrow wells, quick steps and early growth, so that much is sent and rounds are short.
pub fn stormy(seats: usize) -> VersusConfig {
    timed(VersusConfig::new(seats).with_size(Size::new(6, 20)), |timings| {
        (timings.step, timings.grow_after, timings.grow_every) = (Ticks(5), Ticks(60), Ticks(120));
    })
}

/// The first and the third play alike until garbage parts them, so they attack in the same ticks.
/// They are the opponents of races, which think far less than those of versus.
pub fn mixed_bots(seats: usize, seed: u64) -> Vec<Opponent> {
    let bots =
        [(Skill::Best, seed), (Skill::Hard, seed), (Skill::Best, seed), (Skill::Best, !seed)];
    bots[..seats].iter().map(|&(skill, seed)| Opponent::new(skill, seed)).collect()
}

/// What each bot wants to do in this tick.
pub fn moves_of(bots: &mut [Opponent], round: &Versus) -> Vec<SeatMove<Action>> {
    let may_move = |seat| round.target(seat).is_some() && round.wait(seat) == Ticks::ZERO;
    let seated = Seat::all(round.seats()).zip(bots).filter(|&(seat, _)| may_move(seat));
    seated
        .filter_map(|(seat, bot)| Some(SeatMove(seat, bot.choose(round.board(seat).unwrap())?)))
        .collect()
}

fn rows_cleared_by(game: &Tetris, placement: Placement) -> u32 {
    game.board().clone().place(placement).unwrap()
}

pub fn placements(game: &Tetris) -> Vec<Placement> {
    let mut steps = Vec::new();
    game.legal_steps(&mut steps);
    let unheld = |step| if let Action::Place(to) = step { Some(to) } else { None };
    steps.into_iter().filter_map(unheld).collect()
}

/// Its moves are keys, which take no time.
#[derive(Clone)]
pub struct Table {
    pub round: Versus,
    pub events: Vec<VersusEvent>,
}

impl Table {
    pub fn new(config: &VersusConfig) -> Self {
        Self { round: Versus::new(config, 1).unwrap(), events: Vec::new() }
    }

    #[track_caller]
    pub fn tap(&mut self, seat: Seat, key: Key) -> &mut Self {
        self.round.apply(SeatMove(seat, Action::Press(key)), &mut self.events).unwrap();
        if self.round.is_playing(seat) {
            self.round.apply(SeatMove(seat, Action::Release(key)), &mut self.events).unwrap();
        }
        self
    }

    fn steer(&mut self, seat: Seat, to: Placement) -> &mut Self {
        for key in self.round.board(seat).unwrap().route(to).unwrap() {
            self.tap(seat, key);
        }
        self
    }

    fn clearing(&self, seat: Seat) -> Option<Placement> {
        let game = self.round.board(seat).unwrap();
        placements(game).into_iter().find(|&to| rows_cleared_by(game, to) > 0)
    }

    /// Stacks until the piece in play can clear a row.
    pub fn prepare(&mut self, seat: Seat) -> &mut Self {
        while self.clearing(seat).is_none() {
            match BestBot::new(0).choose(self.round.board(seat).unwrap()).unwrap() {
                Action::Place(to) => self.steer(seat, to),
                _ => self.tap(seat, Key::Hold),
            };
        }
        self
    }

    pub fn clear(&mut self, seat: Seat) -> &mut Self {
        let to = self.prepare(seat).clearing(seat).unwrap();
        self.steer(seat, to)
    }

    /// Locks a piece that clears nothing.
    pub fn miss(&mut self, seat: Seat) -> &mut Self {
        let game = self.round.board(seat).unwrap();
        let to = placements(game).into_iter().find(|&to| rows_cleared_by(game, to) == 0);
        self.steer(seat, to.unwrap())
    }

    pub fn top_out(&mut self, seat: Seat) -> &mut Self {
        while self.round.is_playing(seat) {
            self.tap(seat, Key::HardDrop);
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.round.tick(&mut self.events));
        self
    }

    pub fn meters(&self) -> Vec<u32> {
        Seat::all(self.round.seats()).map(|seat| self.round.meter(seat)).collect()
    }

    /// The round's own events since the last call, in short.
    pub fn story(&mut self) -> Vec<String> {
        self.events.drain(..).filter_map(describe).collect()
    }
}

fn describe(event: VersusEvent) -> Option<String> {
    Some(match event {
        VersusEvent::Board(..) => return None,
        VersusEvent::Cancelled { seat, rows, .. } => format!("{seat} cancels {rows}"),
        VersusEvent::Sent(sent) => format!("{} sends {} to {}", sent.from, sent.rows, sent.to),
        VersusEvent::Redirected { was_for, attack, .. } => {
            format!("{} for {was_for} go to {}", attack.rows, attack.to)
        }
        VersusEvent::Arrived(attack) => format!("{} reach {}", attack.rows, attack.to),
        VersusEvent::Risen { seat, rows, .. } => format!("{rows} rise at {seat}"),
        VersusEvent::Grew { extra, .. } => format!("grew to {extra}"),
        VersusEvent::Out { seat, .. } => format!("{seat} is out"),
        VersusEvent::Ended { winner: Some(seat), .. } => format!("{seat} wins"),
        VersusEvent::Ended { winner: None, .. } => "a draw".into(),
        other => format!("{other:?}"),
    })
}
