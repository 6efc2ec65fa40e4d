//! The command line. Its names and flags are a promise; `docs/commands.md` describes them.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use arcade::{GameId, day::Day, play::BotKind, text::Language};
use arcade_match::PlayerName;
use arcade_server::Options;
use arcade_tbp::CommandLine;
use clap::{Parser, Subcommand};
use grid_core::{Named, Size, matches::Skill, text};
use onet_path::{Difficulty, Shift};
use snake::arena::Map;
use tetris::Queue;

/// The command line asks for something that makes no sense. The exit code is 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

impl Usage {
    pub fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// Onet, Blocks, Sushi Match and Snake: four classic grid games, free, alone or with friends.
///
/// With no command, opens the menu. Wherever a file is asked for, `-` reads standard input.
/// For a level or a replay, its code or a link that holds it will do.
/// Your settings, records and replays are in the platform's usual folders, or all in
/// `$GRID_ARCADE_HOME` if that is set.
#[derive(Debug, Parser)]
#[command(name = "grid-arcade", bin_name = "grid-arcade", version, propagate_version = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Play in the terminal instead of a window
    #[arg(long, global = true)]
    pub terminal: bool,
    /// Print one JSON object instead of text for people
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_name = "CODE")]
    #[arg(help = format!("The language: {} [default: your setting, or the system's]", names::<Language>()))]
    pub lang: Option<Language>,
    /// Make no sound
    #[arg(long, global = true)]
    pub mute: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Go straight into a new game
    Play {
        #[command(flatten)]
        setup: SetupArgs,
        /// Watch the best bot play
        #[arg(long, conflicts_with = "seat")]
        bot: bool,
    },
    /// Make a room on a server, and join it
    Host(HostArgs),
    /// Join a room
    Join(JoinArgs),
    /// Open a replay in the viewer
    Watch { replay: PathBuf },
    /// Make a level, or change one
    Edit {
        #[arg(value_parser = game, help = names::<GameId>())]
        game: GameId,
        /// Each change is saved to it; it need not exist yet [default: a new one among your levels]
        file: Option<PathBuf>,
    },
    /// Open whatever a code, a link, a seed or a fumen holds
    Open {
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Print the code of a level or a replay
    Share(ShareArgs),
    /// Replay a file without a window, and check that it ends as it says
    Verify { replay: PathBuf },
    /// Let bots play many games or matches without a window, on all cores
    Sim(SimArgs),
    /// List a game's modes and built-in levels
    Levels {
        #[arg(value_parser = game, help = names::<GameId>())]
        game: GameId,
        /// Print this level's file
        #[arg(long, value_name = "N")]
        show: Option<u16>,
    },
    /// Tools for Onet boards
    #[command(subcommand)]
    Onet(OnetTool),
    /// Tools for match-3 boards
    #[command(subcommand)]
    Match3(Match3Tool),
    /// Tools for falling-block boards
    #[command(subcommand)]
    Tetris(TetrisTool),
    /// Serve the game to browsers and phones, and rooms to all
    Serve(ServeArgs),
    /// Carry your settings, records, replays and suspended games between devices
    #[command(subcommand)]
    Profile(ProfileTool),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Manual,
}

#[derive(Debug, clap::Args)]
pub struct SetupArgs {
    #[arg(value_parser = game, help = names::<GameId>())]
    pub game: GameId,
    /// A mode from `levels GAME` [default: classic; with seats, the game's own kind of match]
    #[arg(long, value_name = "NAME")]
    pub mode: Option<String>,
    /// A campaign level, which needs no unlock here, or a level file
    #[arg(long, value_name = "N|FILE")]
    pub level: Option<PathBuf>,
    /// The same seed gives the same deal [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// For tetris: start from this board [default mode: zen]
    #[arg(long, value_name = "BOARD|FUMEN", conflicts_with = "level")]
    pub board: Option<PathBuf>,
    /// The challenge of that UTC day, such as 2027-01-05, or of today. It sets the mode, the level
    /// and the seed
    #[arg(long, value_name = "DATE")]
    pub daily: Option<Option<Day>>,
    /// Once for each seat of a match: human, easy, normal, hard, best, random, ghost:REPLAY, or in
    /// tetris tbp:COMMAND, a program that speaks the Tetris Bot Protocol. With a solo mode or a
    /// level, the match is a race
    #[arg(long, value_name = "WHO", value_parser = seat)]
    pub seat: Vec<SeatArg>,
    /// How many milliseconds each tbp: seat has for a move [default: 50]
    #[arg(long, value_name = "N", value_parser = think_ms)]
    pub think_ms: Option<u32>,
    /// In a match: how many rounds it takes to win [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=9))]
    pub wins: Option<u8>,
    #[arg(long, value_name = "NAME", conflicts_with = "level")]
    #[arg(help = format!("In the arena: {}. With --mode arena, --level brings your own", names::<Map>()))]
    pub map: Option<Map>,
}

