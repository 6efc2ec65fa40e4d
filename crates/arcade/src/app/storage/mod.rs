//! The app's side of the store. Nothing here waits: a request is answered later, by a [`Reply`].
//!
//! `requests` sends jobs and takes their `answers`. Those about `games` and `levels` have a file each.

mod answers;
mod games;
mod levels;
mod requests;

pub(super) use answers::Reply;
pub(super) use requests::Storage;
