//! Races, ghosts and opponents.

use std::ops::Range;

use grid_core::{
    GameConfig, ReplayFormat, Rng,
    conformance::{Duel, Suite, duel},
    matches::{
        Finish, Ghost, Match, Race, RaceBot, RaceConfig, Racer, Seat, SeatMove, SeriesConfig,
        Skill, Skill::*,
    },
};
use onet_path::{
    Action, Bot, CAMPAIGN, Config, Game, LevelNumber, Mode, Named, Onet, Opponent, Pos, RandomBot,
    Session, Shift, Size, Status, Ticks,
};

const HOUR: Ticks = Ticks::from_secs(3600);
/// The bots were tuned on seeds below these.
const LADDER_SEEDS: Range<u64> = 1_000..1_200;

fn level(number: u16) -> Config {
    CAMPAIGN.config(LevelNumber::new(number).unwrap()).unwrap()
}

/// Small enough that a short match meets dead boards, new stages and every ending.
fn tiny() -> Config {
    let config = Config::new(Mode::Marathon).with_size(Size::new(4, 3)).with_kinds(4);
    config.with_later_shifts(&[Shift::Down, Shift::Outward]).with_streak(true)
}

fn suite() -> Suite<Race<Onet>> {
    let stones = tiny().with_grid("??#?\n#???\n??#?\n?#??").with_stones(true).with_margin(false);
    let games = [Config::default(), tiny(), tiny().with_seconds(2), stones.with_shuffles(1)];
    Suite::new(
        games.into_iter().zip([2, 3, 4, 2]).map(|(game, seats)| RaceConfig::new(game, seats)),
    )
    .with_stray_actions(|race: &Race<Onet>, rng| {
        let seat = Seat(rng.below(5) as u8);
        let (a, b) = race.board(seat).and_then(|it| it.board().any_pair()).unwrap_or_default();
        let wrong = Action::Pair(a, Pos::new(i16::MAX, i16::MIN));
        SeatMove(seat, [Action::Shuffle, Action::Hint(a, b), wrong][rng.index(3)])
    })
    .with_invariant(|race| {
        let mut playing = Seat::all(race.seats()).filter(|&seat| race.is_playing(seat));
        let is_alive = playing.all(|seat| race.board(seat).unwrap().board().any_pair().is_some());
        if is_alive { Ok(()) } else { Err("a dead board is in play".into()) }
    })
}

#[test]
fn races_conform() {
    suite().with_equal_seats().with_cases(3).run_match().unwrap();
}

#[test]
#[ignore = "plays 10 million steps"]
fn soak() {
    suite().soak(10_000_000).unwrap();
}

#[test]
fn clone_from_copies_a_game_of_another_config() {
    let mut copy = Onet::new(&Config::default(), 1).unwrap();
    for config in [level(20), tiny(), Config::default()] {
        let mut game = Onet::new(&config, 2).unwrap();
        copy.clone_from(&game);
        for game in [&mut game, &mut copy] {
            game.apply(Action::Shuffle, &mut ()).unwrap();
        }
        assert_eq!(format!("{copy:?}"), format!("{game:?}"));
    }
}

#[test]
fn a_ghost_comes_to_the_recorded_board_and_waits_only_between_stages() {
    for (seed, config) in (0..).zip([Config::default(), level(20), tiny()]) {
        let mut solo = Session::<Onet>::new(config.clone(), seed).unwrap();
        let (mut bot, mut rng) = (RandomBot::new(seed), Rng::new(seed));
        while let Some(pair @ Action::Pair(a, b)) = bot.choose(solo.game()) {
            (0..8 + rng.below(200)).for_each(|_| solo.tick(&mut ()));
            if rng.below(10) == 0 && solo.game().hints_left() != Some(0) {
                solo.apply(Action::Hint(a, b), &mut ()).unwrap();
            }
            solo.apply(pair, &mut ()).unwrap();
        }
        assert_eq!(solo.game().status(), Status::Won);
        let mut race = Session::<Race<Onet>>::new(RaceConfig::new(config, 2), seed).unwrap();
        race.play_match(&mut [Ghost::new(&solo.replay())], HOUR).unwrap();
        assert_eq!(race.game().winner(), Some(Seat(0)));
        assert_eq!(race.game().board(Seat(0)).unwrap().checksum(), solo.game().checksum());
        assert_eq!(race.now().0, solo.now().0 + 1 + 78 * u32::from(solo.game().stages() - 1));
    }
}

