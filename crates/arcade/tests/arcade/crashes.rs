//! Faults that take real processes. Each test runs this program again as its child.

use std::{
    collections::BTreeSet,
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use arcade::{
    GameId,
    settings::Settings,
    sound::Volume,
    store::{Home, Store},
};
use grid_core::Rng;
use jiff::Timestamp;
use tempfile::TempDir;

use crate::{
    cabinet::{files_in, read, write},
    filing::{file, name_at, snake_outcome, snake_replay},
};

const CHILD_HOME: &str = "ARCADE_TEST_CHILD_HOME";
const READY: &str = "the child is ready";

/// The home to work on, if this process is a child.
fn child_home() -> Option<Home> {
    env::var_os(CHILD_HOME).map(Home::at)
}

fn this_program() -> Command {
    Command::new(env::current_exe().unwrap())
}

/// Starts a test as a child, and waits until it says that it is [`READY`].
fn spawn(mut command: Command, test: &str, folder: &Path) -> Child {
    command.args(["--exact", &format!("crashes::{test}"), "--nocapture"]).env(CHILD_HOME, folder);
    // No stream may be a file, which a limit on the size of files would also hit.
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(READY)), "{:?}", child.wait_with_output());
    child
}

fn assert_passes(child: Child) {
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn kills_during_saving_leave_every_file_whole() {
    let sample = |home: &Home| home.settings().with_file_name("sample.json");
    if let Some(home) = child_home() {
        return save_without_end(&home, &read(&sample(&home)));
    }
    let (folder, replay) = (TempDir::new().unwrap(), snake_replay(1_000));
    let home = Home::at(folder.path());
    write(&sample(&home), &replay);
    Store::new(home.clone()).load_settings();

    let (mut rng, mut games, mut whole) = (Rng::new(1), 0, BTreeSet::new());
    for _ in 0..200 {
        let test = "kills_during_saving_leave_every_file_whole";
        let mut child = spawn(this_program(), test, folder.path());
        thread::sleep(Duration::from_micros(rng.below(8_000).into()));
        child.kill().unwrap();
        child.wait().unwrap();

        let mut store = Store::new(home.clone());
        let (settings, records) = (store.load_settings(), store.records(GameId::Snake));
        assert_eq!(store.take_notices(), []);
        assert!(read(&home.settings()).contains("\npause = [\"start\"]"));
        assert_eq!(settings.music.percent() + 20, settings.effects.percent());
        assert!(records.totals().games >= games);
        games = records.totals().games;
        for record in records.best(&snake_outcome(0).category) {
            assert!(home.replays().join(&record.replay).exists());
        }
        let fresh = files_in(&home.replays()).into_iter().filter(|path| whole.insert(path.clone()));
        for path in fresh.chain(files_in(&home.saves())) {
            assert!(read(&path) == replay, "{path:?} is torn");
        }
    }

    let folders = [folder.path().into(), home.saves(), home.replays()];
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    assert!(names.any(|name| name.starts_with(".writing-")), "no kill came in mid-write");
}

fn save_without_end(home: &Home, replay: &str) {
    let mut store = Store::new(home.clone());
    let (save, mut settings) = (home.saves().join("save.json"), store.load_settings());
    let mut rng = Rng::new(std::process::id().into());
    println!("{READY}");
    // Long enough never to end by itself, and yet no orphan runs for ever.
    for _ in 0..10_000 {
        match rng.below(3) {
            0 => store.suspend(&save, replay),
            1 => {
                let [music, effects] =
                    [0, 20].map(|more| more + (settings.music.percent() + 1) % 80);
                let (music, effects) = (Volume::new(music), Volume::new(effects));
                let new = Settings { music, effects, ..settings.clone() };
                store.save_settings(&settings, &new);
                settings = new;
            }
            _ => {
                let (outcome, now) = (snake_outcome(rng.below(999).into()), Timestamp::now());
                store.finish(outcome, name_at(now.as_second()), replay.into(), save.clone());
            }
        }
    }
}

#[test]
fn two_copies_that_finish_games_at_once_keep_all_records() {
    const GAMES_EACH: u64 = 40;
    if let Some(home) = child_home() {
        println!("{READY}");
        // The parent closes standard input to start both copies together.
        std::io::stdin().lines().for_each(drop);
        return (1..=GAMES_EACH).for_each(|n| file(&home, snake_outcome(n), name_at(0), "{}"));
    }
    let folder = TempDir::new().unwrap();
    let test = "two_copies_that_finish_games_at_once_keep_all_records";
    let mut children = [(); 2].map(|()| spawn(this_program(), test, folder.path()));
    children.iter_mut().for_each(|child| child.stdin = None);
    children.into_iter().for_each(assert_passes);

    let records = Store::new(Home::at(folder.path())).records(GameId::Snake);
    assert_eq!(records.totals().games, 2 * GAMES_EACH);
    let best = records.best(&snake_outcome(0).category).iter().map(|record| record.score);
    assert_eq!(best.collect::<Vec<_>>(), [40, 40, 39, 39, 38, 38, 37, 37, 36, 36]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing_that_was_stored() {
    use arcade::text::Phrase;

    use crate::{
        cabinet::{Cabinet, say},
        moves::two_pairs,
    };

    if let Some(home) = child_home() {
        println!("{READY}");
        let mut cabinet = Cabinet::at(home);
        cabinet.app.toggle_full_screen();
        cabinet.choose(&[Phrase::Continue, Phrase::Resume]);
        cabinet.wait_seconds(4);
        assert_eq!(cabinet.toast(), say(Phrase::DiskFull));
        cabinet.play_to_the_end();
        return assert_eq!(cabinet.app.close(), [say(Phrase::DiskFull)]);
    }
    let folder = TempDir::new().unwrap();
    let mut cabinet = Cabinet::at(Home::at(folder.path()));
    for moves in [99, 1] {
        cabinet.start(&two_pairs(), 1);
        cabinet.make_moves(moves);
    }
    cabinet.app.close();
    let contents = || {
        let folders = ["", "records", "replays", "saves"].map(|name| folder.path().join(name));
        folders.iter().flat_map(|it| files_in(it)).map(|path| read(&path)).collect::<Vec<_>>()
    };
    let before = contents();
    assert_eq!(before.len(), 4);

    // With no file allowed a single byte, every write fails as it does on a full disk.
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\""]);
    limited.arg(this_program().get_program());
    assert_passes(spawn(limited, "a_full_disk_loses_nothing_that_was_stored", folder.path()));
    assert_eq!(contents(), before);
}
