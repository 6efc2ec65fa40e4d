//! The effects of the menus, and those that several games use. The more often one is heard, the
//! shorter and softer it is.

use crate::{
    instruments::{
        BELL, BOOM, BUBBLE, BUZZ, FLUTE, KEYS, MARIMBA, PLUCK, REED, SNAP, WHOOSH, WOOD, ZAP,
    },
    notation::Clip,
};

pub const FOCUS: Clip = Clip::new(0.03, &[(&BUBBLE, 0.12, "A5")]);
pub const CONFIRM: Clip = Clip::new(0.12, &[(&MARIMBA, 0.22, "G5 C6")]);
pub const BACK: Clip = Clip::new(0.12, &[(&MARIMBA, 0.19, "E5 A4")]);
pub const REFUSE: Clip = Clip::new(0.2, &[(&BUZZ, 0.2, "E3 . D3 -")]);
pub const SELECT: Clip = Clip::new(0.05, &[(&BUBBLE, 0.24, "E5")]);
pub const CLEAR: Clip = Clip::new(0.11, &[(&BUBBLE, 0.22, "G4 ."), (&BELL, 0.2, "G4 C5")]);
pub const SHUFFLE: Clip =
    Clip::new(0.42, &[(&WHOOSH, 0.14, "C6 G6 D6"), (&MARIMBA, 0.13, "C5 G4 D5 A4 E5 C5 G5")]);
pub const HINT: Clip = Clip::new(0.27, &[(&BELL, 0.14, "E6 A5 E6")]);
pub const LEVEL_UP: Clip =
    Clip::new(0.5, &[(&PLUCK, 0.2, "C5 D5 G5 A5 D6 - -"), (&BELL, 0.14, ". . . . G6 - -")]);
pub const PRIZE: Clip = Clip::new(0.3, &[(&BELL, 0.17, "A5 D6 C6 G6 -")]);
pub const COLLECT: Clip = Clip::new(0.04, &[(&BELL, 0.08, "E6")]);
pub const STAR: Clip = Clip::new(0.24, &[(&BELL, 0.17, "C6 G6 C7 -"), (&KEYS, 0.12, "E5")]);
pub const CRASH: Clip =
    Clip::new(0.25, &[(&BOOM, 0.38, "D2"), (&ZAP, 0.18, "D3"), (&SNAP, 0.18, "C5")]);
pub const COUNT: Clip = Clip::new(0.12, &[(&MARIMBA, 0.25, "G4")]);
pub const GO: Clip =
    Clip::new(0.3, &[(&MARIMBA, 0.22, "G5"), (&BELL, 0.13, "D6"), (&KEYS, 0.13, "G4")]);
pub const WARNING: Clip = Clip::new(0.24, &[(&REED, 0.3, "A5 . A5"), (&WOOD, 0.14, "D4 . D4")]);
pub const RECORD: Clip = Clip::new(
    0.9,
    &[(&BELL, 0.16, "G5 C6 E6 D6 E6 G6 - C7 - -"), (&FLUTE, 0.15, "E5 - - G5 - - - C6 - -")],
);
