//! Random input: nothing panics, and all that is stored is sound.

use std::{env, time::Duration};

use arcade::{
    App, GameId, LevelSource, Request,
    games::all_settings,
    input::{
        Button, Control, Input, Key, Mirror, PadEvent, PadId, Step, Tab, Target, Tool, Trigger,
        ViewerButton,
    },
    play,
    store::{Folder, MemoryFiles, Store},
    text::Phrase,
};
use grid_core::{LevelNumber, Named, Pos, Rng};

use crate::{
    online_hand::{AN, BINH, CHI, Party},
    test_app::TestApp,
};

const STEPS: [Step; 2] = [Step::Back, Step::Forward];

/// Where a random walk would seldom get by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Editor,
    Seats,
    Match,
    Lobby,
    RoomMatch,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.choose(choices).unwrap()
}

fn trigger(rng: &mut Rng) -> Trigger {
    const USEFUL: &[Key] =
        &[Key::Up, Key::Down, Key::Left, Key::Right, Key::Space, Key::H, Key::U, Key::T];
    match rng.below(8) {
        0 => Trigger::Button(pick(rng, Button::ALL)),
        1 => Trigger::Key(pick(rng, Key::ALL)),
        _ => Trigger::Key(pick(rng, USEFUL)),
    }
}

fn tool(rng: &mut Rng) -> Tool {
    use Tool::{Apply, Clear, Flip, Name, Play, Redo, Share, Symmetry, Undo, Zoom};
    let step = pick(rng, &STEPS);
    match rng.below(10) {
        0 => pick(rng, &[Name, Share, Play, Clear, Apply, Tool::Page(step)]),
        1 | 2 => {
            let flip = Flip(pick(rng, &[Mirror::LeftRight, Mirror::TopBottom]));
            pick(rng, &[Undo, Undo, Redo, Symmetry, Zoom, flip])
        }
        3 => Tool::Tab(pick(rng, &Tab::ALL)),
        4..7 => Tool::Brush(rng.index(24)),
        _ => Tool::Field(rng.index(24), step),
    }
}

fn target(app: &App, rng: &mut Rng) -> Target {
    // The last of them is not there.
    let item = rng.index(app.page().map_or(0, |page| page.items.len()) + 1);
    match rng.below(12) {
        0 => Target::Item(item),
        1 => Target::Arrow(item, pick(rng, &STEPS)),
        2 => Target::Control(pick(rng, Control::ALL)),
        3 => Target::Viewer(pick(rng, &ViewerButton::ALL)),
        4 => Target::Timeline(pick(rng, &[-1.0, 0.0, 0.3, 0.9, 7.0, f32::NAN])),
        5..9 if app.page().is_some() => Target::Item(item),
        5..9 if app.editor().is_some() => Target::Tool(tool(rng)),
        _ => {
            let side = pick(rng, &[10, 10, 26]);
            Target::Cell(Pos::new(rng.below(side) as i16 - 1, rng.below(side) as i16 - 1))
        }
    }
}

fn pad(rng: &mut Rng) -> Input {
    let button = pick(rng, Button::ALL);
    let events =
        [PadEvent::Found, PadEvent::Lost, PadEvent::Press(button), PadEvent::Release(button)];
    Input::Pad(PadId(rng.below(3)), pick(rng, &events))
}

/// With none, it is time's turn to pass.
fn input(app: &App, rng: &mut Rng) -> Option<Input> {
    Some(match rng.below(200) {
        0..50 => Input::Press(trigger(rng)),
        50..90 => Input::Release(trigger(rng)),
        90..100 => Input::Repeat(trigger(rng)),
        100..130 => Input::Click(target(app, rng)),
        130..140 => Input::Drag(target(app, rng)),
        140..145 => Input::Hover(Some(target(app, rng))),
        145 => pick(rng, &[Input::Interrupt, Input::Return, Input::Click(Target::Back)]),
        146 => pick(rng, &[Input::RightClick, Input::Scroll(Step::Back), Input::Hover(None)]),
        147 => pick(rng, &[Input::Hold as fn(_) -> _, Input::LetGo])(pick(rng, Control::ALL)),
        148 => Input::Text(pick(rng, &['?', 'á'])),
        149..153 => pad(rng),
        _ => return None,
    })
}

fn check_screen(app: &App) {
    assert!(app.play_view().is_some() || app.page().is_some() || app.editor().is_some());
    assert!(app.page().is_none_or(|page| page.focused().is_some()));
    assert_eq!(app.toast().filter(|_| app.is_toast_a_warning()), None);
}

fn check_files(arcade: &TestApp) {
    for json in stored_games(arcade) {
        play::resume(&json).unwrap();
    }
    let mut store = Store::new(arcade.files.clone());
    let settings = store.load_settings(all_settings());
    assert_eq!((&settings, store.take_notices()), (arcade.app.settings(), vec![]));
}

