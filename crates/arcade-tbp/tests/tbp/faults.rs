use std::{process::Command, thread, time::Duration};

use arcade_tbp::{Forfeit, Program, Timing};

use crate::{
    mock::{GREETING, Mock, TIMING, open_game, suggesting},
    moves::written,
};

fn forfeit_of(mock: &Mock, timing: Timing) -> Forfeit {
    let game = open_game("TI");
    let mut program = Program::start(&mock.command(), timing, &game).unwrap();
    program.greet().and_then(|_| program.step(&game)).unwrap_err()
}

/// Waits until `ps` gives one of these states for the process; a space stands for none.
fn await_state(pid: &str, states: [char; 2]) {
    let has_state = |_| {
        thread::sleep(Duration::from_millis(5));
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
        states.contains(&state.stdout.trim_ascii().first().map_or(' ', |&it| it.into()))
    };
    assert!((0..2000).any(has_state), "process {pid} never came to {states:?}");
}

#[test]
fn each_fault_forfeits_with_its_cause() {
    let floating = suggesting(&[written("T", "north", 4, 5, "none")]);
    for (answer, kind, words) in [
        ("exit 3", "crashed", "exit status: 3"),
        ("exec >&-; sleep 60", "crashed", "closed its output"),
        ("printf 'out of \\033luck\\n' >&2; sleep 0.1; exit", "crashed", "out of �luck"),
        ("echo thinking...", "bad-message", "`thinking...` is not JSON"),
        (r#"echo '{"type":"suggestion"}'"#, "bad-message", "missing field `moves`"),
        (r#"echo '{"type":"error","reason":"tired"}'"#, "refused", "`tired`"),
        (r#"yes "$(printf '%1000s' '{}')""#, "flooded", "standard output"),
        ("cat /dev/zero", "flooded", "standard output"),
        ("cat /dev/zero >&2", "flooded", "standard error"),
        (&floating, "illegal-move", "T north at x 4, y 5, spin none"),
        (&suggesting(&[written("T", "up", 4, 0, "none")]), "illegal-move", "which is no move"),
    ] {
        let forfeit = forfeit_of(&Mock::answering(&[answer.into()]), TIMING);
        assert!(
            forfeit.kind() == kind && forfeit.to_string().contains(words),
            "{answer}: {forfeit}"
        );
    }
}

#[test]
fn silence_is_a_hang() {
    let timing = Timing { patience: Duration::from_millis(50), ..TIMING };
    let forfeit = forfeit_of(&Mock::of("sleep 60"), timing);
    assert_eq!(forfeit.to_string(), "it sent no `info` within 0.05 s");
    assert_eq!(forfeit_of(&Mock::of(&format!("{GREETING}; sleep 60")), timing).kind(), "hung");
}

#[test]
fn a_bot_that_never_reads_does_not_block_us() {
    let answer = suggesting(&[written("T", "north", 4, 0, "none")]);
    let mock = Mock::of(&format!("{GREETING}; while :; do {answer}; sleep 0.001; done"));
    let game = open_game("TI");
    let mut program = mock.start(&game);
    assert_eq!((0..10_000).find_map(|_| program.step(&game).err()), Some(Forfeit::Deaf));
}

#[test]
fn it_and_its_children_stand_still_between_moves_and_are_ended_after() {
    let answer = suggesting(&[written("T", "north", 4, 0, "none")]);
    let stubborn =
        format!(r#"trap '' TERM HUP; sleep 60 & echo $$ $! >"$DIR/pids"; {answer}; wait"#);
    let (mock, game) = (Mock::answering(&[stubborn]), open_game("TI"));
    let mut program = mock.start(&game);
    program.step(&game).unwrap();
    let pids = mock.read("pids");
    pids.split(' ').for_each(|pid| await_state(pid, ['T', 'T']));
    drop(program);
    pids.split(' ').for_each(|pid| await_state(pid, [' ', 'Z']));
}
