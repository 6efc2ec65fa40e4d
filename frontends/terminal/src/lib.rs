//! Internal to Grid Arcade: the arcade in a terminal.

/// Runs the arcade until the player quits.
pub fn run(_app: &mut arcade::App) -> std::io::Result<()> {
    Err(std::io::Error::other("this build has no terminal frontend"))
}
