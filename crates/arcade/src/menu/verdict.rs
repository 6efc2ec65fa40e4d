/// What an end card knows, beyond what any dialog does.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// How near a loss was to a win, such as "One apple short".
    pub near_miss: Option<String>,
}
