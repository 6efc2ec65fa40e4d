//! Internal to Grid Arcade: the arcade in a window.

pub mod audio;

/// Runs the arcade until the player quits.
pub fn run(_app: &mut arcade::App, _mute: bool) -> std::io::Result<()> {
    Err(std::io::Error::other("this build has no window"))
}
