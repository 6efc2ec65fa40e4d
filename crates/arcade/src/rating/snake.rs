//! Snake: the bot has perfect reflexes, so speed and crowding count beside its losses.

use grid_core::Game;
use snake::{Cell, Config, Snake};

use super::{
    judge::Judge,
    meter::{Meter, Work},
    result::{Difficulty, Proposal, Proposed, Rating},
    series::Series,
};
use crate::play::BotKind;

/// The milliseconds for a move that make a map easy, medium and hard.
const MOVE_TIMES: [u64; 3] = [140, 110, 80];
/// The floor that the grown snake leaves free, in percent, likewise.
const FREE_FLOOR: [u64; 3] = [90, 75, 40];

impl Judge for Snake {
    async fn rate(level: &Config, meter: &Meter) -> Rating {
        let series =
            Series::play::<Self>(level, BotKind::Best, meter.stage(0..100, 1_500_000)).await;
        let difficulty = series.difficulty().map(|by_losses| {
            let by_speed = Difficulty::by_slack(level.move_time().0.into(), MOVE_TIMES);
            by_losses.max(by_speed).max(Difficulty::by_slack(free_floor(level), FREE_FLOOR))
        });
        let par = fitting_par(&series).filter(|&par| Some(par) != level.par());
        let proposals = par.map(|par| Proposal::number("par", par)).into_iter().collect();
        Rating { verdict: series.verdict(), difficulty, proposals }
    }

    fn cost_of_start(&self) -> Work {
        self.board().size().area() as Work / 5
    }

    /// The bot plans once for each food, and for every move while it waits for a way to open.
    fn cost_of_choice(&self, steps_without_points: u64) -> Work {
        let size = self.board().size();
        let is_waiting = steps_without_points > u64::from(size.width + size.height);
        match steps_without_points {
            0 => 1 + size.area() as Work / 5,
            _ if is_waiting => 1 + size.area() as Work / 60,
            _ => 1,
        }
    }

    fn cost_of_chance(&self) -> Work {
        1
    }

    fn accept(level: Config, proposal: Proposal) -> Config {
        match proposal.value {
            Proposed::Number(par) => level.with_par(par),
            Proposed::Stars(_) => level,
        }
    }
}

/// In percent, once the target is reached by food alone.
fn free_floor(level: &Config) -> u64 {
    let (Some(target), Ok(game)) = (level.target(), Snake::new(level, 0)) else { return 0 };
    let floor = game.board().iter().filter(|&(_, cell)| cell == Cell::Floor).count() as u64;
    let grown = u64::from(level.length()) + u64::from(target) * u64::from(level.growth());
    100 * floor.saturating_sub(grown) / floor
}

/// As in the campaign: 1.3 times the moves that the bot takes.
fn fitting_par(series: &Series) -> Option<u32> {
    let median = series.percentile(50, |win| win.steps)?;
    u32::try_from((median * 13).div_ceil(10).next_multiple_of(5)).ok()
}
