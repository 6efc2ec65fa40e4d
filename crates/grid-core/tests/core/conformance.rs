use grid_core::{Game, conformance::Suite};

use crate::toy::{Config, Fault, Race, Roll};

fn suite(fault: Option<Fault>) -> Suite<Race> {
    Suite::new([Config { fault, ..Config::default() }])
        .with_stray_actions(|_, rng| Roll(rng.below(5) as u8))
}

#[test]
fn a_sound_game_passes() {
    suite(None).run().unwrap();
    suite(None).soak(1_000).unwrap();
}

#[test]
fn each_planted_fault_is_caught_and_named() {
    for (fault, law) in [
        (Fault::ReadsGlobalState, "the same inputs give different"),
        (Fault::RefusalDrawsANumber, "a refused action changes the game"),
        (Fault::RefusalHasEvents, "a refused action changes the game"),
        (Fault::ListsARefusedStep, "a listed step is refused: Roll(3)"),
        (Fault::TicksWhenOver, "a finished game goes on"),
        (Fault::AcceptsWhenOver, "a finished game accepts an action"),
        (Fault::ListsStepsWhenOver, "a finished game lists steps"),
        (Fault::ReseedScores, "reseeding changes what is visible"),
        (Fault::PlaysOtherwiseUnwatched, "discarding events changes the game"),
        (Fault::Panics, "planted panic"),
    ] {
        let violation = suite(Some(fault)).run().expect_err(law);
        assert!(format!("{violation:?}").contains(law), "{fault:?} gave: {violation}");
    }
}

#[test]
fn a_games_own_invariant_is_checked() {
    let suite = suite(None)
        .with_invariant(|race| if race.score() < 30 { Ok(()) } else { Err("too fast".into()) });
    assert!(suite.run().unwrap_err().to_string().contains("too fast"));
    assert!(suite.soak(1_000).unwrap_err().to_string().contains("too fast"));
}

#[test]
fn a_soak_catches_a_refused_step() {
    let violation = suite(Some(Fault::ListsARefusedStep)).soak(1_000).unwrap_err();
    assert!(violation.to_string().contains("a listed step is refused"));
}

#[test]
fn a_suite_with_nothing_to_play_does_not_pass() {
    assert!(Suite::<Race>::new([]).run().is_err());
    assert!(Suite::<Race>::new([]).soak(1).is_err());
    assert!(suite(None).with_cases(0).run().is_err());
}
