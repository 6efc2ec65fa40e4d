//! Internal to Grid Arcade: the WebSocket of the window, the terminal and the bots.
//!
//! [`DesktopSocket`] is what they hold. Each `connection` runs on a thread of its own, which
//! sleeps until there is something to send or to read.

mod connection;
mod desktop_socket;

pub use desktop_socket::DesktopSocket;
