use grid_core::{
    Rng,
    conformance::Suite,
    matches::{Finish, Ghost, Match, Race, RaceConfig, Racer, Seat},
};
use match3::{
    Action, Bot, CAMPAIGN, Config, Event, Game, LevelNumber, Limit, Match3, Mode, Named, Pos,
    RandomBot, Session, Ticks,
};

use crate::{rest::check_rest, stray_swap};

fn configs() -> impl Iterator<Item = Config> {
    let levels = [13, 35].map(|number| CAMPAIGN.config(LevelNumber::new(number).unwrap()).unwrap());
    let short =
        [Limit::Moves(3), Limit::Seconds(2)].map(|limit| Config::default().with_limit(limit));
    Mode::ALL.iter().map(|&mode| Config::new(mode)).chain(levels).chain(short)
}

/// Each swap is followed by a wait, so this sees every board once.
fn boards_are_at_rest(race: &Race<Match3>) -> Result<(), String> {
    let is_due = |&seat: &Seat| race.wait(seat) == Ticks::ONE || race.status().is_over();
    Seat::all(race.seats())
        .filter(is_due)
        .try_for_each(|seat| check_rest(race.board(seat).unwrap()))
}

fn suite() -> Suite<Race<Match3>> {
    Suite::new(configs().zip((2..=4).cycle()).map(|(game, seats)| RaceConfig::new(game, seats)))
        .with_stray_actions(|_, rng| stray_swap(rng))
        .with_invariant(boards_are_at_rest)
}

#[test]
fn races_conform() {
    suite().with_equal_seats().with_cases(2).run_match().unwrap();
}

#[test]
#[ignore = "plays 10 million steps"]
fn soak() {
    suite().soak(10_000_000).unwrap();
}

#[test]
fn goals_come_before_limits() {
    let modes = [Mode::Classic, Mode::Timed, Mode::Zen, Mode::Campaign];
    let finishes = modes.map(|mode| Match3::finish(&Config::new(mode)));
    assert_eq!(finishes, [Finish::Score, Finish::Score, Finish::Endless, Finish::Goal]);
}

#[test]
fn a_wait_is_the_time_to_show_the_swap_each_wave_and_each_fall() {
    let wait = |grid: &str, from, to| {
        let config = Config::default().with_kinds(8).with_grid(grid);
        let (mut game, mut events) = (Match3::new(&config, 1).unwrap(), Vec::new());
        let (swap, mut unwatched) = (Action::Swap(Pos::from(from), Pos::from(to)), game.clone());
        let wait = game.apply_in_race(swap, &mut events).unwrap();
        assert_eq!(unwatched.apply_in_race(swap, &mut ()), Ok(wait));
        let count = |is_it: fn(&Event) -> bool| events.iter().filter(|event| is_it(event)).count();
        assert_eq!(count(|event| matches!(event, Event::WaveStarted { .. })), 1);
        wait.0 - 42 * count(|event| *event == Event::ReshuffleStarted) as u32
    };
    assert_eq!(wait("A A B\nC D A\nE F G", (2, 1), (2, 0)), 9 + 17 + 9);
    // The new tiles fall three cells.
    assert_eq!(wait("A C E\nA D F\nB A G", (1, 2), (0, 2)), 9 + 17 + 15);
    assert_eq!(wait("A- A B\nC D A\nE F G", (2, 1), (2, 0)), 9 + 24 + 9);
    assert_eq!(wait("A- B| C\nC D A\nE F G", (0, 0), (1, 0)), 34 + 9 + 24 + 15);
}

