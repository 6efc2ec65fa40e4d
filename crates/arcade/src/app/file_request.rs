/// A file that is to leave the arcade or come into it, which only a frontend can arrange.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    /// Give the player this file.
    Save { name: &'static str, text: String },
    /// Let the player pick a file for [`App::import_profile`](crate::App::import_profile).
    PickProfile,
}
