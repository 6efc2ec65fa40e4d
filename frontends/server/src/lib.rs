//! Internal to Grid Arcade: serves its page to browsers, and its rooms to all.
//!
//! | Module | Job |
//! |---|---|
//! | `server` | [`Server`], which listens until a signal ends it |
//! | `routes` | what each address answers |
//! | `rooms` | the rooms, and the players' sockets |
//! | `listener` | takes connections, and drops those that ask nothing |
//! | `gate`, `options` | the limits, for all and for one address |
//! | `stranger` | a player's address, and the site of their page |
//! | `log` | what happens, on standard error |
//! | `headers` | what a browser may cache, and what it may load |
//! | `page` | where the page's files are |
//! | `lan`, `qr` | the address at which a phone finds this machine, and a picture of it |
//! | `signals` | SIGINT and SIGTERM |
//! | `error` | why there is no server |

mod error;
mod gate;
mod headers;
mod lan;
mod listener;
mod log;
mod options;
mod page;
mod qr;
mod rooms;
mod routes;
mod server;
mod signals;
mod stranger;

pub use error::ServeError;
pub use log::Log;
pub use options::Options;
pub use page::Page;
pub use qr::qr_code;
pub use server::{EVERY_INTERFACE, LOOPBACK, Server, allow_many_files};
