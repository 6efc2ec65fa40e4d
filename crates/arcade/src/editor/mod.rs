//! The level editor, for every game. What is particular to one is in its `editing.rs`.
//!
//! A `draft` is a level file as it stands, and gives the next one for each `change`; `grid_style`
//! keeps the way that its grid was written. The `history` holds the drafts to undo and redo. The
//! [`Editor`], in `state`, adds the brush, the `stroke` under way, the `close_up`, and the
//! `appraisal` by the bots. `handling` takes clicks, `holding` repeats them, `keys` takes keys and
//! buttons and moves the `focus`, and `view` and `report` say what is shown.

mod appraisal;
mod change;
mod close_up;
mod draft;
mod focus;
mod grid_style;
mod handling;
mod history;
mod holding;
mod keys;
mod report;
mod state;
mod stroke;
mod view;

pub use change::Symmetry;
pub use close_up::CloseUp;
pub use draft::check_draft;
pub(crate) use handling::Wish;
pub use report::{Outlook, Report};
pub use state::Editor;
pub use view::{FieldView, Mood, Panel, Row, Status, ToolButton};
