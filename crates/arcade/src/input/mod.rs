//! What a frontend tells the arcade, in terms that belong to no engine.
//!
//! Keys and buttons are [`Trigger`]s, which [`Bindings`] turn into [`Control`]s. Mice and fingers are
//! pointers, which `pointers` turns into clicks and drags on the [`Target`]s of a [`TargetMap`].
//! A frontend feeds [`Gamepads`] and a [`Wheel`] with what its devices report, and gets [`Input`]s.
//! In a match, the `seating` gives each person a [`SeatDevice`], such as a [`Half`] of the keyboard,
//! and `seat_controls` says whose each press is.

mod bindings;
mod control;
mod controller;
mod device;
mod equipment;
mod event;
mod gamepad;
mod half;
mod key_code;
mod list;
mod pointers;
mod seat_controls;
mod seating;
mod step;
mod stick;
mod target;
mod target_map;
mod tool;
pub mod touch;
mod trigger;
mod wheel;

pub(crate) use bindings::Rebinding;
pub use bindings::{Bindings, Surface};
pub use control::{Control, Scope};
pub(crate) use controller::Controller;
pub use device::Device;
pub(crate) use equipment::Equipment;
pub use event::{Input, PadEvent, PadId};
pub use gamepad::{Axis, Gamepad, Gamepads};
pub use half::Half;
pub use list::List;
pub(crate) use pointers::Pointers;
pub use pointers::{PointerAction, PointerId};
pub use seating::SeatDevice;
pub(crate) use seating::Seating;
pub use step::Step;
pub use target::{Target, ViewerButton};
pub use target_map::{Bounds, Point, Region, TargetMap};
pub use tool::{Mirror, Tab, Tool};
pub use trigger::{Button, Key, Trigger};
pub use wheel::Wheel;
