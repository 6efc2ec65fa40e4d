//! Blocks: a steady pulse in A minor, with arpeggios that tumble in threes across the beat.

use crate::{
    instruments::{
        BASS, BELL, BRUSH, BUBBLE, KEYS, KICK, PAD, PLUCK, SHAKER, SNAP, THUD, WARP, WHOOSH, WOOD,
    },
    notation::{Clip, Part, Piece, Section},
};

pub const SHIFT: Clip = Clip::new(0.02, &[(&WOOD, 0.12, "A3")]);
pub const TURN: Clip = Clip::new(0.03, &[(&BUBBLE, 0.15, "G5")]);
pub const HOLD: Clip = Clip::new(0.1, &[(&WHOOSH, 0.1, "E6"), (&PLUCK, 0.17, "A4 E5")]);
pub const LOCK: Clip = Clip::new(0.05, &[(&THUD, 0.24, "D3")]);
pub const HARD_DROP: Clip = Clip::new(0.08, &[(&THUD, 0.42, "G2"), (&SNAP, 0.1, "G5")]);
pub const ROWS: Clip = Clip::new(0.17, &[(&WHOOSH, 0.1, "G5"), (&KEYS, 0.22, "E4 G4 C5")]);
pub const FEAT: Clip = Clip::new(
    0.36,
    &[(&WHOOSH, 0.13, "G5"), (&KEYS, 0.2, "C3"), (&BELL, 0.19, "C4 E4 G4 C5 E5 G5")],
);
pub const SPIN: Clip = Clip::new(
    0.4,
    &[(&WARP, 0.14, "A4"), (&PLUCK, 0.19, "A4 E4 C5 A4 E5 C5 G5 -"), (&KEYS, 0.16, "A2")],
);
pub const PERFECT_CLEAR: Clip = Clip::new(
    1.1,
    &[
        (&BELL, 0.17, "C5 E5 G5 C6 D6 E6 G6 - C7 - - -"),
        (&KEYS, 0.18, "C3 - G3 - E4 -"),
        (&WHOOSH, 0.1, "C6 G6 C7"),
    ],
);

pub const MUSIC: Piece = Piece {
    beats_per_minute: 116.0,
    beats_per_bar: 4.0,
    swing: 0.0,
    loops: true,
    sections: &[QUESTION, ANSWER, BRIDGE, ANSWER],
};

const QUESTION: Section = Section {
    chords: "Am Fmaj7 C G Am Fmaj7 Dm7 Em7",
    melody: Part::new(
        &KEYS,
        0.17,
        "A4  -   -   E5  -   -   D5  -   | C5  -   -   A4  -   -   G4  A4  |
             G4  -   -   E5  -   -   G5  -   | D5  -   -   -   -   -   .   .   |
             A4  -   -   E5  -   -   G5  -   | A5  -   -   E5  -   -   C5  -   |
             D5  -   -   F5  -   -   A4  C5  | B4  -   -   -   -   -   .   .",
    ),
    backing: PULSE,
};

const ANSWER: Section = Section {
    chords: "Am Fmaj7 C G Am Fmaj7 Em7 Am",
    melody: Part::new(
        &KEYS,
        0.17,
        "A4  -   -   E5  -   -   D5  -   | C5  -   -   A4  -   -   G4  A4  |
             G4  -   -   E5  -   -   G5  -   | D5  -   -   -   -   -   .   .   |
             A4  -   -   E5  -   -   G5  -   | A5  -   -   E5  -   -   C5  -   |
             D5  -   -   B4  -   -   G4  B4  | A4  -   -   -   -   -   .   .",
    ),
    backing: DRIVE,
};

const BRIDGE: Section = Section {
    chords: "Dm7 G Cmaj7 Fmaj7 Dm7 Em7 Fmaj7 Esus",
    melody: Part::new(
        &BELL,
        0.13,
        ".   F5  A5  -   C6  -   A5  -   | B5  -   -   G5  -   -   D5  -   |
             .   E5  G5  -   B5  -   G5  -   | A5  -   -   E5  -   -   C5  -   |
             .   D5  F5  -   A5  -   F5  -   | G5  -   -   E5  -   -   B4  -   |
             C5  -   E5  -   A5  -   G5  -   | E5  -   -   -   -   -   .   .",
    ),
    backing: FLOAT,
};

const PULSE: &[Part] = &[
    Part::new(&PLUCK, 0.055, "4 3 1 4 3 1 3 2").panned(0.45),
    Part::new(&PAD, 0.024, "*").panned(-0.45),
    Part::new(&BASS, 0.12, "R - . R - . R ."),
    Part::new(&KICK, 0.15, "X . X ."),
    Part::new(&SHAKER, 0.028, ". X . X . X . X").panned(-0.4),
];

const DRIVE: &[Part] = &[
    Part::new(&PLUCK, 0.045, "4 3 1 4 3 1 4 3 1 4 3 1 5 4 3 2").panned(0.45),
    Part::new(&PAD, 0.024, "*").panned(-0.45),
    Part::new(&BASS, 0.12, "R - . R - . O F"),
    Part::new(&KICK, 0.15, "X x X x"),
    Part::new(&BRUSH, 0.045, ". X . X").panned(0.15),
    Part::new(&SHAKER, 0.028, ". X . X . X . X").panned(-0.4),
];

const FLOAT: &[Part] = &[
    Part::new(&PAD, 0.04, "*").panned(-0.4),
    Part::new(&PLUCK, 0.05, "1 . 2 3 . 2 4 .").panned(0.45),
    Part::new(&BASS, 0.12, "R - - - - - F -"),
    Part::new(&KICK, 0.14, "X . . x . . . ."),
    Part::new(&BRUSH, 0.04, ". . X .").panned(0.15),
];
