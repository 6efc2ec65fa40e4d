//! A program in a seat of a match. A thread holds the conversation, so the match need never wait.

use std::{
    collections::VecDeque,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use arcade_match::{AnyRound, Contest, ContestMove, OutsideBot, OutsideNews};
use grid_core::{
    Game, Ticks,
    matches::{Match, Seat, SeatBot, SeriesMove},
};
use tetris::{Action, Key, Tetris};

use super::{
    command::CommandLine,
    forfeit::{CannotSeat, Forfeit},
    pipes::Interrupter,
    program::{Program, Timing},
    referee,
};
use crate::{
    message::{Info, Suggested},
    moves::Move,
};

/// The bot thinks as soon as it has a piece, and so during its wait after the last one. Dropping
/// this ends its process soon; [`leave`](Self::leave) also waits for that.
#[derive(Debug)]
pub struct ProgramSeat {
    /// `None` once the bot is sent away.
    questions: Option<(Sender<Question>, Interrupter)>,
    reports: Receiver<Report>,
    thread: JoinHandle<()>,
    phase: Phase,
    played: Option<Move>,
    account: Account,
    news: VecDeque<OutsideNews>,
}

/// What there is to tell of a program's match.
#[derive(Clone, Debug, Default)]
pub struct Account {
    pub info: Option<Info>,
    pub answers: u64,
    /// From each position to its answer, in all.
    pub time: Duration,
    /// The pieces that dropped where they were, since gravity or our start barred its move.
    pub missed_moves: u64,
    pub forfeits: Vec<Forfeit>,
}

/// The number of a round, and how many pieces the seat has locked in it.
type Turn = (u32, u64);
type Question = (Tetris, Option<Move>);

#[derive(Debug)]
enum Report {
    Ready(Info),
    Answer(Result<Vec<Suggested>, Forfeit>, Duration),
}

#[derive(Debug)]
enum Phase {
    Idle,
    Thinking(Turn),
    Answered(Turn, Vec<Suggested>),
    /// A series has no way to resign one round, so the seat drops its pieces until it is out.
    GivenUp {
        round: u32,
    },
    /// It has yet to resign.
    Failed(Forfeit),
}

impl ProgramSeat {
    pub fn start(
        command: &CommandLine,
        timing: Timing,
        game: &Contest,
        seat: Seat,
    ) -> Result<Self, CannotSeat> {
        let (board, _) = board_and_wait(game, seat).ok_or(CannotSeat::OtherGame)?;
        let program = Program::start(command, timing, board)?;
        let interrupter = program.interrupter();
        let ((questions, asked), (to_seat, reports)) = (mpsc::channel(), mpsc::channel());
        let thread = (thread::Builder::new().spawn(move || converse(program, &asked, &to_seat)))
            .map_err(|cause| CannotSeat::Start { program: command.program.clone(), cause })?;
        let (questions, phase) = (Some((questions, interrupter)), Phase::Idle);
        let (played, account, news) = Default::default();
        Ok(Self { questions, reports, thread, phase, played, account, news })
    }

    /// Sets the bot thinking, if there is a piece that it has not thought about.
    pub fn ask(&mut self, game: &Contest, seat: Seat) {
        let Some((board, turn)) = piece_to_place(game, seat) else { return };
        let is_due = match self.phase {
            Phase::Idle => true,
            Phase::Answered(answered, _) => answered != turn,
            Phase::GivenUp { round } => round != game.round_number(),
            Phase::Thinking(_) | Phase::Failed(_) => false,
        };
        if let Some((questions, _)) = self.questions.as_ref().filter(|_| is_due) {
            // If the thread has ended, its last report says why.
            let _ = questions.send((board.clone(), self.played.take()));
            self.phase = Phase::Thinking(turn);
        }
    }

    /// If it is the seat's time to move, waits for the bot. The match's clock then gives every
    /// program the same pace, however long it thinks.
    pub fn wait(&mut self, game: &Contest, seat: Seat) {
        self.ask(game, seat);
        while board_to_move(game, seat).is_some() && self.is_thinking() {
            let Ok(report) = self.reports.recv() else { return };
            self.take(report);
            self.ask(game, seat);
        }
    }

    pub fn leave(mut self) -> Account {
        self.questions = None;
        // A panic there has been printed.
        let _ = self.thread.join();
        self.account
    }

    fn take(&mut self, report: Report) {
        match (report, &self.phase) {
            (Report::Ready(info), _) => {
                self.news.extend(info.player_name().map(OutsideNews::Name));
                self.account.info = Some(info);
            }
            (Report::Answer(Ok(moves), time), &Phase::Thinking(turn)) => {
                self.account.answers += 1;
                self.account.time += time;
                self.phase = Phase::Answered(turn, moves);
            }
            (Report::Answer(Err(Forfeit::GaveUp), _), &Phase::Thinking(turn)) => {
                self.phase = Phase::Answered(turn, Vec::new());
            }
            (Report::Answer(Err(fault), _), _) => self.phase = Phase::Failed(fault),
            (Report::Answer(Ok(_), _), _) => {}
        }
    }

    fn play(&mut self, game: &Contest, board: &Tetris) -> Option<Action> {
        let moves = match &self.phase {
            Phase::Answered(_, moves) => moves,
            Phase::GivenUp { .. } if board.is_held(Key::HardDrop) => {
                return Some(Action::ReleaseAll);
            }
            Phase::GivenUp { .. } => return Some(Action::Press(Key::HardDrop)),
            _ => return None,
        };
        match referee::judge(board, moves) {
            Ok(ruling) => {
                self.account.missed_moves += u64::from(ruling.played.is_none());
                (self.phase, self.played) = (Phase::Idle, ruling.played);
                return Some(ruling.step);
            }
            Err(Forfeit::GaveUp) => {
                self.note(Forfeit::GaveUp);
                self.phase = Phase::GivenUp { round: game.round_number() };
            }
            Err(fault) => self.phase = Phase::Failed(fault),
        }
        None
    }

    fn note(&mut self, forfeit: Forfeit) {
        self.news.push_back(OutsideNews::Forfeit(forfeit.to_string()));
        self.account.forfeits.push(forfeit);
    }
}

impl SeatBot<Contest> for ProgramSeat {
    fn choose(&mut self, game: &Contest, seat: Seat) -> Option<ContestMove> {
        if !game.is_playing(seat) {
            return None;
        }
        self.ask(game, seat);
        let step = board_to_move(game, seat).and_then(|board| self.play(game, board));
        if let Phase::Failed(fault) = &self.phase {
            self.note(fault.clone());
            self.questions = None;
            Some(SeriesMove::Resign)
        } else if game.is_between_rounds() {
            (!game.is_ready(seat)).then_some(SeriesMove::Ready)
        } else {
            step.map(|step| SeriesMove::Play(step.into()))
        }
    }
}

impl OutsideBot for ProgramSeat {
    fn listen(&mut self) {
        while self.questions.is_some()
            && let Ok(report) = self.reports.try_recv()
        {
            self.take(report);
        }
    }

    fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Thinking(_))
    }

    fn take_news(&mut self) -> Option<OutsideNews> {
        self.news.pop_front()
    }
}

