//! The pictures that belong to no one game. Each game keeps its own in its folder.

mod faces;
mod hand;
mod icons;
mod logo;
mod tool_icons;

pub use faces::Face;
pub use hand::Hand;
pub use icons::{Icon, angle_of, unit_vector};
pub use logo::{Logo, logo_pixels};
pub use tool_icons::ToolIcon;
