use std::fmt;

use grid_core::{RandomBot, ReplayError, Session, Status, named_enum};

use crate::game_kit::{ArcadeGame, StartError};

named_enum! {
    /// A bot that every game has.
    pub enum BotKind: "bot" { Best = "best", Random = "random" }
}

/// Plays whole games at full speed, on any thread.
pub trait Simulator: Sync {
    /// The bot takes the game's seed as its own.
    fn play(&self, seed: u64, bot: BotKind, max_steps: u64) -> Result<Simulated, StartError> {
        self.play_deal(seed, bot, seed, max_steps)
    }

    /// With another `bot_seed`, the bot may play the same deal differently.
    fn play_deal(
        &self,
        seed: u64,
        bot: BotKind,
        bot_seed: u64,
        max_steps: u64,
    ) -> Result<Simulated, StartError>;
}

/// A game that a bot has played.
pub struct Simulated {
    pub status: Status,
    pub score: u64,
    pub steps: u64,
    pub moves_to_spare: Option<u16>,
    /// Makes the text of the replay, unless the game was too long for one.
    pub replay: Box<dyn FnOnce() -> Result<String, ReplayError>>,
}

impl fmt::Debug for Simulated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {} points in {} steps", self.status, self.score, self.steps)
    }
}

pub(super) struct GameSimulator<G: ArcadeGame> {
    pub config: G::Config,
}

impl<G: ArcadeGame> Simulator for GameSimulator<G> {
    fn play_deal(
        &self,
        seed: u64,
        bot: BotKind,
        bot_seed: u64,
        max_steps: u64,
    ) -> Result<Simulated, StartError> {
        let mut session = Session::<G>::new(self.config.clone(), seed)?;
        match bot {
            BotKind::Best => session.play(&mut G::best_bot(bot_seed), max_steps)?,
            BotKind::Random => session.play(&mut RandomBot::with_all_steps(bot_seed), max_steps)?,
        }
        let game = session.game();
        Ok(Simulated {
            status: game.status(),
            score: game.score(),
            steps: game.steps(),
            moves_to_spare: game.moves_to_spare(),
            replay: Box::new(move || {
                let replay = session.replay();
                replay.check_limits().map(|()| replay.to_json())
            }),
        })
    }
}
