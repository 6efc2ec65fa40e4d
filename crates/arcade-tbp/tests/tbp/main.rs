//! Our bot against scripted frontends, and our frontend against mock bots, which are shell scripts.

mod bot;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod hosting;
#[cfg(unix)]
mod mock;
mod moves;
#[cfg(unix)]
mod seats;
