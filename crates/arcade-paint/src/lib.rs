//! Internal to Grid Arcade: paints an `App` as one [`Frame`] of plain data.
//!
//! It uses no engine, clock, thread or disk, so a window, a browser and a test all show the same.
//! [`AppPainter`] is the way in. Each module uses only those below it:
//!
//! | Module | What it paints |
//! |---|---|
//! | `clip` | a replay as an animated picture, with no GPU |
//! | `screens` | menus, dialogs, and all that stands round a board |
//! | `games` | each game's board and art, one folder a game |
//! | `board` | what all boards share: where cells lie, the cursor, sparks |
//! | `art` | the logo and the icons |
//! | `canvas` | shapes, sprites and text, as triangles over one atlas |
//! | `description`, `editor_description`, `match_description` | nothing: it puts a frame into words, for screen readers |
//! | `frame` | nothing: it is the result |

mod app_painter;
mod art;
mod board;
mod canvas;
mod clip;
mod description;
mod editor_description;
mod frame;
mod frame_times;
mod games;
mod match_description;
mod screens;

pub use app_painter::AppPainter;
pub use art::logo_pixels;
pub use clip::ClipMaker;
pub use description::{Description, Element, Role};
pub use frame::{AtlasPatch, Frame, TextLine, Vertex};
pub use frame_times::{FrameTime, FrameTimes};
