//! Boards as people paste them. Blocks has the tests of whole, real examples.

use grid_core::board_text::{BoardError, tidy};

/// The tidy text, with `/` for a line break and `%` for a line that is passed over.
fn tidied(pasted: &str) -> Result<String, BoardError> {
    let text = tidy(pasted, "T")?.replace("//", "%").replace(';', "");
    Ok(text.trim_end().replace('\n', "/"))
}

#[track_caller]
fn assert_tidied(cases: &[(&str, &str)]) {
    for &(pasted, expected) in cases {
        assert_eq!(tidied(pasted).as_deref(), Ok(expected), "{pasted:?}");
    }
}

#[test]
fn each_row_stays_on_its_line() {
    assert_tidied(&[
        ("", ""),
        ("\n\nA.\n// note\n.B", "%/%/A./%/.B"),
        ("one\ntwo\n```text \nA.\n```\nthree", "%/%/%/A."),
        ("```ab\n```", ""),
        ("```a.\n.b```", "a./.b"),
    ]);
}

#[test]
fn wide_characters_become_narrow_and_unseen_ones_go() {
    assert_tidied(&[("！Ａ．～", "!A.~"), ("1\u{fe0f}\u{20e3}\u{200b}.\u{2060}2", "1.2")]);
}

#[test]
fn only_a_marked_line_above_the_board_is_a_title() {
    assert_tidied(&[
        ("Step:\nA.", "%/A."),
        ("**Step:**,,\nA,.", "%/A."),
        ("# The end\nA.", "%/A."),
        ("sep=,\nA,.", "%/A."),
        ("# AB .\nA B .", "#AB./AB."),
        ("# 123 .\nA B .", "#123./AB."),
        ("#A ABC\nA B", "#AABC/AB"),
        (":A.:\nA...", ":A.:/A..."),
        ("A..:\nA...", "A..:/A..."),
        ("A.\nA:", "A./A:"),
    ]);
}

#[test]
fn quotes_and_walls_go_only_if_every_row_has_them() {
    assert_tidied(&[
        ("> A.\n> .B", "A./.B"),
        ("> A\nB .", ">A/B."),
        ("║A.║\n\n`.B`", "A.//.B"),
        ("|A.|\n|.BC", "|A.|/|.BC"),
        ("| A | . |\n|---|---|\n| . | B |", "A./%/.B"),
        ("===\nA..\n┗━━┛", "%/A.."),
        ("A===\nA...", "A===/A..."),
    ]);
}

#[test]
fn dashes_are_a_border_only_round_a_board_with_other_empty_cells() {
    assert_tidied(&[
        ("--\nA.", "%/A."),
        ("A.\n--", "A."),
        ("--\nA□\n--", "%/A."),
        ("--\nA-\n--", "../A./.."),
        ("--\nAB", "../AB"),
        ("---\nA.-", ".../A.."),
        ("A.\n--\nA.", "A./../A."),
        (";\nA;.", "../A."),
        ("--", ".."),
    ]);
}

#[test]
fn blank_lines_close_up_only_if_one_follows_each_of_three_rows_or_more() {
    assert_tidied(&[
        ("A.\n\nB.\n  \nC.", "A./%/B./%/C."),
        ("// note\n\n\nA.\n\nB.\n\nC.", "%/%/%/A./%/B./%/C."),
        ("A.\n\nB.", "A.//B."),
        ("A.\n\nB.\nC.", "A.//B./C."),
        ("A.\n\n\nB.\n\n\nC.", "A.///B.///C."),
    ]);
}

#[test]
fn a_first_or_last_line_of_three_new_characters_and_a_new_sort_may_be_a_title() {
    for (pasted, line) in [("\nwxy\nAB.\nBA.", 2), ("AB.\nBA.\n123", 3), ("wx.y\nAB..", 1)] {
        let error = tidied(pasted).unwrap_err();
        assert!(matches!(error, BoardError::Title { .. }) && error.line() == Some(line), "{error}");
    }
    for rows in [
        "wx./AB.",
        "WXY/AB.",
        "wxa/AB.",
        "WXA/ab.",
        "wxt/AB.",
        "wx#/AB.",
        "wxy../AB...",
        "wxy/...",
        "AB./wxy/AB.",
    ] {
        assert_eq!(tidied(&rows.replace('/', "\n")).as_deref(), Ok(rows));
    }
    assert_tidied(&[("word A\nA .", "wordA/A.")]);
    assert!(matches!(tidied("wx yz\nA ."), Err(BoardError::Title { line: 1, .. })));
}

#[test]
fn a_background_is_empty_only_on_a_board_with_no_dots_and_no_rival_on_top() {
    assert_tidied(&[
        ("⬛A\n⬜A", ".A/⬜A"),
        ("⬛⬜\n⬜⬛", ".⬜/⬜."),
        ("⬛.\n⬜-", "⬛./⬜."),
        ("AB\nBA", "AB/BA"),
    ]);
    assert!(matches!(tidied("\n⬜⬜⬛\n⬜⬛⬛"), Err(BoardError::UnclearEmpty { line: 2, .. })));
}

#[test]
fn more_rows_than_any_board_has_are_refused() {
    assert_eq!(tidy(&"A.\n".repeat(256), ""), Ok("A;.\n".repeat(256)));
    assert_eq!(tidied(&"A.\n".repeat(257)).unwrap_err().line(), Some(257));
}
