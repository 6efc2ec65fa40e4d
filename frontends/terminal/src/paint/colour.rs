//! A frame is painted in true colour, and then reduced to what the terminal can show.

use std::env;

use arcade::palette::Rgb;
use ratatui::{
    buffer::Cell,
    style::{Color, Modifier, Style},
};

/// How to write.
#[derive(Clone, Copy, Debug)]
pub struct Ink(pub(super) Style);

impl Ink {
    /// Writes in this colour, on whatever ground is there.
    pub fn of(colour: Rgb) -> Self {
        Self(Style::new().fg(to_terminal(colour)).remove_modifier(Modifier::all()))
    }

    pub fn on(self, ground: Rgb) -> Self {
        Self(self.0.bg(to_terminal(ground)))
    }

    pub fn bold(self) -> Self {
        Self(self.0.add_modifier(Modifier::BOLD))
    }

    /// Where there is no colour to make it stand out, it is in reverse video.
    pub fn marked(self) -> Self {
        Self(self.0.add_modifier(Modifier::REVERSED))
    }
}

pub(super) fn to_terminal(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

pub(super) fn recolour(cell: &mut Cell, change: impl Fn(Rgb) -> Color) {
    for colour in [&mut cell.fg, &mut cell.bg] {
        if let Color::Rgb(red, green, blue) = *colour {
            *colour = change(Rgb(red, green, blue));
        }
    }
}

/// How many colours the terminal is to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Indexed,
    True,
}

impl Depth {
    pub fn of_terminal() -> Self {
        let promises_true_colour =
            env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit");
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if promises_true_colour || cfg!(windows) {
            Self::True
        } else {
            Self::Indexed
        }
    }

    pub fn reduce(self, cell: &mut Cell) {
        if self == Self::None {
            return recolour(cell, |_| Color::Reset);
        }
        cell.modifier.remove(Modifier::REVERSED);
        if self == Self::Indexed {
            recolour(cell, |colour| Color::Indexed(nearest_index(colour)));
        }
    }
}

/// The nearest of xterm's cube and greys. The first sixteen colours differ from theme to theme.
fn nearest_index(Rgb(red, green, blue): Rgb) -> u8 {
    const CUBE: u8 = 16;
    const GREYS: u8 = 232;
    let channels = [red, green, blue].map(i32::from);
    let error = |levels: [i32; 3]| (0..3).map(|i| (levels[i] - channels[i]).pow(2)).sum::<i32>();

    // The cube's levels are 0, 95, 135, 175, 215 and 255; the greys' are 8, 18 and so on to 238.
    let steps = channels.map(|level| if level < 48 { 0 } else { ((level - 35) / 40).max(1) });
    let in_cube = steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step });
    let grey = ((channels.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    if error([8 + 10 * grey; 3]) < error(in_cube) {
        GREYS + grey as u8
    } else {
        CUBE + (36 * steps[0] + 6 * steps[1] + steps[2]) as u8
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use arcade::{palette, settings::Settings};

    use super::*;

    #[test]
    fn xterms_own_colours_keep_their_numbers() {
        let colours = [0x000000, 0xff0000, 0x5f87af, 0xffffff, 0x080808, 0xeeeeee].map(Rgb::hex);
        assert_eq!(colours.map(nearest_index), [16, 196, 67, 231, 232, 255]);
    }

    #[test]
    fn the_palettes_stay_distinct_in_256_colours() {
        for colour_blind in [false, true] {
            let settings = Settings { colour_blind, ..Settings::default() };
            let grounds = [palette::WELL, palette::GROUND, palette::PANEL, palette::RAISED];
            let colours = (0..8).map(|index| settings.hue(index)).chain(grounds);
            assert_eq!(colours.map(nearest_index).collect::<BTreeSet<_>>().len(), 12);
        }
    }
}
