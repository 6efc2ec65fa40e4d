//! Who makes the moves of one match in `sim`.

use anyhow::Result;
use arcade_match::{Contest, ContestEvent, ContestIllegal, Opponent, Player};
use arcade_tbp::{Account, ProgramSeat};
use grid_core::{
    Game, Session, Sink,
    matches::{Seat, SeatBot, SeatMove},
};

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
            make_moves(session, *seat, opponent, events)?;
        }
        for (seat, program) in &mut self.programs {
            program.wait(session.game(), *seat);
            make_moves(session, *seat, program, events)?;
        }
        session.tick(events);
        Ok(())
    }

    /// Ends the programs.
    pub fn leave(self) -> Vec<(Seat, Account)> {
        self.programs.into_iter().map(|(seat, program)| (seat, program.leave())).collect()
    }
}

fn make_moves(
    session: &mut Session<Contest>,
    seat: Seat,
    bot: &mut impl SeatBot<Contest>,
    events: &mut impl Sink<ContestEvent>,
) -> Result<(), ContestIllegal> {
    let mut next = bot.choose(session.game(), seat);
    while let Some(chosen) = next.filter(|_| !session.game().status().is_over()) {
        session.apply(SeatMove(seat, chosen), events)?;
        next = bot.follow_up(session.game(), seat);
    }
    Ok(())
}
