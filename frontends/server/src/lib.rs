//! Internal to Grid Arcade: serves its page to browsers.
//!
//! | Module | Job |
//! |---|---|
//! | `server` | [`Server`], which listens until a signal ends it |
//! | `routes` | what each address answers |
//! | `headers` | what a browser may cache, and what it may load |
//! | `page` | where the page's files are |
//! | `lan`, `qr` | the address at which a phone finds this machine, and a picture of it |
//! | `signals` | SIGINT and SIGTERM |
//! | `error` | why there is no server |

mod error;
mod headers;
mod lan;
mod page;
mod qr;
mod routes;
mod server;
mod signals;

pub use error::ServeError;
pub use page::Page;
pub use qr::qr_code;
pub use server::{EVERY_INTERFACE, LOOPBACK, Server};
