//! The rooms: `arcade_net`'s state machines, with sockets and a clock.
//!
//! - `entrance` answers the request for a socket, and `visit` then reads and writes that socket.
//! - `directory` finds or makes the room of a code.
//! - `runner` is the task of one room, and `workload` decides on which thread its rules run.
//! - `outbox` holds what is on its way to one player.

mod directory;
mod entrance;
mod outbox;
mod runner;
mod visit;
mod workload;

pub(crate) use directory::Directory;
pub(crate) use entrance::enter;
pub(crate) use workload::lower_priority;
