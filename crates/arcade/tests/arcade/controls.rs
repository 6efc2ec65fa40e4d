//! Rebinding.

use arcade::{
    GameId,
    input::{Button, Control, Input, Key, Surface, Target, Trigger},
    menu::Look,
    settings::Settings,
    store::FileId,
    text::Phrase,
};

use crate::test_app::{TestApp, mode, say, write};

fn rebound(control: Phrase, trigger: Trigger) -> TestApp {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings, Phrase::Controls, control, Phrase::ChangeKey]);
    arcade.touch(trigger);
    arcade.tap(Key::Escape);
    arcade
}

#[test]
fn a_rebound_key_or_button_replaces_the_old_one_for_good() {
    for (old, new) in [
        (Trigger::Key(Key::C), Trigger::Key(Key::V)),
        (Trigger::Button(Button::LeftBumper), Trigger::Button(Button::West)),
    ] {
        let mut arcade = rebound(Phrase::Hold, new).reopen();
        arcade.start(&mode(GameId::Tetris, "zen"), 1);
        arcade.touch(old);
        assert!(arcade.tetris().hold().is_none());
        arcade.touch(new);
        assert!(arcade.tetris().hold().is_some());
        assert!(arcade.view().legend.iter().any(|legend| legend.triggers == [new]));
    }
}

#[test]
fn a_conflict_is_shown_on_both_controls_until_the_defaults_are_restored() {
    let mut arcade = rebound(Phrase::Hold, Trigger::Key(Key::Z));
    assert_eq!(arcade.item(Phrase::Hold).detail, "Z is also Turn left");
    assert_eq!(arcade.item(Phrase::TurnLeft).look, Look::Warning);
    arcade.choose(&[Phrase::ResetControls]);
    assert_eq!(arcade.item(Phrase::TurnLeft).look, Look::Button);
    assert_eq!(*arcade.reopen().app.settings(), Settings::default());
}

#[test]
fn escape_binds_nothing() {
    let arcade = rebound(Phrase::Hold, Trigger::Key(Key::Escape));
    assert!(arcade.offers(Phrase::ResetControls));
    assert_eq!(*arcade.app.settings(), Settings::default());
}

#[test]
fn a_pause_key_that_is_also_a_menu_key_resumes() {
    let mut arcade = rebound(Phrase::Pause, Trigger::Key(Key::L)).reopen();
    arcade.start(&mode(GameId::Onet, "zen"), 1);
    for is_paused in [true, false] {
        arcade.tap(Key::L);
        assert_eq!(arcade.app.page().is_some(), is_paused);
    }
}

#[test]
fn hold_bound_to_shift_still_has_a_key_in_a_terminal() {
    let window = rebound(Phrase::Hold, Trigger::Key(Key::LeftShift)).reopen();
    let mut terminal = TestApp::on(window.files, 1, |it| it.surface = Surface::Terminal);
    terminal.start(&mode(GameId::Tetris, "zen"), 1);
    assert!(terminal.view().legend.iter().any(|legend| legend.triggers == [Trigger::Key(Key::C)]));
    terminal.tap(Key::C);
    assert!(terminal.tetris().hold().is_some());
    assert_eq!(terminal.reopen().app.settings().bindings.keys(Control::Hold), [Key::LeftShift]);
}

#[test]
fn a_control_takes_several_keys_and_gives_up_any_one() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings, Phrase::Controls, Phrase::Hold]);
    for key in [Key::V, Key::B, Key::V, Key::N] {
        arcade.choose(&[Phrase::AddKey]);
        arcade.tap(key);
    }
    assert!(arcade.item(Phrase::ChangeKey).value.starts_with("C, V, B, …"));
    arcade.app.input(Input::Click(Target::Item(arcade.index_of("Remove the key B"))));
    let mut arcade = arcade.reopen();
    for (key, holds) in [(Key::C, true), (Key::V, true), (Key::B, false), (Key::N, true)] {
        arcade.start(&mode(GameId::Tetris, "zen"), 1);
        arcade.tap(key);
        assert_eq!(arcade.tetris().hold().is_some(), holds, "{key}");
    }
}

#[test]
fn redo_leaves_its_key_and_its_button_to_a_control_that_had_them() {
    let released = "[keys]\nrestart = 'y'\n[buttons]\npause = 'right-trigger'";
    let mut arcade = TestApp::prepared(|files| write(files, &FileId::settings(), released));
    arcade.choose(&[Phrase::Settings, Phrase::Controls]);
    assert!(arcade.page().items.iter().all(|item| item.look != Look::Warning));
    arcade.start(&mode(GameId::Tetris, "zen"), 1);
    arcade.tap_all(&[Key::Space, Key::Y]);
    assert_eq!(arcade.page().title, say(Phrase::ConfirmNewGame));
}
