//! What a room allows.

use std::time::Duration;

use grid_core::Ticks;

/// The longest message that a client may send, which also bounds the text of a level.
pub const CLIENT_MESSAGE_BYTES: usize = 16 << 10;
/// The longest message that a room sends.
pub const ROOM_MESSAGE_BYTES: usize = 64 << 10;
/// A rate that a [`Client`](crate::Client) stays below. It is the server that enforces it.
pub const MESSAGES_PER_SECOND: u32 = 120;
/// How many of a client's messages may arrive at once, as after a stall.
pub const MESSAGE_BURST: u32 = 240;

/// The most people in a room, watchers included.
pub const MEMBERS: usize = 16;
/// The most bots in a room.
pub const BOTS: usize = 3;

/// The most cells of an Onet level.
pub const ONET_CELLS: usize = 600;
/// The most cells of an Onet level with stones, whose deal is a search.
pub const ONET_CELLS_WITH_STONES: usize = 200;
/// The most cells of a Snake map.
pub const SNAKE_CELLS: usize = 64 * 64;
/// For bots, which search the map before each move: its cells times the moves in a second.
pub const SNAKE_CELLS_A_SECOND_WITH_BOTS: usize = 15_000;
/// For bots, which try out whole cascades: the most cells of a Sushi Match board.
pub const SUSHI_CELLS_WITH_BOTS: usize = 100;
/// For bots: the fewest kinds of sushi, since with fewer every swap is a long cascade.
pub const SUSHI_KINDS_WITH_BOTS: u8 = 4;

/// The longest that a silent player keeps a tick from being confirmed.
pub const LONGEST_HOLD_UP: Duration = Duration::from_millis(500);
/// How long a seat is kept for a player who has gone silent.
pub const COMEBACK: Duration = Duration::from_secs(60);
/// How long someone who is away, and not in a match, keeps a seat that another asks for.
pub const SEAT_HELD: Duration = Duration::from_secs(5);
/// How long the others wait for a player who is there, but makes no move or does not say Ready.
pub const PATIENCE: Duration = Duration::from_secs(120);
/// How long a connection may leave the room's pings unanswered.
pub const SILENCE: Duration = Duration::from_secs(15);
/// How long a room lasts with no match, no newcomer and no request.
pub const IDLE: Duration = Duration::from_secs(15 * 60);
/// How long a room waits after all its people have lost their connections and their seats.
pub const DESERTED: Duration = Duration::from_secs(3 * 60);

/// A match that lasts so long is stopped with no result.
pub const MATCH_TICKS: Ticks = Ticks::from_secs(2 * 3600);
/// So is one with so many moves. Both are well within what a replay may hold.
pub const MATCH_MOVES: usize = 300_000;
