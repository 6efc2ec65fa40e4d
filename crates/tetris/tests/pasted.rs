//! Boards and fumens as people paste them.

use tetris::{Board, BoardError, Config, FumenError, Game, Tetris};

const SLOT: &str = "XXXX......\nXXX...XXXX\nXXXX.XXXXX";
const COLOURED: &str = "T.........\nILOZTJSX..";
const DATA: &str = "RhwwIewhglQpAtwwg0Q4A8LeAgH";

#[track_caller]
fn assert_reads(pasted: &str, board: &str) {
    assert_eq!(Board::from_pasted(pasted).map(|b| b.to_string()), Ok(board.into()), "{pasted}");
}

fn drawn_with(block: &str, empty: &str) -> String {
    SLOT.chars()
        .map(|c| {
            if c == 'X' {
                block
            } else if c == '.' {
                empty
            } else {
                "\n"
            }
        })
        .collect()
}

fn each_row(row: impl Fn(&str) -> String) -> String {
    SLOT.lines().map(|line| row(line) + "\n").collect()
}

#[test]
fn other_peoples_symbols_for_an_empty_cell_are_empty() {
    for (block, empty) in [
        ("X", "-"),
        ("#", "·"),
        ("X ", "– "),
        ("🟥", "⬛"),
        ("🟥", "⬛\u{fe0f}"),
        ("⬜\u{fe0f}", "⬛\u{fe0f}"),
        ("🟦", "⬜"),
        ("⬛", "."),
        ("⬛;", ";"),
        ("■", "□"),
        ("□", "＿"),
        ("█", "░"),
        ("1", "0"),
        ("[]", " ."),
        ("▁▁", " ·"),
        ("//", " ·"),
    ] {
        assert_reads(drawn_with(block, empty).replace(";\n", "\n").trim_end_matches(';'), SLOT);
    }
}

