//! What each date gives.

use std::collections::BTreeSet;

use arcade::{
    GameId,
    daily::Challenge,
    day::{Day, DayError},
    play::{self, BotKind, Player},
    settings::Settings,
    text::Language,
};
use grid_core::{Checksum, Named, Status};

fn days(first: &str, count: i32) -> impl Iterator<Item = Day> + Clone {
    let first: Day = first.parse().unwrap();
    (0..count).map(move |offset| first.plus(offset).unwrap())
}

/// One sum for each game.
fn sums(
    days: impl Iterator<Item = Day> + Clone,
    describe: impl Fn(Challenge) -> String,
) -> Vec<String> {
    let of_game = |&game: &GameId| {
        let mut sum = Checksum::new();
        for day in days.clone() {
            sum.bytes(describe(Challenge { game, day }).as_bytes());
        }
        format!("{:016x}", sum.finish())
    };
    GameId::ALL.iter().map(of_game).collect()
}

/// These sums are never renewed: people have played those days, and compare their results.
#[test]
fn twenty_years_of_levels_and_seeds_stay_as_they_are() {
    let found = sums(days("2026-01-01", 7305), |it| format!("{}{}", it.file(), it.seed()));
    assert_eq!(
        found,
        ["70edb3e8012d6643", "671fc9d083745d35", "29f3ffe56d0885dc", "332ec1accdff2f18"]
    );
}

/// The same text must also mean the same config, and deal the same game.
#[test]
fn the_games_that_they_deal_stay_as_they_are() {
    let found = sums(days("2027-01-01", 70), |challenge| {
        let setup = challenge.setup().unwrap();
        let game = setup.start(challenge.seed(), Player::Person, &Settings::default()).unwrap();
        format!("{}{}", setup.category().options["custom"], game.header().checksum)
    });
    assert_eq!(
        found,
        ["7eb3a28dc0671180", "6498db41da1e702a", "24885323d2608aae", "0a179c5b6b1ab706"]
    );
}

#[test]
fn a_week_has_seven_kinds_and_no_two_days_have_one_deal() {
    for &game in GameId::ALL {
        let challenges: Vec<_> =
            days("2027-01-01", 365).map(|day| Challenge { game, day }).collect();
        let kinds: BTreeSet<_> = challenges[..7].iter().map(|it| it.title().name()).collect();
        let seeds: BTreeSet<_> = challenges.iter().map(|it| it.seed()).collect();
        assert_eq!([kinds.len(), seeds.len()], [7, 365], "{game}");
    }
}

#[test]
fn the_first_and_the_last_days_can_be_played() {
    for day in days("1970-01-01", 7).chain(days("9999-12-25", 7)) {
        for &game in GameId::ALL {
            let (challenge, settings) = (Challenge { game, day }, Settings::default());
            let started =
                challenge.setup().unwrap().start(challenge.seed(), Player::Person, &settings);
            assert!(!started.unwrap().is_over(), "{challenge:?}");
        }
    }
}

#[test]
fn a_date_is_read_or_refused_with_the_cause() {
    let read = |text: &str| text.parse::<Day>().map(|day| day.to_string());
    assert_eq!(read(" 2027-1-5\n").unwrap(), "2027-01-05");
    assert_eq!(read("2028-02-29").unwrap(), "2028-02-29");
    let misshapen =
        ["", "27-01-05", "2027/01/05", "2027-01", "2027-01-05T23:00-08", "+202-1-1", "10000-01-01"];
    for text in misshapen.into_iter().chain(["2027--1-5", "2027-01-", "２０２７-01-05"]) {
        assert_eq!(read(text), Err(DayError::Form), "{text}");
    }
    for text in ["2027-02-29", "2027-13-01", "2027-00-10"] {
        assert_eq!(read(text), Err(DayError::NoSuchDay), "{text}");
    }
    assert_eq!(read("1969-12-31"), Err(DayError::TooEarly));
}

#[test]
fn a_stored_game_is_known_for_a_challenge_only_by_its_very_level_and_seed() {
    for &game in GameId::ALL {
        let challenge = Challenge { game, day: "2027-01-05".parse().unwrap() };
        let (setup, seed) = (challenge.setup().unwrap(), challenge.seed());
        let replay = (setup.simulator().play(seed, BotKind::Random, 2).unwrap().replay)().unwrap();
        assert_eq!(Challenge::of(&*play::setup_of(&replay).unwrap(), seed), Some(challenge));
        assert_eq!(Challenge::of(&*setup, seed + 1), None);
        let namesake = game.read_level("name = 'Daily 2027-01-05'").unwrap();
        assert_eq!(Challenge::of(&*namesake, seed), None);
    }
}

#[test]
fn the_bots_finish_a_week() {
    assert_eq!(unfinished_of(days("2027-01-04", 7)), []);
}

#[test]
#[ignore = "takes minutes"]
fn the_bots_finish_two_years() {
    assert_eq!(unfinished_of(days("2027-01-01", 731)), []);
}

#[test]
#[ignore = "takes minutes"]
fn days_of_every_century_can_be_played() {
    // The step is no multiple of seven, so it meets every kind.
    for day in (0..).map_while(|index| Day::FIRST.plus(index * 211)) {
        for &game in GameId::ALL {
            let (challenge, settings) = (Challenge { game, day }, Settings::default());
            let setup = challenge.setup().unwrap_or_else(|cause| panic!("{challenge:?}: {cause}"));
            assert!(!setup.start(challenge.seed(), Player::Person, &settings).unwrap().is_over());
        }
    }
}

/// The challenges that the best bot does not win in a few tries. Prints each kind's figures.
fn unfinished_of(days: impl Iterator<Item = Day> + Clone) -> Vec<Challenge> {
    const TRIES: u64 = 3;
    let mut unfinished = Vec::new();
    for &game in GameId::ALL {
        for weekday in 0..Day::IN_WEEK {
            let own = days.clone().filter(|day| day.weekday() == weekday);
            let challenges: Vec<_> = own.map(|day| Challenge { game, day }).collect();
            let (mut steps, mut at_once, mut by_chance) = (Vec::new(), 0, 0);
            for &challenge in &challenges {
                let (simulator, seed) = (challenge.setup().unwrap().simulator(), challenge.seed());
                let win = |bot, nth: u64| {
                    let game = simulator.play_deal(seed, bot, seed + nth, 10_000).unwrap();
                    (game.status == Status::Won).then_some((nth, game.steps))
                };
                match (0..TRIES).find_map(|nth| win(BotKind::Best, nth)) {
                    Some((nth, taken)) => {
                        at_once += usize::from(nth == 0);
                        steps.push(taken);
                    }
                    None => unfinished.push(challenge),
                }
                by_chance += usize::from(win(BotKind::Random, 0).is_some());
            }
            steps.sort_unstable();
            println!(
                "{game}, {}: of {} days, best wins {} ({at_once} at once, median steps {}), random {by_chance}",
                Language::English.say(challenges[0].title()),
                challenges.len(),
                steps.len(),
                steps.get(steps.len() / 2).unwrap_or(&0),
            );
        }
    }
    unfinished
}
