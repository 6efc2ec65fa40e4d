use std::collections::BTreeSet;

use grid_core::{Replay, level};
use onet_path::{
    Action, BestBot, CAMPAIGN, Config, Difficulty, Game, GameConfig, LevelNumber, Mode, Named,
    Onet, RulesVersion, Session, Shift, Size,
};

use crate::start;

fn kinds(config: &Config) -> usize {
    start(config).board().tiles().map(|(_, kind)| kind).collect::<BTreeSet<_>>().len()
}

fn levels() -> impl Iterator<Item = Config> {
    CAMPAIGN.numbers().map(|number| level::parse::<Onet>(CAMPAIGN.file(number).unwrap()).unwrap())
}

#[test]
fn kinds_follow_from_the_size_in_zen() {
    for (size, expected) in [("2x1", 1), ("8x8", 16), ("16x9", 36), ("20x12", 42)] {
        assert_eq!(kinds(&Config::new(Mode::Zen).with_size(size.parse().unwrap())), expected);
    }
}

#[test]
fn an_empty_level_file_has_the_documented_defaults() {
    let config = level::parse::<Onet>("").unwrap();
    assert_eq!((config.mode(), config.rules()), (Mode::Campaign, RulesVersion::FIRST));
    assert_eq!((config.size(), config.grid(), config.kinds()), (None, None, None));
    assert_eq!((config.seconds(), config.hints(), config.shuffles()), (None, None, None));
    assert_eq!((config.shift(), config.difficulty()), (Shift::None, Difficulty::Normal));
    assert_eq!((config.margin(), config.free_reshuffle()), (true, false));
    assert_eq!((config.seconds_per_pair(), config.points_per_second()), (0, 0));
    assert_eq!(start(&config).board().size(), Size::new(8, 8));
}

#[test]
fn a_mode_gives_the_keys_that_are_left_out() {
    let read = |file: &str| level::parse::<Onet>(file).unwrap();
    for mode in [Mode::Classic, Mode::Marathon, Mode::Zen] {
        assert_eq!(read(&format!("mode = '{mode}'")), Config::new(mode));
    }
    let marathon = Config::new(Mode::Marathon);
    assert_eq!(read("mode = 'marathon'\nkinds = 9"), marathon.clone().with_kinds(9));
    assert_eq!(read("mode = 'marathon'\ngrid = 'AA'"), marathon.clone().with_grid("AA"));
    assert_eq!(
        read("mode = 'marathon'\nsize = '4x4'"),
        marathon.with_size(Size::new(4, 4)).with_kinds(None)
    );
}

#[test]
fn a_limit_of_the_mode_can_be_lifted_and_stays_so_in_a_replay() {
    let file = "mode = 'marathon'
        later-shifts = []
        seconds = 'unlimited'
        hints = 'Unlimited'
        shuffles = 'unlimited'";
    let marathon = Config::new(Mode::Marathon).with_later_shifts(&[]);
    let lifted = marathon.with_seconds(None).with_hints(None).with_shuffles(None);
    assert_eq!(level::parse::<Onet>(file).unwrap(), lifted);

    let lifted = lifted.with_kinds(None);
    let json = Session::<Onet>::new(lifted.clone(), 1).unwrap().replay().to_json();
    assert_eq!(Replay::<Onet>::from_json(&json).unwrap().config(), &lifted);
}

#[test]
fn every_key_is_read() {
    let file = r#"
        mode = "Zen"
        grid = "??\n??"
        kinds = 2
        margin = false
        difficulty = "hard"
        shift = "split_rows"
        later-shifts = ["up"]
        seconds = 9
        seconds-per-pair = 8
        points-per-second = 7
        hints = 6
        shuffles = 5
        free-reshuffle = true"#;
    let config = level::parse::<Onet>(file).unwrap();
    let expected = Config::new(Mode::Zen)
        .with_grid("??\n??")
        .with_kinds(Some(2))
        .with_margin(false)
        .with_difficulty(Difficulty::Hard)
        .with_shift(Shift::SplitRows)
        .with_later_shifts(&[Shift::Up])
        .with_seconds(Some(9))
        .with_seconds_per_pair(8)
        .with_points_per_second(7)
        .with_hints(Some(6))
        .with_shuffles(Some(5));
    assert_eq!(config, expected);
    assert_eq!(
        (config.mode_name(), config.grid(), config.kinds()),
        ("zen", Some("??\n??"), Some(2))
    );
    assert!(!config.margin() && !start(&config).board().margin());
    assert_eq!(config.with_size(Size::new(2, 1)).size(), Some(Size::new(2, 1)));
}