/// Answers questions until the seat is gone, or the bot fails.
fn converse(mut program: Program, questions: &Receiver<Question>, seat: &Sender<Report>) {
    let report = |report| drop(seat.send(report));
    match program.greet() {
        Ok(info) => report(Report::Ready(info)),
        Err(fault) => return report(Report::Answer(Err(fault), Duration::ZERO)),
    }
    for (game, played) in questions {
        let start = Instant::now();
        let answer = program.suggest(&game, played);
        let has_failed = answer.as_ref().is_err_and(|forfeit| *forfeit != Forfeit::GaveUp);
        report(Report::Answer(answer, start.elapsed()));
        if has_failed {
            return;
        }
    }
}

/// `None` in any game but Blocks.
fn board_and_wait(game: &Contest, seat: Seat) -> Option<(&Tetris, Ticks)> {
    match game.round() {
        AnyRound::Versus(round) => Some((round.board(seat)?, round.wait(seat))),
        AnyRound::TetrisRace(round) => Some((round.board(seat)?, round.wait(seat))),
        _ => None,
    }
}

fn piece_to_place(game: &Contest, seat: Seat) -> Option<(&Tetris, Turn)> {
    let ((board, _), round) = (board_and_wait(game, seat)?, game.round());
    let has_piece =
        round.is_playing(seat) && !round.status().is_over() && board.falling().is_some();
    has_piece.then_some((board, (game.round_number(), board.statistics().pieces())))
}

fn board_to_move(game: &Contest, seat: Seat) -> Option<&Tetris> {
    let ((board, _), (_, wait)) = (piece_to_place(game, seat)?, board_and_wait(game, seat)?);
    (wait == Ticks::ZERO && game.countdown() == Ticks::ZERO).then_some(board)
}