/// Who takes a seat.
#[derive(Clone, Debug)]
pub enum SeatArg {
    Human,
    Bot(Skill),
    Ghost(PathBuf),
    Program(CommandLine),
}

#[derive(Debug, clap::Args)]
pub struct HostArgs {
    #[command(flatten)]
    pub setup: SetupArgs,
    /// The server's address, as `serve` prints it
    #[arg(long, value_name = "URL")]
    pub server: String,
    /// How many play [default: 2, or one for each --seat]
    #[arg(long, value_name = "N")]
    pub seats: Option<usize>,
    #[command(flatten)]
    pub guest: GuestArgs,
}

#[derive(Debug, clap::Args)]
pub struct JoinArgs {
    /// The room's link, or its code
    #[arg(required = true)]
    pub link: Vec<String>,
    /// The server of a bare code [default: `$GRID_ARCADE_URL`]
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
    #[command(flatten)]
    pub guest: GuestArgs,
}

/// Who goes into a room.
#[derive(Debug, clap::Args)]
pub struct GuestArgs {
    /// What the others call you
    #[arg(long)]
    pub name: Option<PlayerName>,
    #[arg(long, value_name = "WHO")]
    #[arg(help = format!("Let a bot play one match, with no window: {}", names::<Skill>()))]
    pub bot: Option<Skill>,
    /// Write the bot's replay into this folder
    #[arg(long, value_name = "DIR", requires = "bot")]
    pub record: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub struct SimArgs {
    #[command(flatten)]
    pub setup: SetupArgs,
    /// How many games; game i has seed S+i, from i = 0; with --daily, only its bot has
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    /// best or random
    #[arg(long, value_name = "NAME", default_value = "best", conflicts_with = "seat")]
    pub bot: BotKind,
    /// Stop a game after so many pairs, pieces, swaps or moves [default: 10000 in tetris classic,
    /// zen and finesse, 1000 in match3 zen, else 2000000]. In a match, all seats' steps count
    #[arg(long, value_name = "N")]
    pub max_steps: Option<u64>,
    /// Write one replay file a game into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// How many games to play at once [default: one for each core; with tbp: seats, as many as
    /// leave a core for each of those and for `best`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Debug, clap::Args)]
pub struct ShareArgs {
    pub file: PathBuf,
    /// The game of a level that several can play [default: the one in a name such as maze.snake.toml]
    #[arg(long, value_parser = game)]
    pub game: Option<GameId>,
    /// Also print a link to the page at this address [default: `$GRID_ARCADE_URL`]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub url: Option<String>,
    /// Also print a QR code
    #[arg(long)]
    pub qr: bool,
}

#[derive(Debug, clap::Args)]
pub struct ServeArgs {
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address)]
    #[arg(help = format!("Where to listen; port 0 takes a free one [default: {}]", arcade_server::LOOPBACK))]
    pub bind: Option<SocketAddr>,
    /// Listen on every interface, and show a QR code for phones on the same network
    #[arg(long)]
    pub lan: bool,
    /// The folder of the built page [default: the installed one, or target/web]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// Take a player's address from X-Forwarded-For; only if nothing but a proxy can reach the server
    #[arg(long)]
    pub behind_proxy: bool,
    /// The most rooms
    #[arg(long, value_name = "N", value_parser = limit, default_value_t = Options::DEFAULT.rooms)]
    pub max_rooms: usize,
    /// The most players, with those who watch
    #[arg(long, value_name = "N", value_parser = limit, default_value_t = Options::DEFAULT.players)]
    pub max_players: usize,
    /// The most bots, in all rooms together
    #[arg(long, value_name = "N", value_parser = limit, default_value_t = Options::DEFAULT.bots)]
    pub max_bots: usize,
    /// The most rooms made from one address
    #[arg(long, value_name = "N", value_parser = limit)]
    #[arg(default_value_t = Options::DEFAULT.rooms_per_address)]
    pub max_rooms_per_address: usize,
    /// The most players from one address
    #[arg(long, value_name = "N", value_parser = limit)]
    #[arg(default_value_t = Options::DEFAULT.players_per_address)]
    pub max_players_per_address: usize,
}

