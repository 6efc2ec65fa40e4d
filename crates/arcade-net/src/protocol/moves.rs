//! Moves, as one line: a head, and after a space each move.
//!
//! A client sends `p812 -1:3`: it has reached tick 812, and made move 3 a tick before. A room sends
//! `t800,1 11:0:3`: it has confirmed 800 ticks and taken one more of the client's moves, and seat 0
//! makes move 3 eleven ticks later. A key or a turn is a number, and any other move is its JSON.

use arcade_match::{AnyMove, ContestMove};
use grid_core::{Direction, Named, Ticks, matches::Seat};
use tetris::{Action, Key};

use super::json::json;
use crate::timeline::Stamped;

/// A client's moves. It names no seat, so it cannot move for another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Played {
    /// The client will make no more moves before this tick.
    pub promise: Ticks,
    pub moves: Vec<(Ticks, ContestMove)>,
}

/// The next of a match's moves, in the order in which they reached the room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub sequel: Sequel,
    /// No more moves will come for the ticks before this one.
    pub confirmed: Ticks,
    /// How many more of the client's own moves the room has dealt with.
    pub taken: usize,
    /// Of the game after the confirmed ticks.
    pub checksum: Option<u64>,
    pub moves: Vec<Stamped>,
}

/// What comes after a [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// The moves did not all fit, so only they count. The rest must be fetched.
    Fetch,
    /// More, as it happens.
    Live,
    /// Nothing: the match has ended.
    End,
}

const PLAYED: char = 'p';
const SEQUELS: [(Sequel, char); 3] =
    [(Sequel::Fetch, 'f'), (Sequel::Live, 't'), (Sequel::End, 'e')];

impl Played {
    pub fn starts(line: &str) -> bool {
        line.starts_with(PLAYED)
    }

    pub fn write(&self) -> String {
        let mut line = format!("{PLAYED}{}", self.promise.0);
        for &(tick, action) in &self.moves {
            line += &format!(" {}:{}", offset(tick, self.promise), write_move(action));
        }
        line
    }

    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.strip_prefix(PLAYED)?.split(' ');
        let promise = Ticks(words.next()?.parse().ok()?);
        let moves = words.map(|word| {
            let (tick, action) = read_tick(word, promise)?;
            Some((tick, read_move(action)?))
        });
        Some(Self { promise, moves: moves.collect::<Option<_>>()? })
    }
}

impl Progress {
    pub fn write(&self) -> String {
        let letter = SEQUELS[self.sequel as usize].1;
        let mut line = format!("{letter}{},{}", self.confirmed.0, self.taken);
        if let Some(checksum) = self.checksum {
            line += &format!(",{checksum}");
        }
        for &Stamped { tick, seat, action } in &self.moves {
            line += &format!(" {}:{seat}:{}", offset(tick, self.confirmed), write_move(action));
        }
        line
    }

    pub fn read(line: &str) -> Option<Self> {
        let (sequel, rest) = SEQUELS
            .iter()
            .find_map(|&(sequel, letter)| Some((sequel, line.strip_prefix(letter)?)))?;
        let mut words = rest.split(' ');
        let mut head = words.next()?.splitn(3, ',');
        let confirmed = Ticks(head.next()?.parse().ok()?);
        let taken = head.next()?.parse().ok()?;
        let checksum = head.next().map(str::parse).transpose().ok()?;
        let moves = words.map(|word| {
            let (tick, rest) = read_tick(word, confirmed)?;
            let (seat, action) = rest.split_once(':')?;
            Some(Stamped { tick, seat: Seat(seat.parse().ok()?), action: read_move(action)? })
        });
        Some(Self { sequel, confirmed, taken, checksum, moves: moves.collect::<Option<_>>()? })
    }
}

fn offset(tick: Ticks, base: Ticks) -> i64 {
    i64::from(tick.0) - i64::from(base.0)
}

/// The tick that a word starts with, and the rest of the word.
fn read_tick(word: &str, base: Ticks) -> Option<(Ticks, &str)> {
    let (offset, rest) = word.split_once(':')?;
    Some((Ticks(base.0.checked_add_signed(offset.parse().ok()?)?), rest))
}

/// The moves that are made many times a second.
fn numbered_moves() -> impl Iterator<Item = ContestMove> {
    let keys = Key::ALL.iter().flat_map(|&key| [Action::Press(key), Action::Release(key)]);
    let blocks = keys.chain([Action::ReleaseAll, Action::FirmDrop]).map(AnyMove::Tetris);
    let turns = Direction::ALL.iter().map(|&way| AnyMove::Snake(snake::Action::Turn(way)));
    blocks.chain(turns).map(ContestMove::Play)
}

fn write_move(action: ContestMove) -> String {
    let number = numbered_moves().position(|numbered| numbered == action);
    number.map_or_else(|| json(&action), |number| number.to_string())
}

fn read_move(word: &str) -> Option<ContestMove> {
    match word.parse() {
        Ok(number) => numbered_moves().nth(number),
        Err(_) => serde_json::from_str(word).ok(),
    }
}
