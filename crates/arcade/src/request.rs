/// Something that is to leave the arcade or come into it, which only a frontend can arrange.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Give the clipboard's text to [`App::paste`](crate::App::paste).
    Paste,
    /// Give the player this file.
    Save { name: String, bytes: Vec<u8> },
    /// Let the player pick a file for [`App::open_file`](crate::App::open_file).
    PickFile,
}
