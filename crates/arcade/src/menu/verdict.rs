/// What an end card knows, beyond what any dialog does.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The board shows what went wrong, so the card must leave it in sight.
    pub is_lost: bool,
    /// It is a win, or a better score than any before.
    pub is_celebrated: bool,
    /// How near the game came to a win or to the record, such as "One apple short".
    pub near_miss: Option<String>,
    /// How many of the page's facts lead. The others are small print, the least needed last.
    pub leading_facts: usize,
}
