//! Onet: a strolling, swung marimba in C major, whose phrases come in pairs.

use crate::{
    instruments::{BASS, BELL, FLUTE, KICK, MARIMBA, PAD, PLUCK, SHAKER, WOOD},
    notation::{Clip, Part, Piece, Section},
};

pub const STREAK_GROWS: Clip =
    Clip::new(0.3, &[(&MARIMBA, 0.17, "C4 E4 G4 C5 -"), (&BELL, 0.13, ". . . G5 -")]);
pub const STREAK_ENDS: Clip = Clip::new(0.27, &[(&MARIMBA, 0.13, "G4 E4 C4")]);

pub const MUSIC: Piece = Piece {
    beats_per_minute: 104.0,
    beats_per_bar: 4.0,
    swing: 0.26,
    loops: true,
    sections: &[QUESTION, ANSWER, BRIDGE, ANSWER],
};

const QUESTION: Section = Section {
    chords: "C Am7 Dm7 G C F Dm7 G7",
    melody: Part::new(
        &MARIMBA,
        0.18,
        "E5  G5  .   E5  A5  -   G5  .   | C5  E5  .   C5  A4  -   .   .   |
             D5  F5  .   D5  A5  -   F5  E5  | D5  -   B4  -   G4  -   .   .   |
             E5  G5  .   E5  C6  -   A5  G5  | A5  -   F5  C5  -   A4  C5  .   |
             D5  .   F5  .   E5  D5  A4  C5  | B4  -   D5  -   .   .   G4  .",
    ),
    backing: STROLL,
};

const ANSWER: Section = Section {
    chords: "C Am7 Dm7 G C F G7 C",
    melody: Part::new(
        &MARIMBA,
        0.18,
        "E5  G5  .   E5  A5  -   G5  .   | C5  E5  .   C5  A4  -   .   .   |
             D5  F5  .   D5  A5  -   F5  E5  | D5  -   B4  -   G4  -   .   .   |
             E5  G5  .   E5  C6  -   A5  G5  | A5  -   C6  A5  -   F5  E5  .   |
             D5  .   G5  .   F5  D5  B4  D5  | C5  -   .   G4  C5  -   .   .",
    ),
    backing: STROLL,
};

const BRIDGE: Section = Section {
    chords: "Fmaj7 Em7 Dm7 Cmaj7 Fmaj7 Am7 Dm7 G",
    melody: Part::new(
        &FLUTE,
        0.12,
        "A4  -   C5  E5  -   -   .   D5  | B4  -   -   -   G4  -   .   .   |
             F4  -   A4  C5  -   -   .   A4  | G4  -   -   -   -   -   .   .   |
             A4  -   C5  E5  -   -   G5  -   | A5  -   -   G5  E5  -   C5  -   |
             F5  -   -   E5  D5  -   A4  -   | D5  -   -   -   -   -   .   .",
    ),
    backing: GLADE,
};

const STROLL: &[Part] = &[
    Part::new(&PLUCK, 0.045, ". . * . . . * . | . . * . . * . .").panned(-0.45),
    Part::new(&BASS, 0.14, "R - . . F - . . | R - . R F - O ."),
    Part::new(&KICK, 0.14, "X . x ."),
    Part::new(&WOOD, 0.04, ". . X . . . X . | . . X . . x X .").panned(0.35),
    Part::new(&SHAKER, 0.022, "X x X x X x X x").panned(0.5),
];

const GLADE: &[Part] = &[
    Part::new(&MARIMBA, 0.065, "1 3 2 4 . 3 2 .").panned(-0.45),
    Part::new(&PAD, 0.026, "*").panned(0.4),
    Part::new(&BASS, 0.12, "R - - - F - - O"),
    Part::new(&KICK, 0.13, "X . . ."),
    Part::new(&SHAKER, 0.022, ". . X x . . X x").panned(0.5),
];
