//! Sushi Match: a waltz for koto and flute, on the five-note scale of G.

use crate::{
    instruments::{
        BASS, BELL, BONGO, BOOM, BUBBLE, FLUTE, KICK, KOTO, MARIMBA, PAD, SHAKER, SNAP, WARP,
        WHOOSH, WOOD, ZAP,
    },
    notation::{Clip, Part, Piece, Section},
};

pub const SWAP: Clip = Clip::new(0.1, &[(&WHOOSH, 0.09, "A6"), (&BUBBLE, 0.15, "A4 D5")]);
pub const SPECIAL_MADE: Clip =
    Clip::new(0.24, &[(&WARP, 0.12, "G5"), (&BELL, 0.13, "D6 E6 G6 A6")]);
pub const STRIPED_BLAST: Clip = Clip::new(0.2, &[(&ZAP, 0.24, "A4"), (&WHOOSH, 0.2, "A6")]);
pub const WRAPPED_BLAST: Clip = Clip::new(0.24, &[(&BOOM, 0.34, "A2 E2")]);
pub const BOMB_BLAST: Clip =
    Clip::new(0.5, &[(&BOOM, 0.42, "C2"), (&KOTO, 0.13, "A6 G6 E6 D6 A5 G5 E5 D5")]);
pub const COMBO: Clip =
    Clip::new(0.45, &[(&WARP, 0.16, "C4 G4 C5"), (&KOTO, 0.16, "C4 D4 E4 G4 A4 C5 D5 E5 G5")]);
pub const SPREAD: Clip = Clip::new(0.18, &[(&BUBBLE, 0.24, "E3 C3 G3")]);
pub const CRACK: Clip = Clip::new(0.07, &[(&SNAP, 0.22, "D6 G5")]);

pub const MUSIC: Piece = Piece {
    beats_per_minute: 112.0,
    beats_per_bar: 3.0,
    swing: 0.0,
    loops: true,
    sections: &[QUESTION, ANSWER, BRIDGE, RETURN, ANSWER],
};

const QUESTION: Section = Section {
    chords: "G Em7 Cmaj7 Dsus G Em7 Am7 D",
    melody: Part::new(
        &KOTO,
        0.17,
        "B4  -   D5  E5  G5  -   | E5  -   -   D5  B4  -   |
             E5  G5  E5  -   B4  -   | A4  -   -   -   .   .   |
             B4  -   D5  E5  A5  -   | G5  -   -   E5  G5  B5  |
             A5  -   G5  E5  -   G5  | D5  -   -   -   .   .",
    ),
    backing: WALTZ,
};

const ANSWER: Section = Section {
    chords: "G Em7 Cmaj7 Dsus G Em7 Dsus G",
    melody: Part::new(
        &KOTO,
        0.17,
        "B4  -   D5  E5  G5  -   | E5  -   -   D5  B4  -   |
             E5  G5  E5  -   B4  -   | A4  -   -   -   .   .   |
             B4  -   D5  E5  A5  -   | G5  -   -   E5  G5  B5  |
             A5  -   D5  E5  A4  B4  | G4  -   -   -   .   .",
    ),
    backing: WALTZ,
};

const BRIDGE: Section = Section {
    chords: "Em Cmaj7 G Bm7 Em Cmaj7 Am7 Bm7",
    melody: Part::new(
        &FLUTE,
        0.12,
        "E5  -   -   -   B5  -   | -   -   A5  G5  E5  -   |
             D5  -   -   -   G5  A5  | D5  -   -   -   .   .   |
             E5  -   -   -   B5  -   | -   -   D6  B5  G5  -   |
             A5  -   -   G5  E5  -   | D5  -   -   -   .   .",
    ),
    backing: RIPPLE,
};

const RETURN: Section = Section {
    chords: "Cmaj7 G Am7 Dsus",
    melody: Part::new(
        &BELL,
        0.12,
        "G5  -   E5  -   B5  -   | D6  -   -   B5  G5  -   |
             E5  -   A5  -   G5  E5  | D5  -   -   -   .   .",
    ),
    backing: RIPPLE,
};

const WALTZ: &[Part] = &[
    Part::new(&MARIMBA, 0.035, ". * *").panned(-0.45),
    Part::new(&BASS, 0.13, "R - . | R - F"),
    Part::new(&KICK, 0.13, "X . ."),
    Part::new(&WOOD, 0.03, ". . . . x . | . . x . X .").panned(0.45),
    Part::new(&SHAKER, 0.02, ". . X x X .").panned(0.3),
];

const RIPPLE: &[Part] = &[
    Part::new(&KOTO, 0.055, "1 2 3 4 3 2").panned(-0.45),
    Part::new(&PAD, 0.024, "*").panned(0.45),
    Part::new(&BASS, 0.12, "R - -"),
    Part::new(&BONGO, 0.06, "X . . . x x | X . . . . .").panned(0.25),
];