#[test]
fn what_stands_round_a_board_is_passed_over() {
    for pasted in [
        format!("DT-Cannon:\n{SLOT}"),
        format!("## The opener\n\nStep 1, in full:\n{SLOT}"),
        format!("Try this\n```text\n{SLOT}\n```\nand say what you think"),
        format!("```{SLOT}```"),
        format!("sep=;\n{SLOT}"),
        format!("Slot:\n\n{}", each_row(|row| format!("{row}\n"))),
        format!("----------\n{SLOT}\n----------"),
        format!("+----------+\n{}+----------+", each_row(|row| format!("|{row}|"))),
        format!("╭──────────╮\n{}╰──────────╯", each_row(|row| format!("│{row}│"))),
        each_row(|row| format!("> `{row}`")),
        each_row(|row| row.chars().fold("|".into(), |line, cell| format!("{line} {cell} |"))),
    ] {
        assert_reads(&pasted, SLOT);
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    for (pasted, line, cause) in [
        (format!("\nDT-Cannon!\n{SLOT}"), 2, "title"),
        (format!("TKI-OPENER\n{SLOT}"), 1, "title"),
        (format!("{SLOT}\n0123456789"), 4, "title"),
        (format!("Title:\n{}", drawn_with("⬛", "⬜")), 2, "not clear which cells are empty"),
        (format!("{SLOT}\n\n{SLOT}"), 4, "0 cells"),
        (format!("----\n{}X...", "....\n".repeat(300)), 257, "larger"),
        (drawn_with("#", "~"), 1, "no cell of the board is empty"),
        (drawn_with("X", "o"), 1, "no cell of the board is empty"),
        (each_row(|row| format!("1|{row}")), 1, "`|`"),
        (format!("```\n{SLOT}\n```\n```\n{SLOT}\n```"), 1, "3 cells"),
    ] {
        let error = Board::from_pasted(&pasted).unwrap_err();
        assert!(
            error.line() == Some(line) && error.to_string().contains(cause),
            "{pasted}\n{error}"
        );
    }
}

#[test]
fn a_plain_board_reads_as_a_grid_does() {
    for plain in [
        COLOURED,
        "IIIIJJJLLL\n#########_",
        "t..sszz...\nGGGGGGGGG0",
        "1 0 2 3\n8 8 8 0",
        "1122\n1122",
        "123.......\nXXXXXXXXX.",
        "....\nabcd",
        ";;;\nX;;;X\n;;;",
    ] {
        assert_eq!(Board::from_pasted(plain), plain.parse(), "{plain}");
    }
}

#[test]
fn a_stored_grid_keeps_its_meaning() {
    let start = |grid| Tetris::new(&Config::default().with_grid(grid), 1).unwrap().board().clone();
    assert_eq!(start("-·⬛.").to_string(), "XXX.");
    assert_eq!(start("No.:\n|..|").to_string(), "XO.X\nX..X");
}

#[test]
fn a_fumen_has_any_prefix_and_may_be_in_a_link() {
    for prefix in ["v115@", "V115@", "m115@", "M115@", "d115@", "D115@", "v115%40", "v115%2540"] {
        assert_reads(&format!("See <https://example.org/?{prefix}{DATA}>."), COLOURED);
    }
    for end in ["#english.js", "&view=list", "?lng=en"] {
        assert_reads(&format!("https://example.org/#?d=v115@{DATA}{end}"), COLOURED);
    }
    assert_reads(&format!("// v115@vhAAgH\nv115@{DATA} is the one\nto learn"), COLOURED);
}

#[test]
fn a_fumen_may_be_wrapped_anywhere() {
    let pages = format!("{}AgWFAooMDEPBAAAvhBAAAAAA", DATA.trim_end_matches("AgH"));
    for at in 0..pages.len() {
        let (start, end) = pages.split_at(at);
        for wrap in ["\n", "?\r\n  ", " ", "\n> ", "%0A"] {
            assert_reads(&format!("v115@{start}{wrap}{end}\nThanks"), COLOURED);
        }
    }
    let cut = Board::from_pasted("v115@RhwwIewh\nglQpAt");
    assert_eq!(cut, Err(FumenError::Truncated.into()));
}

#[test]
fn version_110_is_read_and_older_ones_are_named() {
    assert_reads("v110@7eAA4G", "..........");
    // 200 empty cells, four of the I, and 16 empty ones.
    assert_reads("v110@ne/evbA4G", "IIII......");
    let old = Board::from_pasted("https://example.org/?v095@7eAA4G").unwrap_err();
    assert!(matches!(old, BoardError::FumenVersion { found: 95, .. }));
    assert!(old.to_string().contains("version 095"));
    assert_eq!(tetris::Fumen::from_pasted("david123@example.org"), None);
}

#[test]
fn a_board_with_no_empty_cell_is_read_only_if_it_is_of_one_symbol_or_of_pieces() {
    for (pasted, board) in [("####", "XXXX"), ("IIOO", "IIOO"), ("1 2 X 12", "XXXX")] {
        assert_reads(pasted, board);
    }
    assert!(matches!(Board::from_pasted("\nII##"), Err(BoardError::NoEmptyCell { line: 2, .. })));
}

#[test]
fn cells_are_two_characters_wide_only_between_spaced_dots() {
    assert_reads(" .░░[][]\n[][][][]", "..XX\nXXXX");
    assert_reads(" ..##\n ##..", "..XX\nXX..");
    assert_reads("#.##", "X.XX");
    assert_reads("// a [] .\nX . X .", "X.X.");
    assert_reads("1.0 0.0 2.0 .", "X.X.");
    for symbol in ["X.", "X_X", "X-", "/"] {
        let error = Board::from_pasted(&format!("X;.;{symbol};.")).unwrap_err().to_string();
        assert!(error.contains(&format!("`{symbol}`")), "{error}");
    }
}

#[test]
fn a_fumen_needs_no_prefix_and_may_follow_other_lines() {
    assert_reads(&format!("115@{DATA}"), COLOURED);
    assert_reads(&format!("From me@example.org\r\nand you:\nv115@{DATA}"), COLOURED);
    assert!(tetris::Fumen::from_pasted("room 123@home").is_none());
}
