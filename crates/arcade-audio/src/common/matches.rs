//! The effects of matches.

use crate::{
    instruments::{BELL, BOOM, FLUTE, KEYS, MARIMBA, PLUCK, REED, SNAP, THUD, WHOOSH, ZAP},
    notation::Clip,
};

pub const ATTACK: Clip = Clip::new(0.2, &[(&WHOOSH, 0.12, "G5 D6"), (&ZAP, 0.1, "D5 A5")]);
pub const INCOMING: Clip = Clip::new(0.2, &[(&REED, 0.2, "E4 D4"), (&WHOOSH, 0.08, "D6 G5")]);
pub const RISE: Clip = Clip::new(0.18, &[(&THUD, 0.26, "D2 E2 G2")]);
pub const KNOCKOUT: Clip =
    Clip::new(0.24, &[(&BOOM, 0.16, "G2"), (&SNAP, 0.1, "G5"), (&PLUCK, 0.14, "D5 A4 D4")]);
pub const ROUND_WON: Clip =
    Clip::new(0.6, &[(&BELL, 0.16, "E5 G5 A5 C6 - -"), (&FLUTE, 0.13, "C5 - - G5 - -")]);
pub const ROUND_LOST: Clip = Clip::new(0.6, &[(&KEYS, 0.17, "E5 D5 C5 A4 - -")]);
pub const YOUR_TURN: Clip = Clip::new(0.24, &[(&MARIMBA, 0.2, "D5 G5 -"), (&BELL, 0.1, ". G6 -")]);
