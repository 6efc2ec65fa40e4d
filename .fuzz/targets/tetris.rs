#![no_main]

use arbitrary::{Result, Unstructured};
use arcade_fuzz::{Form, Form::*, play};
use grid_core::Named;
use tetris::{Action, Key, Mode, Piece, Placement, Rotation, Spin, Tetris};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let handling = Table(vec![
        ("repeat-delay-ms", Number),
        ("repeat-rate-ms", Number),
        ("soft-drop", Number),
        ("initial-turn", Switch),
        ("initial-hold", Switch),
        ("hard-drop-guard-ms", Number),
    ]);
    let form = Table(vec![
        ("mode", Form::name_of::<Mode>()),
        ("size", Size),
        ("start-level", Number),
        ("grid", Grid(&[".", "#", "T"])),
        ("handling", handling),
    ]);
    let _ = play::<Tetris>(data, &form, |_, bytes| {
        Ok(match bytes.int_in_range(0..=9)? {
            0..=3 => Action::Press(*bytes.choose(Key::ALL)?),
            4..=6 => Action::Release(*bytes.choose(Key::ALL)?),
            7 => Action::ReleaseAll,
            8 => Action::Place(placement(bytes)?),
            _ => Action::HoldAndPlace(placement(bytes)?),
        })
    });
});

fn placement(bytes: &mut Unstructured<'_>) -> Result<Placement> {
    let (piece, rotation) = (*bytes.choose(Piece::ALL)?, *bytes.choose(Rotation::ALL)?);
    let placement = Placement::new(piece, rotation, bytes.arbitrary()?, bytes.arbitrary()?);
    Ok(placement.with_spin(*bytes.choose(Spin::ALL)?))
}