#[test]
fn level_errors_name_the_line_and_the_cause() {
    let stages = |count: usize| format!("later-shifts = {:?}", vec!["up"; count - 1]);
    assert!(level::parse::<Onet>(&stages(32)).is_ok());
    for (setting, line, cause) in [
        ("secnods = 3", 2, "unknown field `secnods`"),
        ("shift = 'donw'", 2, "did you mean `down`"),
        ("rules = 2", 2, "rules version 2 is unknown"),
        ("size = '3x3'", 2, "9 tiles cannot all be paired"),
        ("size = '64x2'", 2, "from 1x1 to 62x62"),
        ("kinds = 0", 2, "no kinds"),
        ("seconds = 0", 2, "no time"),
        ("seconds = 'none'", 2, "a whole number or \"unlimited\""),
        ("hints = 256", 2, "a whole number of at most 255"),
        ("shuffles = -1", 2, "a whole number of at most 255"),
        (&stages(33), 2, "more than 32 stages"),
        ("grid = '??'\nsize = '2x1'", 3, "already gives the size"),
        ("grid = 'AA'\nkinds = 1", 3, "already gives every tile's kind"),
        ("grid = '??AA'", 2, "mixes `?` with fixed tiles"),
        ("grid = '''\n??\n??\n?A\n'''", 5, "mixes `?` with fixed tiles"),
        ("grid = '''\nAA\nB?\nBB\n'''", 4, "mixes `?` with fixed tiles"),
        ("grid = '???'", 2, "3 tiles cannot all be paired"),
        ("grid = 'AAAB'", 2, "kind 1 has an odd number"),
        ("grid = '..'", 2, "no tiles"),
        (&format!("grid = '''\n{}'''", "??\n".repeat(63)), 65, "larger than 62x62"),
        ("grid = '''\n??\n?#\n'''", 4, "cell 2, `#`"),
        ("grid = '''\n??\n??\n?\n'''", 5, "this row has 1 cells"),
    ] {
        let error = level::parse::<Onet>(&format!("name = 'Test'\n{setting}")).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn replays_round_trip_with_every_action() {
    for config in Mode::ALL.iter().map(|&mode| Config::new(mode)).chain(levels()) {
        let mut session = Session::<Onet>::new(config.clone(), 5).unwrap();
        let (a, b) = session.game().suggest_pair().unwrap();
        session.step(Action::Hint(a, b), &mut ()).unwrap();
        session.step(Action::Shuffle, &mut ()).unwrap();
        session.play(&mut BestBot::new(5), 3).unwrap();
        let json = session.replay().to_json();
        let compact = json.replace(char::is_whitespace, "");
        assert!(compact.contains(&format!(r#"{{"hint":[[{},{}],[{},{}]]}}"#, a.x, a.y, b.x, b.y)));
        let resumed = Session::resume(&Replay::<Onet>::from_json(&json).unwrap()).unwrap();
        assert_eq!(
            (resumed.config(), resumed.game().checksum()),
            (&config, session.game().checksum())
        );
    }
}

#[test]
fn the_campaign_grows_quickens_and_uses_every_shift() {
    let levels: Vec<_> = levels().collect();
    assert!(levels.len() >= 15);
    assert!(levels.iter().map(Config::level).eq(CAMPAIGN.numbers().map(Some)));
    let names: BTreeSet<_> = levels.iter().map(|level| level.name().unwrap().as_str()).collect();
    assert_eq!(names.len(), levels.len());

    let tiles = |level: &Config| start(level).tiles_left();
    let pace = |level: &Config| f64::from(level.seconds().unwrap()) / f64::from(tiles(level));
    let chapters: Vec<_> = levels.chunk_by(|a, b| a.stones() == b.stones()).collect();
    assert!(
        chapters
            .iter()
            .map(|levels| (levels.len(), levels[0].stones()))
            .eq([(18, false), (6, true)])
    );
    for levels in &chapters {
        assert!(levels.is_sorted_by_key(tiles) && levels.is_sorted_by_key(kinds));
        assert!(levels.is_sorted_by(|earlier, later| pace(earlier) > pace(later)));
    }
    let last = chapters[0].last().unwrap();
    assert_eq!((last.size(), kinds(last)), (Some(Size::new(16, 9)), 36));
    let shifts: BTreeSet<_> = levels.iter().map(Config::shift).collect();
    assert!(shifts.iter().eq(Shift::ALL));
}

#[test]
fn the_campaign_preset_plays_as_the_first_level() {
    let [preset, first] =
        [Config::new(Mode::Campaign), CAMPAIGN.config(LevelNumber::FIRST).unwrap()].map(|config| {
            let mut game = start(&config);
            crate::clear_stage(&mut game);
            (game.checksum(), game.hints_left(), game.shuffles_left())
        });
    assert_eq!(preset, first);
}

#[test]
fn a_name_is_removed_and_a_size_replaces_a_grid_with_its_stones() {
    let zen = Config::new(Mode::Zen).with_streak(true);
    assert_eq!(zen.clone().with_name("A".parse().unwrap()).without_name(), zen);
    let stony = zen.clone().with_grid("?#?").with_stones(true);
    assert_eq!([stony.stones(), stony.streak(), zen.stones()], [true, true, false]);
    assert_eq!(stony.with_size(Size::new(4, 4)), zen.with_size(Size::new(4, 4)));
}

#[test]
fn a_mixed_grid_is_blamed_on_the_rarer_sort_of_tile_or_else_on_a_fixed_one() {
    for (grid, x) in [("AA?A", 2), ("?A??", 1), ("??AA", 2), ("AA??", 0)] {
        let error = level::parse::<Onet>(&format!("grid = '{grid}'")).unwrap_err();
        assert_eq!(error.cell().map(|at| at.x), Some(x), "{grid}");
    }
}

#[test]
fn a_level_of_later_rules_is_refused_for_that_whatever_else_it_holds() {
    let error = level::parse::<Onet>("jokers = 2\nrules = 2").unwrap_err();
    assert_eq!((error.key(), error.line()), (Some("rules"), Some(2)));
    assert_eq!(level::parse::<Onet>("jokers = 2\nrules = 1").unwrap_err().line(), Some(1));

    let json = Session::<Onet>::new(Config::default(), 1).unwrap().replay().to_json();
    let error = |rules: &str| {
        let later = json.replace("\"rules\":1", &format!("\"jokers\":2,\"rules\":{rules}"));
        Replay::<Onet>::from_json(&later).unwrap_err().to_string()
    };
    assert!(error("2").contains("rules version 2 is unknown"), "{}", error("2"));
    assert!(error("1").contains("unknown field `jokers`"), "{}", error("1"));
}