#[derive(Debug, Subcommand)]
pub enum ProfileTool {
    /// Write the whole profile to one file
    Export {
        /// The file to make; `-` is standard output
        file: PathBuf,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Merge an exported profile into this one
    Import { file: PathBuf },
}

#[derive(Debug, Subcommand)]
pub enum OnetTool {
    /// List every legal pair, with its path
    Moves {
        board: PathBuf,
        #[command(flatten)]
        margin: MarginArgs,
    },
    /// Deal a board that can be cleared, with its solution
    Deal {
        /// Columns and rows
        #[arg(long, default_value = "16x9")]
        size: Size,
        /// How many kinds of tile
        #[arg(long, default_value_t = 36)]
        kinds: u8,
        /// How tiles slide after each pair: none, down, up, left, right, split-rows, gather-rows,
        /// split-columns, gather-columns, outward or inward
        #[arg(long, value_name = "RULE", default_value = "none")]
        shift: Shift,
        /// easy, normal or hard
        #[arg(long, default_value = "normal")]
        difficulty: Difficulty,
        /// The same seed gives the same deal [default: random]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        margin: MarginArgs,
    },
    /// Solve a board, or prove that it cannot be cleared
    Solve {
        board: PathBuf,
        /// How tiles slide after each pair, as for `deal`
        #[arg(long, value_name = "RULE", default_value = "none")]
        shift: Shift,
        /// Give up after this long
        #[arg(long, value_name = "T", default_value = "10", value_parser = seconds)]
        seconds: Duration,
        #[command(flatten)]
        margin: MarginArgs,
    },
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct MarginArgs {
    /// Paths may not leave the board
    #[arg(long)]
    pub no_margin: bool,
}

#[derive(Debug, Subcommand)]
pub enum Match3Tool {
    /// List the chains and the legal swaps on a board of plain tiles
    Scan { board: PathBuf },
}

#[derive(Debug, Subcommand)]
pub enum TetrisTool {
    /// Count the sequences of placements of a queue, on one thread
    Perft {
        /// Pieces in order, such as IOLJSZT
        queue: Queue,
        /// Start from this board instead of an empty well
        #[arg(long, value_name = "BOARD|FUMEN")]
        board: Option<PathBuf>,
        /// Count a T once for each kind of spin that reaches its place
        #[arg(long)]
        spins: bool,
    },
    /// Write a board as a fumen; of a replay or a suspended game, its last board
    Fumen {
        #[arg(value_name = "BOARD|FUMEN|REPLAY")]
        source: PathBuf,
    },
    /// Be a bot in another frontend: speak the Tetris Bot Protocol on standard input and output
    Bot,
    /// Let a program that speaks the Tetris Bot Protocol play alone, and count its attack
    Attack(AttackArgs),
}

#[derive(Debug, clap::Args)]
pub struct AttackArgs {
    /// The program and its arguments, in one word, such as 'grid-arcade tetris bot'
    pub command: CommandLine,
    /// How many pieces; after a loss it goes on with the next seed
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub pieces: u64,
    /// How many milliseconds it has for a move [default: 50]
    #[arg(long, value_name = "N", value_parser = think_ms)]
    pub think_ms: Option<u32>,
    /// The same seed gives the same deal [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

/// Also takes the names that Blocks and Sushi Match have on screen.
fn game(name: &str) -> Result<GameId, grid_core::UnknownName> {
    match name.to_ascii_lowercase().as_str() {
        "blocks" => Ok(GameId::Tetris),
        "sushi" => Ok(GameId::Match3),
        _ => GameId::from_name(name),
    }
}

fn seat(who: &str) -> Result<SeatArg, String> {
    let after = |kind| Some(who.split_once(':').filter(|it| it.0.eq_ignore_ascii_case(kind))?.1);
    if let Some(command) = after("tbp") {
        return command.parse().map(SeatArg::Program).map_err(|cause| cause.to_string());
    }
    match after("ghost") {
        Some("") => Err("name a replay after `ghost:`".into()),
        Some(replay) => Ok(SeatArg::Ghost(replay.into())),
        None if who.eq_ignore_ascii_case("human") => Ok(SeatArg::Human),
        None => Skill::from_name(who).map(SeatArg::Bot).map_err(|_| {
            let (who, bots) = (text::excerpt(who), names::<Skill>());
            format!("`{who}` cannot take a seat; use human, {bots}, ghost:REPLAY or tbp:COMMAND")
        }),
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    (text.replacen("localhost:", "127.0.0.1:", 1).parse())
        .map_err(|_| "use an IP address and a port up to 65535, such as 127.0.0.1:8000 or [::1]:0")
}

fn limit(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&most| most <= 1_000_000).ok_or("use a number from 0 to 1000000")
}

fn think_ms(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|&ms| ms <= 60_000).ok_or("use milliseconds from 0 to 60000")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    (text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
        .ok_or("use a number of seconds, such as 10 or 0.5")
}

fn names<T: Named>() -> String {
    T::ALL.iter().map(|choice| choice.name()).collect::<Vec<_>>().join(", ")
}
