//! The programs that `--seat tbp:COMMAND` names. They come from here, and from nowhere else.

use std::time::Duration;

use arcade::play::MatchSetup;
use arcade_match::{Contest, OutsideBot};
use arcade_tbp::{CannotSeat, CommandLine, ProgramSeat, Timing};
use grid_core::matches::Seat;

use crate::args::{SeatArg, SetupArgs};

const USUAL_THINK_MS: u32 = 50;

#[derive(Clone, Debug)]
pub struct Programs {
    pub commands: Vec<(Seat, CommandLine)>,
    pub timing: Timing,
}

pub fn timing(think_ms: Option<u32>) -> Timing {
    Timing::new(Duration::from_millis(think_ms.unwrap_or(USUAL_THINK_MS).into()))
}

impl Programs {
    pub fn of(args: &SetupArgs) -> Self {
        let commands = (0..=u8::MAX).zip(&args.seat).filter_map(|(seat, who)| match who {
            SeatArg::Program(command) => Some((Seat(seat), command.clone())),
            _ => None,
        });
        Self { commands: commands.collect(), timing: timing(args.think_ms) }
    }

    pub fn start(&self, game: &Contest) -> Result<Vec<(Seat, ProgramSeat)>, CannotSeat> {
        let start = |(seat, command): &(Seat, CommandLine)| {
            Ok((*seat, ProgramSeat::start(command, self.timing, game, *seat)?))
        };
        self.commands.iter().map(start).collect()
    }

    /// The setup, which starts them anew for each match on screen.
    pub fn seated_in(self, setup: MatchSetup) -> MatchSetup {
        setup.with_programs(move |game| {
            let boxed = |(seat, program)| (seat, Box::new(program) as Box<dyn OutsideBot>);
            Ok(self.start(game)?.into_iter().map(boxed).collect())
        })
    }
}
