use grid_core::{
    Direction, GameConfig, LevelName, LevelNameError, LevelNumber, Named, RulesVersion, Stars,
    UnknownName,
    level::{self, Campaign},
};

use crate::toy::Race;

#[test]
fn a_fault_is_traced_to_its_line_of_the_file() {
    for (file, line, cause) in [
        ("name = \"A\"\ngrdi = \"\"", 2, "unknown field `grdi`"),
        ("```toml\nname = 'A'\ngrdi = ''\n```\n", 3, "unknown field `grdi`"),
        ("\u{feff}\r\rname = A", 3, "quoted"),
        ("\nname = \"A\\u001b\"", 2, "the name holds a control code"),
        ("\ngoal.score = '5'", 2, "expected a whole number of at most"),
        ("name = \"A\"\n\n[goal]\nscore = 0", 4, "the goal is 0"),
        ("\r\ngrid = \"\"\"\r\n..\r\n.\r\n..\"\"\"", 4, "line 4: this row has 1 cells"),
        ("\ngrid = '''..\n.x'''", 3, "line 3: cell 2, `x`"),
        ("\ngrid = \"..\\n.x\"", 2, "line 2: cell 2, `x`"),
    ] {
        let error = level::parse::<Race>(file).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(level::parse::<Race>("goal.score\u{a0}= 5").unwrap().goal.score, 5);
}

#[test]
fn a_campaign_counts_from_one() {
    let campaign = Campaign::<Race>::new(&["level = 1", "level = 2"]);
    let second = LevelNumber::FIRST.next();
    assert_eq!(campaign.numbers().map(LevelNumber::get).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(campaign.file(second), Some("level = 2"));
    assert_eq!(campaign.config(second).unwrap().level(), Some(second));
    assert_eq!(campaign.config(second.next()), None);
    assert_eq!(second.previous(), Some(LevelNumber::FIRST));
    assert_eq!(LevelNumber::FIRST.previous(), None);
    assert_eq!(second.to_string(), "2");
    assert_eq!([Stars::None, Stars::Three].map(Stars::count), [0, 3]);
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(" Vườn ".parse::<LevelName>().unwrap().to_string(), "Vườn");
    assert_eq!("ế".repeat(60).parse::<LevelName>().unwrap().as_str(), "ế".repeat(60));
    assert_eq!("a".repeat(61).parse::<LevelName>(), Err(LevelNameError::TooLong));
    assert_eq!("a\nb".parse::<LevelName>(), Err(LevelNameError::ControlCode));
}

#[test]
fn only_released_rules_are_known() {
    let known = [0, 1, 2, 3].map(|version| RulesVersion(version).check(RulesVersion(2)).is_ok());
    assert_eq!(known, [false, true, true, false]);
}

#[test]
fn a_near_miss_gets_a_suggestion_and_a_far_one_does_not() {
    let suggest =
        |name| UnknownName::new("mode", name, ["classic", "campaign", "zen"]).suggestion();
    assert_eq!(suggest("CLASIC"), Some("classic"));
    assert_eq!(suggest("camp"), Some("campaign"));
    assert_eq!(suggest("zne"), Some("zen"));
    assert_eq!([suggest("c"), suggest("sprint"), suggest("")], [None; 3]);
    assert_eq!(
        Direction::from_name("dwon").unwrap_err().to_string(),
        "there is no direction `dwon` (did you mean `down`?); use one of: up, right, down, left"
    );
}

#[test]
fn an_error_gives_its_key_and_its_cause_apart() {
    let error = level::parse::<Race>("\ngoal.score = 0").unwrap_err();
    assert_eq!((error.key(), error.cause()), (Some("goal.score"), "the goal is 0"));
    assert_eq!(error.cell(), None);
}