fn fought(config: &Config, skill: Skill, rival: Skill, seeds: Range<u64>) -> Duel {
    let bot = |skill| move |seed| RaceBot(Opponent::new(skill, seed));
    let config = RaceConfig::new(config.clone(), 2);
    duel::<Race<Onet>, _, _>(&config, seeds, HOUR, bot(skill), bot(rival)).unwrap()
}

#[test]
fn every_skill_plays_to_the_end() {
    for &skill in Skill::ALL {
        fought(&tiny(), skill, Easy, 0..2);
        fought(&level(20), skill, Hard, 0..1);
    }
}

/// The seconds that a pair takes on average, and the games won.
fn pace(config: &Config, skill: Skill, seeds: Range<u64>) -> (f64, u32) {
    let (mut ticks, mut pairs, mut wins) = (0, 0, 0);
    for seed in seeds {
        let (mut game, mut bot) = (Onet::new(config, seed).unwrap(), Opponent::new(skill, seed));
        while !game.status().is_over() {
            if let Some(pair) = bot.choose(&game) {
                game.apply(pair, &mut ()).unwrap();
            }
            game.tick(&mut ());
            ticks += 1;
        }
        pairs += game.steps();
        wins += u32::from(game.status() == Status::Won);
    }
    (f64::from(ticks) / 60.0 / pairs as f64, wins)
}

#[test]
fn people_take_seconds_over_a_pair() {
    for (skill, seconds) in [(Easy, 6.0..9.0), (Normal, 3.5..5.5), (Hard, 1.8..3.0)] {
        let (pace, _) = pace(&Config::default(), skill, 0..8);
        assert!(seconds.contains(&pace), "{skill} takes {pace} s");
    }
}

#[test]
#[ignore = "plays 1,800 races"]
fn ladder() {
    for (name, config) in
        [("classic", Config::default()), ("level 1", level(1)), ("level 20", level(20))]
    {
        for (skill, rival) in [(Normal, Easy), (Hard, Normal), (Best, Hard)] {
            let duel = fought(&config, skill, rival, LADDER_SEEDS);
            let (seconds, wins) = pace(&config, rival, LADDER_SEEDS);
            println!("{name}: {skill} against {rival}: {duel}");
            println!("{name}: {rival} alone takes {seconds:.1} s a pair, and clears {wins}");
            assert!(duel.share_won() >= 0.65);
        }
    }
}

#[test]
fn a_pair_or_a_shuffle_waits_on_the_clock_and_a_new_stage_waits_off_it() {
    let config = Config::default().with_grid("AABB").with_later_shifts(&[Shift::None]);
    assert_eq!(Onet::finish(&config), Finish::Goal);
    let mut game = Onet::new(&config, 1).unwrap();
    let mut waits = |action: fn(Pos, Pos) -> Action| {
        let (a, b) = game.suggest_pair().unwrap();
        (game.apply_in_race(action(a, b), &mut ()).unwrap().0, game.time_in_wait().0)
    };
    assert_eq!(waits(Action::Hint).0, 0);
    assert_eq!(waits(|_, _| Action::Shuffle), (8, 8));
    assert_eq!([(); 3].map(|()| waits(Action::Pair)), [(8, 8), (78, 0), (8, 8)]);
}

#[test]
fn a_series_of_races_has_the_names_and_the_format_of_its_level() {
    let series = SeriesConfig::new(RaceConfig::<Onet>::new(level(20), 2), 1);
    assert_eq!((series.mode_name(), series.level()), ("campaign", LevelNumber::new(20)));
    assert_eq!(series.name().unwrap(), level(20).name().unwrap());
    assert_eq!(series.replay_format(), ReplayFormat::V2);
}

#[test]
fn reseeding_a_race_changes_the_shuffles_of_every_seat_alike() {
    let shuffled = |seed| {
        let mut race = Race::<Onet>::new(&RaceConfig::default(), 1).unwrap();
        race.reseed(seed);
        [Seat(0), Seat(1)].map(|seat| {
            race.apply(SeatMove(seat, Action::Shuffle), &mut ()).unwrap();
            race.board(seat).unwrap().board().clone()
        })
    };
    let ([first, second], [other, _]) = (shuffled(2), shuffled(3));
    assert!(first == second && first != other);
}