#[test]
fn a_ghost_pays_its_waits_and_comes_to_the_recorded_board() {
    for (seed, config) in (0..).zip(configs().filter(|config| config.limit().is_some())) {
        let mut solo = Session::<Match3>::new(config.clone(), seed).unwrap();
        let (mut bot, mut rng, mut waits) = (RandomBot::new(seed), Rng::new(seed), Vec::new());
        while let Some(swap) = bot.choose(solo.game()) {
            waits.push(solo.game().clone().apply_in_race(swap, &mut ()).unwrap());
            solo.apply(swap, &mut ()).unwrap();
            (0..rng.below(3) * rng.below(150)).for_each(|_| solo.tick(&mut ()));
        }
        let mut race = Session::<Race<Match3>>::new(RaceConfig::new(config, 2), seed).unwrap();
        let ghost = Ghost::new(&solo.replay());
        race.play_match(&mut [ghost.clone(), ghost], Ticks(u32::MAX)).unwrap();
        assert_eq!(race.game().board(Seat(1)).unwrap().checksum(), solo.game().checksum());

        // A clock stood during the recorded cascades; with none, the pauses hold them already.
        let own = Vec::from_iter(race.actions().iter().filter(|it| it.action.0 == Seat(0)));
        for ((raced, recorded), wait) in own.windows(2).zip(solo.actions().windows(2)).zip(waits) {
            let pause = recorded[1].tick - recorded[0].tick;
            let expected =
                if solo.game().time_limit().is_some() { pause + wait } else { pause.max(wait) };
            assert_eq!(raced[1].tick - raced[0].tick, expected);
        }
    }
}

/// The time to show one phase, worked out from the whole of it.
fn plain_time(phase: &[Event]) -> u32 {
    let blasts = phase.iter().filter(|event| matches!(event, Event::Blasted { .. })).count() as u32;
    let falls = phase.iter().map(|event| match *event {
        Event::Fell { from, to, .. } | Event::Entered { from, to, .. } => to.y - from.y,
        _ => 0,
    });
    match phase {
        [Event::Swapped { .. }, ..] => 9,
        [Event::WaveStarted { .. }, rest @ ..] => {
            let conversion = if let [Event::Converted { .. }, ..] = rest { 27 } else { 0 };
            conversion + if blasts == 0 { 17 } else { 24 + 10 * (blasts - 1).min(7) }
        }
        [Event::FallStarted, ..] => (9.0 * f64::from(falls.max().unwrap()).sqrt()) as u32,
        [Event::ReshuffleStarted, ..] => 42,
        [Event::WasabiSpread { .. }, ..] => 29,
        _ => 0,
    }
}

#[test]
fn every_wait_is_the_sum_of_its_phases() {
    let specials = "* A- ? ? B+ *\nC| D+ ? ? ? *\n? ? ? ? ? ?\n? ? ? ? ? ?\nW ? ? ? ? W";
    let wild = Config::new(Mode::Zen).with_kinds(4).with_wasabi(true).with_grid(specials);
    let cramped = Config::new(Mode::Zen).with_kinds(7).with_grid("????\n".repeat(4));
    let mut seen = Vec::new();
    for (seed, config) in (0..30).zip([wild, cramped, Config::new(Mode::Campaign)].iter().cycle()) {
        let (mut game, mut bot) = (Match3::new(config, seed).unwrap(), RandomBot::new(seed));
        while let Some(swap @ Action::Swap(a, b)) = bot.choose(&game).filter(|_| game.steps() < 9) {
            let is_special = |pos| game.cell(pos).unwrap().tile.unwrap().is_special();
            let combo = if is_special(a) && is_special(b) { 34 } else { 0 };
            let mut events = Vec::new();
            let wait = game.apply_in_race(swap, &mut events).unwrap();
            let phases = events.chunk_by(|_, next| !next.starts_phase()).map(plain_time);
            assert_eq!(wait.0, combo + phases.clone().sum::<u32>(), "{events:?}");
            seen.extend(phases.chain([combo]));
        }
    }
    // A combo, a reshuffle, wasabi, two blasts, and a conversion with more blasts than count.
    for time in [34, 42, 29, 24 + 10, 27 + 24 + 70] {
        assert!(seen.contains(&time), "no phase took {time} ticks");
    }
}
