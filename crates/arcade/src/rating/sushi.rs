//! Sushi Match: refills are luck, so nothing is proved, and the bots' games tell all.

use grid_core::Game;
use match3::{Config, Limit, Match3, StarScores};

use super::{
    judge::Judge,
    meter::{Meter, Work},
    result::{Difficulty, Proposal, Proposed, Rating, Verdict},
    series::Series,
};
use crate::play::BotKind;

const BUDGET: Work = 800_000;
/// The moves that the bot gets when it is asked how many it needs.
const AMPLE_MOVES: u16 = 100;
/// A little slower than the bot.
const SECONDS_PER_MOVE: u64 = 2;
/// A level is easy only if random swaps win so many percent of its games.
const EASY_BY_LUCK: u64 = 30;

impl Judge for Match3 {
    async fn rate(level: &Config, meter: &Meter) -> Rating {
        let has_goals = !level.goals().is_empty();
        if !has_goals && level.limit().is_none() {
            return Rating::only(Verdict::NoGoal);
        }
        let best = |level, percents| {
            Series::play::<Self>(level, BotKind::Best, meter.stage(percents, BUDGET))
        };
        let mut series = best(level, 0..if has_goals { 30 } else { 100 }).await;
        let mut rating = Rating::only(if has_goals { series.verdict() } else { Verdict::NoGoal });

        if has_goals && let Some(by_skill) = series.difficulty() {
            let stage = meter.stage(30..35, BUDGET / 4);
            let lucky = Series::play::<Self>(level, BotKind::Random, stage).await.percent_won();
            let takes_skill = lucky.is_none_or(|won| won < EASY_BY_LUCK);
            rating.difficulty = takes_skill.then_some(Difficulty::Medium).max(Some(by_skill));
        }
        let (ample, fitted);
        if has_goals && let Some(limit) = level.limit() {
            ample = level.clone().with_limit(Limit::Moves(AMPLE_MOVES));
            let proposed = fitting_limit(limit, &best(&ample, 35..70).await);
            if let Some((limit, proposal)) = proposed.filter(|&(proposed, _)| proposed != limit) {
                rating.proposals.push(proposal);
                fitted = level.clone().with_limit(limit);
                series = best(&fitted, 70..100).await;
            }
        }
        if let Some(stars) = fitting_stars(&series).filter(|&stars| Some(stars) != level.stars()) {
            rating.proposals.push(Proposal { key: "stars", value: Proposed::Stars(stars.into()) });
        }
        rating
    }

    fn cost_of_start(&self) -> Work {
        self.size().area() as Work
    }

    /// The bot tries each swap about eight times, within a limit on the tiles that they clear.
    fn cost_of_choice(&self, _: u64) -> Work {
        let mut swaps = Vec::new();
        self.all_steps(&mut swaps);
        (1 + 8 * swaps.len() as Work * self.cost_of_chance()).min(20_000)
    }

    /// Cascades grow with the board, and steeply as the kinds get fewer.
    fn cost_of_chance(&self) -> Work {
        let (area, kinds) = (self.size().area() as Work, Work::from(self.config().kinds()));
        2 + area / 30 + 12 * area / kinds.pow(4)
    }

    fn accept(level: Config, proposal: Proposal) -> Config {
        match (proposal.key, proposal.value) {
            (_, Proposed::Stars(stars)) => level.with_stars(stars.into()),
            ("seconds", Proposed::Number(count)) => level.with_limit(Limit::Seconds(count as u16)),
            (_, Proposed::Number(count)) => level.with_limit(Limit::Moves(count as u16)),
        }
    }
}

/// A third more than the bot needs in four wins of five, if it wins most games at all.
fn fitting_limit(present: Limit, with_ample_moves: &Series) -> Option<(Limit, Proposal)> {
    with_ample_moves.percent_won().filter(|&won| won >= 50)?;
    let needed = with_ample_moves.percentile(80, |win| win.steps)?;
    let moves = needed + needed.div_ceil(3);
    Some(if let Limit::Seconds(_) = present {
        let seconds = (moves * SECONDS_PER_MOVE).next_multiple_of(5) as u16;
        (Limit::Seconds(seconds), Proposal::number("seconds", seconds))
    } else {
        (Limit::Moves(moves as u16), Proposal::number("moves", moves as u16))
    })
}

/// As in the campaign: three take the bot's median winning score, and two three quarters of that.
fn fitting_stars(series: &Series) -> Option<StarScores> {
    let median = u32::try_from(series.percentile(50, |win| win.score)?).ok()?;
    let unit = if median < 5_000 { 50 } else { 500 };
    let rounded_down = |score: u32| score - score % unit;
    Some(StarScores { two: rounded_down(median / 4 * 3), three: rounded_down(median) })
}
