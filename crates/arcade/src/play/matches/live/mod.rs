//! A match in real time. `state` holds it and takes what people do; `playing` is its face to the app.

mod playing;
mod state;

pub(super) use state::LiveMatch;
