//! A bot in a room, with no window.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, bail};
use arcade::{
    socket::{SocketEvent, SocketRequest},
    text::Phrase,
};
use arcade_net::{
    BotClient, Client, ClientState, Ending, Notice, OnlineMatch, Refusal, Request, SocketCommand,
};
use arcade_socket::DesktopSocket;
use grid_core::{
    Game, GameConfig, Ticks,
    matches::{Match, Seat, Skill},
};
use serde_json::json;
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

use crate::{files::unwritable, output::Output, platform};

/// A room that stops a match says why just afterwards.
const TIME_FOR_GOODBYE: Duration = Duration::from_secs(2);

/// A client that was made at time zero, on its socket.
pub struct RoomBot {
    bot: BotClient,
    socket: DesktopSocket,
    start: Instant,
    /// Why the socket last closed.
    cause: String,
    is_interrupted: Arc<AtomicBool>,
}

impl RoomBot {
    pub fn new(client: Client, skill: Skill) -> Self {
        Self {
            bot: BotClient::new(client, skill, platform::random_seed()),
            socket: DesktopSocket::new(|| {}),
            start: Instant::now(),
            cause: String::new(),
            is_interrupted: Arc::default(),
        }
    }

    /// Joins, has the room add these bots, plays one match and leaves. With no seat, it watches one.
    pub fn play(
        mut self,
        bots: &[(Seat, Skill)],
        record: Option<&Path>,
        output: Output,
    ) -> Result<()> {
        if let Some(folder) = record {
            fs::create_dir_all(folder).map_err(|cause| unwritable(folder, &cause))?;
        }
        for signal in [SIGINT, SIGTERM] {
            flag::register(signal, Arc::clone(&self.is_interrupted))?;
        }
        let outcome = self.enter(output).and_then(|()| self.play_match(bots));
        self.bot.client.leave();
        self.send();
        let Some(played) = self.bot.client.current_match() else { return outcome };
        let replay = record.map(|folder| self.keep(played, folder)).transpose()?;
        match (outcome, replay) {
            (Ok(()), replay) => report(played, replay, output),
            (Err(cause), Some(path)) => bail!("{cause}; the match so far is in {}", path.display()),
            (Err(cause), None) => Err(cause),
        }
    }

    fn enter(&mut self, output: Output) -> Result<()> {
        while self.bot.client.me().is_none() {
            self.tick()?;
            self.check_state()?;
        }
        let link = self.bot.client.link().to_string();
        output.report(json!({ "room": link }), |language| {
            vec![language.fill(Phrase::BotInRoom, &[("link", link.clone().into())])]
        })
    }

    fn play_match(&mut self, bots: &[(Seat, Skill)]) -> Result<()> {
        for &(seat, skill) in bots {
            self.bot.client.ask(Request::AddBot(skill, Some(seat)));
        }
        while !self.bot.is_done()
            && !self.bot.client.current_match().is_some_and(OnlineMatch::is_ended)
        {
            self.tick()?;
            for notice in self.bot.client.take_notices() {
                match notice {
                    Notice::Refused(Refusal::NoFreeSeat) => {}
                    Notice::Refused(refusal) => bail!(refusal),
                    _ => {}
                }
            }
        }
        let played = self.bot.client.current_match();
        if played.is_some_and(|it| it.confirmed().game().status().is_over()) {
            return Ok(());
        }
        let end = Instant::now() + TIME_FOR_GOODBYE;
        while self.check_state().is_ok() && Instant::now() < end {
            self.tick()?;
        }
        self.check_state()?;
        bail!("the match was stopped before its end")
    }

    /// Hears the room for the rest of a tick, and then thinks.
    fn tick(&mut self) -> Result<()> {
        if self.is_interrupted.load(Ordering::Relaxed) {
            bail!("the bot was told to stop, and has left the room");
        }
        let tick = Duration::from_secs(1) / Ticks::PER_SECOND;
        let end = Instant::now() + tick;
        self.send();
        while let Some(time_left) = end.checked_duration_since(Instant::now())
            && let Some(event) = self.socket.wait(time_left)
        {
            let (client, now) = (&mut self.bot.client, self.start.elapsed());
            match event {
                SocketEvent::Opened => client.opened(now),
                SocketEvent::Message(message) => client.received(now, &message),
                SocketEvent::Closed(cause) => {
                    client.closed(now);
                    self.cause = cause;
                }
            }
            self.send();
        }
        self.bot.update(self.start.elapsed());
        Ok(())
    }

    fn send(&mut self) {
        for command in self.bot.client.take_commands() {
            self.socket.carry_out(match command {
                SocketCommand::Open(url) => SocketRequest::Open(url),
                SocketCommand::Send(message) => SocketRequest::Send(message),
                SocketCommand::Close => SocketRequest::Close,
            });
        }
    }

    fn check_state(&self) -> Result<()> {
        let ClientState::Ended(ending) = self.bot.client.state() else { return Ok(()) };
        let server = self.bot.client.link().page_url();
        Err(match ending {
            Ending::Unreachable | Ending::ConnectionLost if !self.cause.is_empty() => {
                anyhow!("{server}: {ending} ({})", self.cause)
            }
            _ => anyhow!("{server}: {ending}"),
        })
    }

    /// Every player of a match gives its file the same name, and writes the same text.
    fn keep(&self, played: &OnlineMatch, folder: &Path) -> Result<PathBuf> {
        let (config, seed) = (played.confirmed().config(), played.confirmed().seed());
        let (game, mode) = (config.round.game_name(), config.mode_name());
        let path =
            folder.join(format!("{game}-{mode}-{}-{seed}.json", self.bot.client.link().code()));
        arcade_disk::replace(&path, played.record().to_json().as_bytes())
            .map_err(|cause| unwritable(&path, &cause))?;
        Ok(path)
    }
}

fn report(played: &OnlineMatch, replay: Option<PathBuf>, output: Output) -> Result<()> {
    let game = played.confirmed().game();
    let (seat, winner) = (played.seat().map(|seat| seat.0), game.winner().map(|seat| seat.0));
    let json = json!({
        "seat": seat,
        "winner": winner,
        "checksum": game.checksum().to_string(),
        "replay": replay.as_deref().map(Path::to_string_lossy),
    });
    output.report(json, |language| {
        let result = match winner {
            _ if seat.is_none() => Phrase::BotWatched,
            None => Phrase::BotDrew,
            _ if winner == seat => Phrase::BotWon,
            _ => Phrase::BotLost,
        };
        vec![language.fill(result, &[("checksum", game.checksum().to_string().into())])]
    })
}
