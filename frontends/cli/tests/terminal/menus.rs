//! The keys that a terminal's user expects of a menu.

use tempfile::tempdir;

use crate::tty::Tty;

#[test]
fn hjkl_move_and_q_goes_back_and_then_quits() {
    let home = tempdir().unwrap();
    let mut tty = Tty::open(home.path(), "");
    tty.see("► Onet");
    for (keys, focus) in
        [("l", "► Blocks"), ("l", "► Sushi"), ("h", "► Blocks"), ("\r", "► Play · Marathon")]
    {
        tty.press(keys);
        tty.see(focus);
    }
    tty.press("j");
    tty.see("► Marathon");
    tty.press("k");
    tty.see("► Play");
    tty.press("q");
    tty.see("Quit");
    tty.press("q");
    tty.expect_clean_exit();
}

#[test]
fn a_question_mark_opens_help_on_any_layout() {
    let kitty_us = "\x1b[47:63;2;63u";
    let kitty_german = "\x1b[223:63:45;2;63u";
    let kitty_russian = "\x1b[55:63;2;63u";
    let home = tempdir().unwrap();
    let mut tty = Tty::open(home.path(), "");
    for keys in ["?", kitty_us, kitty_german, kitty_russian] {
        tty.see("► Onet");
        tty.press(keys);
        tty.see("‹ How to play");
        tty.press("q");
    }
    // The same key without Shift is no question.
    tty.press("/l");
    tty.see("► Blocks");
}
