//! Random input in short legs, each from a place that a random walk would seldom find.

use std::{
    env, fs,
    path::Path,
    time::{Duration, Instant},
};

use arcade::{GameId, input::Target, play, store::Folder, text::Phrase};
use grid_core::{Named, Rng};

use crate::{
    island::Island,
    sandbox::{Sandbox, USUAL_SIZE},
    window::Window,
};

const LEG: Duration = Duration::from_millis(12_500);
const SCREENSHOT_EVERY: Duration = Duration::from_secs(3);

/// Without Backspace, a server's address can only be added to, and keeps its host.
const KEYS: &str = "Left Right Up Down Left Right Up Down Left Right Up Down Return Return Return \
    space space space Tab Delete a c d e f h m n r s t u w x y z 1 2 period ctrl+v F3";
/// On the seats' page the focus keeps returning to Play, so only a click chooses there.
const SEAT_KEYS: &str = "Left Right Up Down Down Tab w a s d e x";
const CLICKS: &str = "click 1,click 1,click 1,mousedown 1,mouseup 1,click 4,click 5,";
/// These are rare, since they end a stay.
const WAYS_OUT: &str = "key Escape,key Escape,key q,key p,key question,click 3";

#[derive(Clone, Copy, Debug)]
enum Start {
    Seats,
    Editor,
    Lobby,
    Match,
    RoomMatch,
    Game,
}

#[test]
#[ignore = "takes over ten minutes"]
fn ten_minutes_of_random_keys_clicks_and_resizes() {
    use Start::{Editor, Game, Lobby, Match, RoomMatch, Seats};
    let seed = env::var("MONKEY_SEED").map_or(1, |it| it.parse().expect("MONKEY_SEED is a number"));
    let pictures = Path::new(env!("CARGO_TARGET_TMPDIR")).join("monkey");
    println!("MONKEY_SEED={seed}; screenshots are in {}", pictures.display());
    fs::create_dir_all(&pictures).unwrap();

    let (island, mut seeds) = (Island::new(), Rng::new(seed));
    let (mut inputs, mut spent) = (0, Duration::ZERO);
    for (round, &game) in GameId::ALL.iter().cycle().enumerate() {
        let sandbox = Sandbox::new();
        for start in [Seats, Editor, Lobby, Match, RoomMatch, Game] {
            let name = format!("{round}-{game}-{start:?}");
            println!("{name}");
            let window = open(&sandbox, &island, start, game);
            let keys = if matches!(start, Seats) { SEAT_KEYS } else { KEYS };
            let (began, rng) = (Instant::now(), Rng::new(seeds.next_u64()));
            inputs += run_leg(&sandbox, window, keys, rng, &pictures.join(name));
            spent += began.elapsed();
        }
        check_stored_games(&sandbox);
        if spent >= Duration::from_secs(600) {
            break;
        }
    }
    println!("{inputs} inputs in {spent:.0?}");
}

fn open<'a>(sandbox: &'a Sandbox, island: &Island, start: Start, game: GameId) -> Window<'a> {
    let host = format!("host {game} --server {} --seat human --seat easy", island.url);
    let args = match start {
        Start::Seats => String::new(),
        Start::Editor => format!("edit {game}"),
        Start::Lobby => format!("{host} --seat human"),
        Start::Match => format!("play {game} --seat human --seat human --seat easy --wins 2"),
        Start::RoomMatch => host,
        Start::Game => format!("play {game}"),
    };
    let window = sandbox.open_with(&mut island.confine(&sandbox.program(&args)));
    match start {
        // It is the first leg in its sandbox, so the home page is a newcomer's.
        Start::Seats => {
            let mut item = None;
            let layout = sandbox.layout(USUAL_SIZE, |app| {
                let label = app.language().say(Phrase::PlayTogether);
                item = app.page().unwrap().items.iter().position(|it| it.label == label);
            });
            window.click(&layout, Target::Item(item.unwrap()));
        }
        Start::RoomMatch => window.keys("Return"),
        _ => {}
    }
    window
}

/// Returns the count of inputs. A program that has crashed or hangs does not end well.
fn run_leg(
    sandbox: &Sandbox,
    mut window: Window<'_>,
    keys: &str,
    mut rng: Rng,
    picture: &Path,
) -> usize {
    let (began, mut size, mut inputs, mut pictures) = (Instant::now(), [480, 400], 0, 0);
    sandbox.x.xdotool(&format!("windowsize {} {} {}", window.id, size[0], size[1]));
    // The monkey finds Quit now and then.
    while window.is_running() && began.elapsed() < LEG {
        let burst: Vec<_> =
            (0..8).map(|_| random_input(&mut rng, keys, &window.id, &mut size)).collect();
        sandbox.x.xdotool(&burst.join(" sleep 0.03 "));
        inputs += burst.len();
        if began.elapsed() > SCREENSHOT_EVERY * (pictures + 1) {
            pictures += 1;
            fs::write(picture.with_extension(format!("{pictures}.xwd")), window.dump()).unwrap();
        }
    }
    sandbox.x.xdotool("mouseup 1");
    window.terminate();
    inputs
}

fn random_input(rng: &mut Rng, keys: &str, window: &str, size: &mut [u32; 2]) -> String {
    match rng.below(300) {
        0..2 => one_of(rng, WAYS_OUT, ',').into(),
        chance @ 2..10 => {
            // Most are small, since drawing in software is slow.
            let (least, range) = if chance == 2 { (1, 1200) } else { (320, 320) };
            *size = [(); 2].map(|()| least + rng.below(range));
            format!("windowsize {window} {} {}", size[0], size[1])
        }
        10..130 => {
            let [x, y] = size.map(|side| rng.below(side));
            format!("mousemove --window {window} {x} {y} {}", one_of(rng, CLICKS, ','))
        }
        _ => format!("key {}", one_of(rng, keys, ' ')),
    }
}

fn one_of<'a>(rng: &mut Rng, choices: &'a str, between: char) -> &'a str {
    rng.choose(&choices.split(between).collect::<Vec<_>>()).unwrap()
}

fn check_stored_games(sandbox: &Sandbox) {
    let folders = [Folder::Saves, Folder::Replays, Folder::MatchSaves, Folder::MatchReplays];
    let games = folders.map(|folder| sandbox.stored_games(folder)).concat();
    assert!(!games.is_empty(), "no game was stored");
    for json in games {
        play::resume(&json).unwrap();
    }
}
