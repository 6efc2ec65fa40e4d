//! What a game is made of in the arcade, beside its rules. Nothing here names a game.
//!
//! A game implements [`ArcadeGame`], which lists its modes and options, and a [`Presenter`], which
//! turns input into actions and events into motion and sound. The rest are parts for those.

mod arcade_game;
mod cell_picker;
mod example;
mod hud;
mod info;
mod lesson;
mod motion;
mod pictures;
mod presenter;
mod review;

pub use arcade_game::{ArcadeGame, StartError};
pub(crate) use arcade_game::{LEAD_IN, is_in_danger};
pub use cell_picker::CellPicker;
pub use example::Example;
pub use hud::{Callout, GoalMark, Hud, Loudness, Meter, Prompt, Stat, StatRole, Summary};
pub use info::{Chapter, GameInfo, MenuOption, MenuRule, ModeInfo, ModeKind};
pub use lesson::{Cue, Lesson};
pub(crate) use motion::{Ageing, CALLOUT, ms};
pub use motion::{Spot, Timed, ease_out};
pub(crate) use pictures::read_outline;
pub use pictures::{Outline, OutlineCell, Poster};
pub use presenter::{Gesture, Presenter};
pub use review::{Moment, Reviewer};
