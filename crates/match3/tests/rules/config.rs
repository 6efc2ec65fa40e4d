//! Level files, configs and deals.

use match3::{
    Config, Game, GameConfig, Goals, Kind, Limit, Match3, Mode, Named, Pos, RandomBot,
    RulesVersion, Session, Size, StarScores,
    grid_core::{Replay, level},
};

use crate::common::{level as drawn_level, rest::check_rest};

const FILE: &str = r#"name = "Every key"
kinds = 5
seconds = 45
stars = [100, 200]
grid = """
. @ ?  1
A A C~ A
? # !  ?
"""
[goal]
score = 50
jelly = true
ingredients = true
collect = { e = 3 }
"#;

fn parse(file: &str) -> Config {
    level::parse::<Match3>(file).unwrap()
}

#[test]
fn a_level_file_and_the_setters_say_the_same() {
    let goals = Goals::default().with_score(50).with_jelly().with_ingredients();
    let goals = goals.with_collect(Kind::new(5).unwrap(), 3);
    let built = Config::new(Mode::Campaign)
        .with_name("Every key".parse().unwrap())
        .with_kinds(5)
        .with_limit(Limit::Moves(1))
        .with_limit(Limit::Seconds(45))
        .with_stars(StarScores { two: 100, three: 200 })
        .with_size(Size::new(5, 5))
        .with_grid(". @ ?  1\nA A C~ A\n? # !  ?\n")
        .with_goals(goals.clone());
    assert_eq!(parse(FILE), built);
    assert_eq!((built.goals(), built.rules()), (&goals, RulesVersion::FIRST));
    assert_eq!((built.name().unwrap().as_str(), built.mode_name()), ("Every key", "campaign"));
}

#[test]
fn missing_keys_follow_the_mode() {
    assert_eq!((parse("").mode(), parse("").limit()), (Mode::Campaign, Some(Limit::Moves(30))));
    for mode in [Mode::Classic, Mode::Timed, Mode::Zen] {
        assert_eq!(parse(&format!("mode = '{mode}'")), Config::new(mode));
    }
}

#[test]
fn configs_and_actions_survive_a_replay_file() {
    for config in Mode::ALL.iter().copied().map(Config::new).chain([parse(FILE)]) {
        let mut session = Session::<Match3>::new(config, 1).unwrap();
        session.play(&mut RandomBot::new(1), 5).unwrap();
        let json = session.replay().to_json();
        assert!(json.contains(r#"{"swap":[["#), "{json}");
        let resumed = Session::<Match3>::resume(&Replay::from_json(&json).unwrap()).unwrap();
        assert_eq!(resumed.config(), session.config());
    }
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (sound, faulty, message) in [
        ("name", "nmae", "line 1: unknown field `nmae`"),
        ("jelly", "jely", "line 12: unknown field `jely`"),
        ("kinds = 5", "rules = 2", "line 2: rules version 2 is unknown"),
        ("kinds = 5", "kinds = 2", "line 2: `kinds` is 2; use a number from 3 to 8"),
        ("kinds = 5", "kinds = 9", "line 2: `kinds` is 9"),
        ("kinds = 5", "moves = 9", "line 3: `seconds` and `moves` are both given"),
        ("kinds = 5", "size = '5x5'", "line 2: `size` and `grid` are both given"),
        ("seconds = 45", "seconds = 0", "line 3: `seconds` is 0; use a number from 1 to 3600"),
        ("seconds = 45", "moves = 1000", "line 3: `moves` is 1000; use a number from 1 to 999"),
        ("200]", "99]", "line 4: three stars take fewer points than two"),
        ("C~", "C~ ?", "line 7: this row has 5 cells"),
        ("C~", "F~", "line 7: kind F is not in play"),
        ("C~", "A~", "line 7: the tile at [0, 1] starts in a chain"),
        ("? # !", "// A note.\n? @ !", "line 9: the ingredient at [1, 2] starts at the bottom"),
        ("?  1\nA A C~ A", "#  #\nA A #~ #", "line 5: the board has no room for a move"),
        ("score = 50", "score = 0", "line 11: `goal.score` is 0"),
        ("C~", "C", "line 12: the goal is jelly but the grid has none"),
        ("@", "?", "line 13: the goal is ingredients but the grid has none"),
        ("e = 3", "f = 3", "line 14: kind F is not in play"),
        ("e = 3", "e = 0", "line 14: `goal.collect` is 0"),
        ("e = 3", "tuna = 3", "line 14: `tuna` is not a kind"),
    ] {
        let error = level::parse::<Match3>(&FILE.replace(sound, faulty)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{faulty}: {error}");
    }
}

#[test]
fn boards_out_of_range_are_refused() {
    let error = |file: &str| level::parse::<Match3>(file).unwrap_err().to_string();
    assert!(error("size = '2x9'").starts_with("line 1: a board of 2x9 is out of range"));
    assert!(error("size = '9x17'").ends_with("use a size from 3x3 to 16x16"));
    assert!(
        error("grid = '?????????????????'").starts_with("line 1: the board is larger than 16x16")
    );
}

#[test]
fn every_symbol_is_shown_as_it_was_drawn() {
    let drawing = "A    A    B    A\n@~   B-   C|!  D+~~\n*    #    ##~  ###\n.    H!~  *!   G\n";
    let game = Match3::new(&drawn_level(drawing), 1).unwrap();
    let drawing = drawing.lines().map(|row| Vec::from_iter(row.split_whitespace()));
    let shown = game.view().to_string();
    assert!(shown.lines().map(|row| Vec::from_iter(row.split_whitespace())).eq(drawing), "{shown}");
    assert_eq!(game.cell(Pos::new(3, 2)).map(|cell| cell.crate_layers), Some(3));
    assert_eq!(game.cell(Pos::new(4, 2)), None);
}

#[test]
fn symbols_that_mean_nothing_are_refused() {
    for symbol in ["####", "~~~", "!!", "#!", "@!", ".~", "A-+", "+", "AB", "A#", "~A", "é"] {
        let config = Config::default().with_grid(format!("? ? ? ? {symbol}"));
        let error = Match3::new(&config, 1).unwrap_err().to_string();
        assert!(error.contains("is not a symbol"), "{symbol}: {error}");
    }
}

#[test]
fn a_new_board_has_a_move_and_no_chain() {
    let sizes = [3, 4, 10, 11, 16].map(|side| Config::default().with_size(Size::new(side, side)));
    for config in sizes.into_iter().chain([Config::default().with_grid("????")]) {
        for (kinds, seed) in (3..=8).cycle().zip(0..120) {
            let game = Match3::new(&config.clone().with_kinds(kinds), seed).unwrap();
            assert_eq!(check_rest(&game), Ok(()));
        }
    }
}

#[test]
fn what_was_set_can_be_removed() {
    let zen = Config::new(Mode::Zen).with_kinds(4);
    assert_eq!(zen.clone().with_name("A".parse().unwrap()).without_name(), zen);
    assert_eq!(zen.clone().with_stars([1, 2].into()).without_stars(), zen);
    for limit in [Limit::Moves(3), Limit::Seconds(3)] {
        assert_eq!(zen.clone().with_limit(limit).without_limit(), zen);
    }
}

#[test]
fn equal_scores_for_two_stars_and_three_are_in_order() {
    assert_eq!(parse("stars = [5, 5]").stars(), Some(StarScores { two: 5, three: 5 }));
}
