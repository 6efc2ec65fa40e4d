//! What the menus say of a game, its modes and their options.

use grid_core::limits;

use crate::{input::Scope, palette::Rgb, store::Ranking, text::Phrase};

#[derive(Clone, Copy, Debug)]
pub struct GameInfo {
    pub title: Phrase,
    pub blurb: Phrase,
    pub accent: Rgb,
    /// The name of the mode that suits a newcomer.
    pub first_mode: &'static str,
    /// Which set of controls it is played with.
    pub scope: Scope,
    /// Whether a look at the paused board would be an advantage.
    pub hides_when_paused: bool,
    /// So many losses on a level open the next one too.
    pub losses_to_pass: Option<u32>,
    /// The title and the text of each topic of How to play.
    pub guide: &'static [(Phrase, Phrase)],
    /// The levels at which an idea first appears, each with the title of its topic.
    pub ideas: &'static [(u16, Phrase)],
    /// The parts of its campaign, in order.
    pub chapters: &'static [Chapter],
}

/// Levels that belong together, and share a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: Phrase,
    /// It lasts until the next chapter begins.
    pub first_level: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct ModeInfo {
    pub name: &'static str,
    pub title: Phrase,
    pub blurb: Phrase,
    pub kind: ModeKind,
    /// The name of the mode whose card offers this one: its own, or one that has it as an option.
    pub card: &'static str,
    pub allows_undo: bool,
    /// Whether a player who is alone may ask where the piece should go.
    pub has_piece_hint: bool,
    /// It has no records, so an undo does not keep a win from earning stars and opening a level.
    pub is_training: bool,
    /// Whether the restart key starts a new game without asking first.
    pub restarts_at_once: bool,
    /// Where `sim` stops a bot by default. Only modes with no end set it lower.
    pub max_steps: u64,
}

/// What a mode is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeKind {
    /// To clear the board, or so many rows.
    Clear,
    /// To last. Nearly every game of it is lost in the end.
    Survive,
    /// The most points within a limit.
    Score,
    Race,
    Campaign,
    /// Nothing ends it but the player.
    Endless,
}

impl ModeInfo {
    pub(crate) const fn new(
        name: &'static str,
        title: Phrase,
        blurb: Phrase,
        kind: ModeKind,
    ) -> Self {
        let max_steps = limits::ACTIONS as u64;
        let (allows_undo, is_training, restarts_at_once) = (false, false, false);
        Self {
            name,
            title,
            blurb,
            kind,
            card: name,
            allows_undo,
            has_piece_hint: false,
            is_training,
            restarts_at_once,
            max_steps,
        }
    }

    pub fn ranking(self) -> Ranking {
        if self.kind == ModeKind::Race { Ranking::Time } else { Ranking::Score }
    }
}

/// One choice in the menu before a game, such as the size of the board.
#[derive(Debug)]
pub struct MenuOption<Config> {
    /// Its name in the records file. The menu shows the message `option-KEY`.
    pub(crate) key: &'static str,
    /// The name of a config's value in the records file. The menu shows `option-VALUE`, or a number.
    pub(crate) value: fn(&Config) -> String,
    /// The config with each value in turn.
    pub(crate) variants: fn(&Config) -> Vec<Config>,
    /// A value that the records file leaves out, since records from before the option all had it.
    pub(crate) implied: Option<&'static str>,
}

/// A rule that the menus turn on in every mode and level. It has records of its own.
#[derive(Debug)]
pub struct MenuRule<Config> {
    /// The key and the value under which the records file has it, as if it were an option.
    pub(crate) filed_as: (&'static str, &'static str),
    /// The config with the rule on, or off.
    pub(crate) set: fn(Config, bool) -> Config,
}
