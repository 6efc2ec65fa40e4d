//! Tunes the weights of the bot in `tetris::think` by self-play. docs/bots.md has the recipe.

mod network;
mod self_play;
mod training;
mod trials;

use std::{error::Error, fs, path::PathBuf, str::FromStr};

use clap::Parser;
use network::{Bytes, Network};
use tetris::{
    grid_core::Rng,
    think::{
        Nodes,
        tuning::{self, Tastes, Weights},
    },
};
use training::Course;
use trials::Player;

/// A BOT is a network's file, or `new`, and then any changes to the released tastes, as in
/// `network.bin,danger=300,nodes=5000,blind=true`.
#[derive(Parser)]
enum Command {
    /// Trains a network, and writes it to OUT
    Train {
        bot: Bot,
        out: PathBuf,
        #[arg(long, default_value_t = 100)]
        generations: usize,
        #[arg(long, default_value_t = 0.3)]
        rate: f32,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Prints the rows that a bot sends for each piece, with no rival
    Alone {
        bot: Bot,
        #[arg(long, default_value_t = 5_000)]
        pieces: u64,
    },
    /// Plays rounds of versus
    Duel {
        bot: Bot,
        rival: Bot,
        #[arg(long, default_value_t = 200)]
        rounds: u64,
    },
}

#[derive(Clone)]
struct Bot {
    network: Box<Bytes>,
    tastes: Tastes,
    nodes: u64,
    is_blind: bool,
}

impl FromStr for Bot {
    type Err = Box<dyn Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.split(',');
        let network = match parts.next().unwrap_or_default() {
            "new" => Box::new(Network::random(&mut Rng::new(0)).to_bytes()),
            file => fs::read(file)?.try_into().map_err(|_| "the network has another size")?,
        };
        let mut bot = Self { network, tastes: tuning::tastes(), nodes: 1_500, is_blind: false };
        for part in parts {
            let (name, value) = part.split_once('=').ok_or("write a change as NAME=NUMBER")?;
            match name {
                "nodes" => bot.nodes = value.parse()?,
                "blind" => bot.is_blind = value.parse()?,
                "cancelled-row" => bot.tastes.cancelled_row = value.parse()?,
                "finishing-row" => bot.tastes.finishing_row = value.parse()?,
                "danger" => bot.tastes.danger = value.parse()?,
                "danger-kept" => bot.tastes.danger_kept = value.parse()?,
                "patience" => bot.tastes.patience = value.parse()?,
                _ => return Err(format!("there is no taste called {name}").into()),
            }
        }
        Ok(bot)
    }
}

impl Bot {
    fn player(&self) -> Player {
        let weights = Box::leak(Box::new(Weights::new(self.tastes, &self.network)));
        let (nodes, sees_garbage) = (Nodes(self.nodes), !self.is_blind);
        Player { thinker: tuning::thinker(weights), nodes, sees_garbage }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Train { bot, out, generations, rate, seed } => {
            let mut network = Network::from_bytes(&bot.network);
            let course = Course { tastes: bot.tastes, generations, nodes: Nodes(bot.nodes), rate };
            training::train(&mut network, &course, &mut Rng::new(seed));
            fs::write(out, network.to_bytes())?;
        }
        Command::Alone { bot, pieces } => println!("{:.3}", bot.player().alone(0, pieces)),
        Command::Duel { bot, rival, rounds } => {
            println!("{}", bot.player().against(&rival.player(), 0..rounds));
        }
    }
    Ok(())
}
