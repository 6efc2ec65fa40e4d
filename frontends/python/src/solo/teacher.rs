//! Each game's `best` bot, as a source of numbered actions.

use grid_core::{
    Bot, Game,
    spaces::{Env, Space},
};

pub trait HasBestBot: Game {
    type BestBot: Bot<Self> + Send + Sync;

    fn best_bot(seed: u64) -> Self::BestBot;
}

macro_rules! best_bots {
    ($($library:ident::$game:ident),*) => {$(
        impl HasBestBot for $library::$game {
            type BestBot = $library::BestBot;

            fn best_bot(seed: u64) -> Self::BestBot {
                $library::BestBot::new(seed)
            }
        }
    )*};
}

best_bots!(onet_path::Onet, tetris::Tetris, match3::Match3, snake::Snake);

/// Advises through one episode.
pub struct Teacher<G: HasBestBot> {
    bot: G::BestBot,
    /// The bot's last choice, and how many steps of the game had been completed by then.
    choice: Option<(G::Action, u64)>,
}

impl<G: HasBestBot> Teacher<G> {
    pub fn new(seed: u64) -> Self {
        Self { bot: G::best_bot(seed), choice: None }
    }

    /// A choice stands until it is made or out of reach: a placement takes several keys, and
    /// asking twice must not move the bot along its plan.
    pub fn advise<S: Space<Game = G>>(&mut self, env: &Env<S>) -> Option<usize> {
        let steps = env.game().steps();
        let standing = self.choice.filter(|&(_, chosen_at)| chosen_at == steps);
        standing.and_then(|(action, _)| env.number(action)).or_else(|| {
            let action = self.bot.choose(env.game())?;
            self.choice = Some((action, steps));
            env.number(action)
        })
    }
}
