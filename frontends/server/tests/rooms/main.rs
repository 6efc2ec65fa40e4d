//! The real server, on loopback, and players who keep to the rules or do not.

mod limits;
mod player;
mod playing;
mod running;
mod stalling;
mod strangers;