/// Plays every mode at random, and closes the arcade after each.
fn run(seed: u64, inputs_per_mode: u32) -> TestApp {
    let (mut arcade, mut rng) = (TestApp::on(MemoryFiles::default(), seed, |_| {}), Rng::new(seed));
    for setup in GameId::ALL.iter().flat_map(|game| game.presets()) {
        arcade.start(&setup, rng.next_u64());
        for _ in 0..inputs_per_mode {
            match input(&arcade.app, &mut rng) {
                Some(input) => arcade.app.input(input),
                None => arcade.app.update(Duration::from_millis(rng.below(200).into())),
            }
            check_screen(&arcade.app);
        }
        arcade = arcade.reopen();
    }
    arcade
}

/// Three people who are there, each alone or all in one room.
fn party_in(place: Place, game: GameId, rng: &mut Rng) -> Party {
    let mut party = Party::new();
    for person in &mut party.people {
        person.tap(Key::Escape);
        if place == Place::Editor {
            let text = LevelNumber::new(rng.below(12) as _).and_then(|it| game.level_file(it));
            person.app.edit(game, LevelSource { text: text.map(Into::into), file: None }).unwrap();
        } else {
            person.open_seats(game);
        }
        if place == Place::Match {
            person.choose(&[Phrase::Play]);
        }
    }
    if matches!(place, Place::Lobby | Place::RoomMatch) {
        party.choose(AN, Phrase::PlayOnline);
        party.choose(AN, Phrase::RoomMake);
        party.join(BINH);
        party.join(CHI);
    }
    if place == Place::RoomMatch {
        party.begin();
    }
    party
}

fn is_in(place: Place, person: &TestApp) -> bool {
    let app = &person.app;
    match place {
        Place::Editor => app.editor().is_some(),
        Place::Seats => {
            app.page().is_some_and(|it| it.title == app.language().say(Phrase::PlayTogether))
        }
        Place::Lobby => person.is_in_lobby(),
        Place::Match | Place::RoomMatch => app.play_view().is_some_and(|it| it.contest.is_some()),
    }
}

/// They share a clipboard, reload, and lose their line. Returns how many turns were in the place.
fn run_party(place: Place, game: GameId, turns: u32, rng: &mut Rng) -> u32 {
    let (mut party, mut clipboard, mut turns_there) =
        (party_in(place, game, rng), String::new(), 0);
    for _ in 0..turns {
        let who = rng.index(party.people.len());
        turns_there += u32::from(is_in(place, &party.people[who]));
        let app = &mut party.people[who].app;
        match (rng.below(1000), input(app, rng)) {
            (0, _) => party.reload(who),
            (chance @ 1..10, _) => party.server.lines[who].is_cut = chance == 1,
            (10..20, _) => app.paste(&clipboard),
            (_, Some(input)) => app.input(input),
            (_, None) => party.wait(1 + rng.below(4)),
        }
        if let Some(Request::Copy(text)) = party.people[who].app.take_request() {
            clipboard = text;
        }
        party.people.iter().for_each(|person| check_screen(&person.app));
    }
    for person in party.people {
        let changed = person
            .app
            .editor()
            .filter(|it| it.button(Tool::Undo, person.app.language()).is_enabled);
        let draft = changed.map(|editor| editor.text().to_owned());
        let person = person.reopen();
        check_files(&person);
        assert!(draft.is_none_or(|draft| person.stored(Folder::Levels).contains(&draft)));
    }
    turns_there
}

fn seed() -> u64 {
    let seed = env::var("MONKEY_SEED").map_or(1, |it| it.parse().expect("MONKEY_SEED is a number"));
    println!("To repeat this run, set MONKEY_SEED={seed}");
    seed
}

fn stored_games(arcade: &TestApp) -> Vec<String> {
    let folders = [Folder::Saves, Folder::Replays, Folder::MatchSaves, Folder::MatchReplays];
    folders.map(|folder| arcade.stored(folder)).concat()
}

#[test]
fn random_input_breaks_nothing() {
    let arcade = run(seed(), 1_000);
    assert!(stored_games(&arcade).len() >= 10);
    check_files(&arcade);
}

#[test]
fn random_input_breaks_no_draft_match_or_room() {
    const TURNS: u32 = 400;
    let mut rng = Rng::new(seed());
    for place in [Place::Editor, Place::Seats, Place::Match, Place::Lobby, Place::RoomMatch] {
        let legs = GameId::ALL.iter().map(|&game| run_party(place, game, TURNS, &mut rng));
        let turns_there: u32 = legs.sum();
        println!("{place:?}: {turns_there} turns there");
        assert!(turns_there > TURNS / 10, "the monkey left at once");
    }
}

#[test]
fn a_run_repeats_from_its_seed() {
    let [first, again, other] = [0, 0, 1].map(|more| stored_games(&run(seed() + more, 300)));
    assert!(first == again && first != other);
}
