//! Keys as terminals, networks, layouts and input methods deliver them.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use grid_core::Direction;
use snake::Snake;
use tempfile::tempdir;
use tetris::{Action, Key, Tetris};

use crate::tty::{CTRL_C, Tty, saved};

/// The keys that a game of Blocks took as pressed. `play` ends by quitting.
fn pressed_in_blocks(play: impl FnOnce(&mut Tty)) -> Vec<Key> {
    let home = tempdir().unwrap();
    let mut tty = Tty::open(home.path(), "play tetris --mode zen");
    tty.see("Hard drop");
    play(&mut tty);
    tty.expect_clean_exit();
    presses(home.path())
}

fn presses(home: &Path) -> Vec<Key> {
    let save = saved::<Tetris>(home);
    let presses = save.actions().iter().filter_map(|recorded| match recorded.action {
        Action::Press(key) => Some(key),
        _ => None,
    });
    presses.collect()
}

#[test]
fn an_arrow_that_arrives_in_two_pieces_is_one_move() {
    // A busy machine may oversleep, and then it was rightly taken for Esc.
    for delay in [20, 60].map(Duration::from_millis) {
        let on_time = (0..20).find_map(|_| {
            let mut gap = Duration::ZERO;
            let pressed = pressed_in_blocks(|tty| {
                tty.press("z");
                let start = Instant::now();
                tty.press("\x1b");
                thread::sleep(delay);
                tty.press("[D \x03");
                gap = start.elapsed();
            });
            (gap < Duration::from_millis(90)).then_some(pressed)
        });
        assert_eq!(on_time.unwrap(), [Key::Anticlockwise, Key::Left, Key::HardDrop], "{delay:?}");
    }
}

#[test]
fn a_lone_esc_pauses() {
    let home = tempdir().unwrap();
    let mut tty = Tty::open(home.path(), "play tetris --mode zen");
    tty.see("Hard drop");
    tty.press("\x1b");
    tty.see("Paused");
}

#[test]
fn a_chord_is_not_its_letter() {
    let (ctrl_x, ctrl_a, alt_z, alt_c, super_x) = ("\x18", "\x01", "\x1bz", "\x1bc", "\x1b[120;9u");
    let keys = [ctrl_x, ctrl_a, alt_z, alt_c, super_x, " \x03"].concat();
    assert_eq!(pressed_in_blocks(|tty| tty.press(&keys)), [Key::HardDrop]);
}

#[test]
fn with_kittys_protocol_a_russian_key_goes_by_its_place() {
    let z = "\x1b[1103::122;;1103u\x1b[1103::122;1:3u";
    let c = "\x1b[1089::99;;1089u\x1b[1089::99;1:3u";
    let ctrl_c = "\x1b[57442;5u\x1b[1089::99;5u";
    let pressed = pressed_in_blocks(|tty| {
        assert!(tty.written().contains("\x1b[>31u"), "it should ask for the base layout");
        tty.press(&[z, c, ctrl_c].concat());
    });
    assert_eq!(pressed, [Key::Anticlockwise, Key::Hold]);
}

#[test]
fn with_kittys_protocol_so_does_a_key_of_any_other_script() {
    let (greek_z, greek_ctrl_c) = ("\x1b[950::122;;950u", "\x1b[968::99;5u");
    let pressed = pressed_in_blocks(|tty| tty.press(&[greek_z, greek_ctrl_c].concat()));
    assert_eq!(pressed, [Key::Anticlockwise]);
}

#[test]
fn plain_russian_letters_go_by_their_usual_places() {
    assert_eq!(pressed_in_blocks(|tty| tty.press("яС\x03")), [Key::Anticlockwise, Key::Hold]);
}

#[test]
fn telex_loses_no_turn_of_the_snake() {
    let home = tempdir().unwrap();
    let mut tty = Tty::open(home.path(), "play snake");
    tty.see("Steer to start");
    // W, A and S.
    tty.press(&["ư", "a", "\x7fá", CTRL_C].concat());
    tty.expect_clean_exit();
    let save = saved::<Snake>(home.path());
    let actions: Vec<_> = save.actions().iter().map(|recorded| recorded.action).collect();
    assert_eq!(actions, [Direction::Up, Direction::Left, Direction::Down].map(snake::Action::Turn));
}

#[test]
fn telex_does_not_leave_a_menu_but_a_persons_backspace_does() {
    let home = tempdir().unwrap();
    let mut tty = Tty::open(home.path(), "");
    tty.click_on("Snake");
    tty.see("► Play");
    tty.press("a\x7fá");
    tty.see("► Campaign");
    tty.press("w");
    tty.see("► Play");
    tty.press("\x7f");
    tty.see("Quit");
}

#[test]
fn hold_bound_to_shift_in_the_window_still_has_a_key() {
    let home = tempdir().unwrap();
    let (file, settings) = (home.path().join("settings.toml"), "[keys]\nhold = [\"left-shift\"]\n");
    fs::write(&file, settings).unwrap();
    let mut tty = Tty::open(home.path(), "play tetris --mode zen");
    tty.see("C     Hold");
    let kitty_shift = "\x1b[57441;2u\x1b[57441;1:3u";
    tty.press(&["c ", kitty_shift].concat());
    tty.quit();
    assert_eq!(presses(home.path()), [Key::Hold, Key::HardDrop, Key::Hold]);
    assert_eq!(fs::read_to_string(file).unwrap(), settings);
}
