//! The conversation with a bot. It runs only from being given a position until it has answered.

use std::{
    thread,
    time::{Duration, Instant},
};

use grid_core::text;
use tetris::{Action, Tetris};

use super::{
    command::CommandLine,
    forfeit::{CannotSeat, Forfeit},
    pipes::{Heard, Interrupter, Pipes},
    process::Process,
    referee,
};
use crate::{
    bag::Randomizer,
    message::{FromBot, Info, Suggested, ToBot},
    moves::Move,
    view::View,
};

/// A bot that has only just started may have no move yet. It is asked again after each of these
/// milliseconds, and only then has it given up.
const SECOND_CHANCES: [u64; 5] = [1, 4, 15, 60, 240];
/// How long a bot has to exit by itself.
const GRACE: Duration = Duration::from_millis(200);
/// How long the end of a crashed bot's log may take to come through.
const LAST_WORDS_DELAY: Duration = Duration::from_millis(20);

/// How long a bot may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// From the whole position to `suggest`.
    pub think: Duration,
    /// For any answer. After that it has hung.
    pub patience: Duration,
}

impl Timing {
    pub fn new(think: Duration) -> Self {
        Self { think, patience: Duration::from_secs(10) }
    }
}

/// A running bot. Its calls block, and dropping it ends its process.
#[derive(Debug)]
pub struct Program {
    process: Process,
    pipes: Pipes,
    timing: Timing,
    randomizer: &'static str,
    /// The position that it calculates, if it does.
    told: Option<View>,
    /// The move that [`step`](Self::step) last made of its suggestions.
    played: Option<Move>,
}

impl Program {
    /// Starts a bot for games with the rules of this one.
    pub fn start(command: &CommandLine, timing: Timing, game: &Tetris) -> Result<Self, CannotSeat> {
        referee::check_rules(game)?;
        let failed = |cause| CannotSeat::Start { program: command.program.clone(), cause };
        let mut process = Process::start(command).map_err(failed)?;
        let pipes = Pipes::open(&mut process.child).map_err(failed)?;
        let randomizer = Randomizer::name_in(game);
        Ok(Self { process, pipes, timing, randomizer, told: None, played: None })
    }

    /// Waits until it is ready to play. What it says of itself is safe to print.
    pub fn greet(&mut self) -> Result<Info, Forfeit> {
        let info =
            self.expect("info", |it| if let FromBot::Info(it) = it { Some(it) } else { None })?;
        self.pipes.send(&[ToBot::Rules { randomizer: self.randomizer }])?;
        self.expect("ready", |it| (it == FromBot::Ready).then_some(()))?;
        self.process.freeze();
        Ok(Info { name: text::excerpt(&info.name), version: text::excerpt(&info.version), ..info })
    }

    /// Its next step in a game that stands still meanwhile.
    pub fn step(&mut self, game: &Tetris) -> Result<Action, Forfeit> {
        let played = self.played.take();
        let ruling = referee::judge(game, &self.suggest(game, played)?)?;
        self.played = ruling.played;
        Ok(ruling.step)
    }

    /// Its moves for the piece in play, of which there is at least one. `played` is what was taken
    /// from its last suggestion.
    pub(super) fn suggest(
        &mut self,
        game: &Tetris,
        played: Option<Move>,
    ) -> Result<Vec<Suggested>, Forfeit> {
        let news = self.news_of(game, played);
        self.pipes.begin_move();
        self.pipes.send(&news)?;
        self.process.thaw();
        let mut moves = self.ask_after(self.timing.think)?;
        for wait in SECOND_CHANCES {
            if moves.is_empty() {
                moves = self.ask_after(Duration::from_millis(wait))?;
            }
        }
        // Many bots go on thinking after they have answered.
        if Process::CAN_FREEZE {
            self.process.freeze();
        } else {
            self.told = None;
            self.pipes.send(&[ToBot::Stop])?;
        }
        if moves.is_empty() { Err(Forfeit::GaveUp) } else { Ok(moves) }
    }

    pub(super) fn interrupter(&self) -> Interrupter {
        self.pipes.interrupter()
    }

    /// No message tells of garbage. So if the move and new pieces do not explain the position, the
    /// bot is stopped and started again.
    fn news_of(&mut self, game: &Tetris, played: Option<Move>) -> Vec<ToBot> {
        let view = View::of(game);
        let told = self.told.replace(view.clone());
        let stop = told.as_ref().map(|_| ToBot::Stop);
        if let Some((told, played)) = told.zip(played)
            && let Ok(expected) = told.after(played)
            && let Some(pieces) = expected.new_pieces_in(&view)
        {
            let pieces = pieces.iter().map(|&piece| ToBot::NewPiece { piece });
            return [ToBot::Play { played }].into_iter().chain(pieces).collect();
        }
        let start = view.to_start(Randomizer::of(game, &view.queue));
        stop.into_iter().chain([ToBot::Start(start)]).collect()
    }

    fn ask_after(&mut self, wait: Duration) -> Result<Vec<Suggested>, Forfeit> {
        // What it suggests unasked is not for this position.
        self.listen(wait, |_| None::<()>)?;
        self.pipes.send(&[ToBot::Suggest])?;
        self.expect("suggestion", |message| match message {
            FromBot::Suggestion { moves, .. } => Some(moves),
            _ => None,
        })
    }

    fn expect<T>(
        &mut self,
        awaited: &'static str,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let patience = self.timing.patience;
        self.listen(patience, pick)?.ok_or_else(|| match self.process.child.try_wait() {
            // A process that it started may have kept its output open.
            Ok(Some(_)) => self.crash(),
            _ => Forfeit::Hung { awaited, patience },
        })
    }

    /// The first message within this time that is picked. Others are passed over.
    fn listen<T>(
        &mut self,
        time: Duration,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<Option<T>, Forfeit> {
        let deadline = Instant::now() + time;
        while let Some(heard) = self.pipes.listen_until(deadline) {
            match heard {
                Heard::Message(FromBot::Error { reason }) => {
                    return Err(Forfeit::Refused(text::excerpt(&reason)));
                }
                Heard::Message(message) => {
                    if let Some(picked) = pick(message) {
                        return Ok(Some(picked));
                    }
                }
                Heard::Fault(fault) => return Err(fault),
                Heard::End => return Err(self.crash()),
            }
        }
        Ok(None)
    }

    fn crash(&mut self) -> Forfeit {
        let how = match self.quit() {
            Some(status) => format!("ended ({status})"),
            None => "closed its output".into(),
        };
        thread::sleep(LAST_WORDS_DELAY);
        Forfeit::Crashed(match self.pipes.last_words() {
            words if words.is_empty() => how,
            words => format!("{how}, saying `{words}`"),
        })
    }

    fn quit(&mut self) -> Option<std::process::ExitStatus> {
        let stop = self.told.take().map(|_| ToBot::Stop);
        let _ = self.pipes.send(&Vec::from_iter(stop.into_iter().chain([ToBot::Quit])));
        self.process.thaw();
        self.process.end(GRACE)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.quit();
    }
}
