//! Writing levels, afresh and over a file that somebody wrote.

use grid_core::{Grid, Pos, Size, board_text, level};

use crate::toy::{Config, Goal, Race};

fn rewritten(file: &str, change: impl FnOnce(&mut Config)) -> String {
    let mut config = level::parse_draft::<Race>(file).unwrap();
    change(&mut config);
    let text = level::rewrite::<Race>(file, &config).unwrap();
    assert_eq!(level::parse_draft::<Race>(&text).unwrap(), config);
    text
}

#[test]
fn only_what_differs_is_written_with_drawings_and_tables_last() {
    assert_eq!(level::to_text::<Race>(&Config::default()).unwrap(), "");
    let config = Config {
        name: "Vườn".parse().ok(),
        grid: Some("..\n..\n".into()),
        goal: Goal { score: 0 },
        fault: Some(crate::toy::Fault::Panics),
        ..Config::default()
    };
    let text = level::to_text::<Race>(&config).unwrap();
    let tidy =
        "name = \"Vườn\"\nfault = \"Panics\"\ngrid = \"\"\"\n..\n..\n\"\"\"\n\n[goal]\nscore = 0\n";
    assert_eq!(text, tidy);
    assert_eq!(level::parse::<Race>(&text).unwrap_err().key(), Some("goal.score"));
    assert_eq!(level::parse_draft::<Race>(&text), Ok(config));
}

#[test]
fn any_text_in_a_value_stays_text() {
    for odd in
        ["\"\"\"", "'''\n\"\"\"\n", "a\\b\n", "\r\n\u{1b}", "\n[goal]\nscore = 1\n", "# #", ""]
    {
        let config = Config { grid: Some(odd.into()), ..Config::default() };
        let text = level::to_text::<Race>(&config).unwrap();
        assert_eq!(level::parse_draft::<Race>(&text), Ok(config));
    }
}

const BY_HAND: &str = "\
# Mine.
level = 3 # third

# The board:
grid = '''
# #
'''
name = 'A'

[goal] # to win
score = 1_000
";

#[test]
fn a_rewrite_touches_only_what_changed() {
    assert_eq!(rewritten(BY_HAND, |_| {}), BY_HAND);
    let saved_on_windows = format!("\u{feff}{}", BY_HAND.replace('\n', "\r\n"));
    assert_eq!(rewritten(&saved_on_windows, |_| {}), BY_HAND);
    assert_eq!(rewritten(BY_HAND, |it| it.goal.score = 60), BY_HAND.replace("1_000", "60"));
    assert_eq!(rewritten(BY_HAND, |it| it.level = None), BY_HAND.replace("level = 3 ", ""));
    assert_eq!(rewritten(BY_HAND, |it| it.name = None), BY_HAND.replace("name = 'A'\n", ""));
    assert_eq!(
        rewritten(BY_HAND, |it| it.grid = Some(".\n.\n".into())),
        BY_HAND.replace("'''\n# #\n'''", "\"\"\"\n.\n.\n\"\"\"")
    );
}

#[test]
fn a_new_key_finds_its_place() {
    let add = |config: &mut Config| {
        (config.name, config.goal.score) = ("B".parse().ok(), 5);
    };
    let goal = "\n[goal]\nscore = 5\n";
    assert_eq!(rewritten("# Mine.", add), format!("# Mine.\nname = \"B\"\n{goal}"));
    assert_eq!(rewritten("level = 1 # a", add), format!("level = 1 # a\nname = \"B\"\n{goal}"));
    assert_eq!(
        rewritten("grid = '''\n.'''", add),
        format!("name = \"B\"\ngrid = '''\n.'''\n{goal}")
    );
    assert_eq!(rewritten("goal = { score = 1 }", add), "goal = { score = 5 }\nname = \"B\"\n");
    assert_eq!(rewritten("goal.score = 1", add), "name = \"B\"\ngoal.score = 5\n");
}

#[test]
fn comments_outlive_a_file_that_cannot_be_edited_in_place() {
    let config = Config { name: "B".parse().ok(), ..Config::default() };
    let text = level::rewrite::<Race>("# a # b\nlater = ['#'] # c\r\n", &config).unwrap();
    assert_eq!(text, "# a # b\n# c\nname = \"B\"\n");
    assert_eq!(level::rewrite::<Race>("# ?\n?", &config).unwrap(), "name = \"B\"\n");
}

#[test]
fn a_written_board_reads_back() {
    for (size, most) in [((1, 3), 9), ((1, 3), 99), ((3, 1), 99), ((4, 4), 9), ((4, 4), 200)] {
        let number = |pos: Pos| 1 + (37 * (pos.x + 5 * pos.y)) % most;
        let grid = Grid::from_fn(Size::new(size.0, size.1), number).unwrap();
        let readable = board_text::readable(&grid, 1);
        assert_eq!(readable == grid, (size.0, most) != (1, 99));
        for text in [board_text::write(&readable), board_text::write_compact(&readable)] {
            let read = board_text::read(&text, Size::MAX, |symbol| symbol.parse().ok());
            assert_eq!(read.as_ref(), Ok(&readable), "{text}");
        }
    }
}

#[test]
fn a_drawing_goes_below_every_other_key_and_a_removed_key_takes_its_whole_line() {
    let draw = |config: &mut Config| config.grid = Some(".\n.\n".into());
    let (name, grid) = ("name = '''\nA'''\n", "grid = \"\"\"\n.\n.\n\"\"\"\n");
    assert_eq!(rewritten(&format!("{name}# End."), draw), format!("{name}{grid}# End.\n"));
    assert_eq!(
        rewritten("# Mine.\n[goal]\nscore = 1", draw),
        format!("# Mine.\n{grid}[goal]\nscore = 1\n")
    );
    let unnamed = rewritten("# a\n  name = '#'\nlevel = 1 # b", |config| config.name = None);
    assert_eq!(unnamed, "# a\nlevel = 1 # b\n");
}

#[test]
fn a_sign_in_a_string_is_no_comment_however_deep_it_stands() {
    let file = "a = { b = '#', c = [{ d = '#' }] } # e\n[f]\ng = '#' # h\n";
    assert_eq!(level::rewrite::<Race>(file, &Config::default()).unwrap(), "# e\n# h\n");
}
