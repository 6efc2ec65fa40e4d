//! Values that are written as text of some form.

use toml::Value;

use super::kind::{AUTO, Kind, Shown, cycle_or_none, text, unless_auto};
use crate::{
    input::Step,
    palette::{Rgb, SWATCHES},
    settings::{mistake::Cause, window_size::WindowSize},
    text::{Language, Phrase},
};

/// A colour, or `None` for the palette's.
#[derive(Clone, Copy, Debug)]
pub struct Colour;

impl Kind for Colour {
    type Value = Option<Rgb>;

    fn read(&self, written: &Value) -> Result<Option<Rgb>, Cause> {
        unless_auto(written)?.map(|code| code.parse().map_err(|()| Cause::NotAColour)).transpose()
    }

    fn write(&self, colour: &Option<Rgb>) -> Value {
        colour.map_or(AUTO.into(), |colour| colour.to_string().into())
    }

    fn comment(&self) -> Option<String> {
        Some(format!("\"{AUTO}\" or \"#rrggbb\""))
    }

    fn step(&self, colour: Option<Rgb>, step: Step) -> Option<Rgb> {
        cycle_or_none(&SWATCHES, colour, step)
    }

    fn show(&self, colour: &Option<Rgb>, language: Language) -> Shown {
        Shown::Colour(colour.map_or(language.say(Phrase::Automatic).into(), |c| c.to_string()))
    }
}

/// That of a server. One that is not of any is asked for again when a room needs it.
#[derive(Clone, Copy, Debug)]
pub struct Address;

impl Kind for Address {
    type Value = String;

    fn read(&self, written: &Value) -> Result<String, Cause> {
        text(written).map(|address| grid_core::text::printable(address.trim()))
    }

    fn write(&self, address: &String) -> Value {
        address.as_str().into()
    }

    fn comment(&self) -> Option<String> {
        Some("such as \"http://192.168.1.5:8417/\"".into())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Size;

impl Kind for Size {
    type Value = WindowSize;

    fn read(&self, written: &Value) -> Result<WindowSize, Cause> {
        let (least, most) = (WindowSize::MIN, WindowSize::MAX);
        (text(written)?.parse::<grid_core::Size>().ok())
            .and_then(|size| size.within(least, most).ok())
            .map(|size| WindowSize::nearest(size.width.into(), size.height.into()))
            .ok_or(Cause::NotASize { least, most })
    }

    fn write(&self, size: &WindowSize) -> Value {
        size.get().to_string().into()
    }
}
