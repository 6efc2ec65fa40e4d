//! Who makes the moves of one match in `sim`.

use anyhow::Result;
use arcade_match::{Contest, ContestEvent, ContestIllegal, Opponent, Player};
use arcade_tbp::{Account, ProgramSeat};
use grid_core::{Session, Sink, matches::Seat};

use crate::programs::Programs;

pub struct Seats {
    opponents: Vec<(Seat, Opponent)>,
    programs: Vec<(Seat, ProgramSeat)>,
}

impl Seats {
    pub fn take(
        players: &[Player],
        programs: &Programs,
        game: &Contest,
        seed: u64,
    ) -> Result<Self> {
        let opponents = (Seat::all(players.len()).zip(players))
            .filter_map(|(seat, player)| Some((seat, player.who.opponent(seed, seat)?)));
        Ok(Self { opponents: opponents.collect(), programs: programs.start(game)? })
    }

    /// All the programs are set thinking before any is waited for, and our own bots think
    /// meanwhile. So a tick takes as long as its slowest seat.
    pub fn play_tick(
        &mut self,
        session: &mut Session<Contest>,
        events: &mut impl Sink<ContestEvent>,
    ) -> Result<(), ContestIllegal> {
        self.programs.iter_mut().for_each(|(seat, program)| program.ask(session.game(), *seat));
        for (seat, opponent) in &mut self.opponents {
            session.play_seat(*seat, opponent, events)?;
        }
        for (seat, program) in &mut self.programs {
            program.wait(session.game(), *seat);
            session.play_seat(*seat, program, events)?;
        }
        session.tick(events);
        Ok(())
    }

    /// Ends the programs.
    pub fn leave(self) -> Vec<(Seat, Account)> {
        self.programs.into_iter().map(|(seat, program)| (seat, program.leave())).collect()
    }
}
