//! Rebinding.

use arcade::{
    GameId,
    input::{Button, Key, Trigger},
    page::Look,
    settings::Settings,
    text::Phrase,
};

use crate::cabinet::{Cabinet, mode};

fn rebound(control: Phrase, trigger: Trigger) -> Cabinet {
    let mut cabinet = Cabinet::new();
    cabinet.choose(&[Phrase::Settings, Phrase::Controls, control]);
    cabinet.touch(trigger);
    cabinet
}

#[test]
fn a_rebound_key_or_button_replaces_the_old_one_for_good() {
    for (old, new) in [
        (Trigger::Key(Key::C), Trigger::Key(Key::V)),
        (Trigger::Button(Button::LeftBumper), Trigger::Button(Button::West)),
    ] {
        let mut cabinet = rebound(Phrase::Hold, new).reopen();
        cabinet.start(&mode(GameId::Tetris, "zen"), 1);
        cabinet.touch(old);
        assert!(cabinet.tetris().hold().is_none());
        cabinet.touch(new);
        assert!(cabinet.tetris().hold().is_some());
        assert!(cabinet.stage().legend.iter().any(|legend| legend.triggers == [new]));
    }
}

#[test]
fn a_conflict_is_shown_on_both_controls_until_the_defaults_are_restored() {
    let mut cabinet = rebound(Phrase::Hold, Trigger::Key(Key::Z));
    assert_eq!(cabinet.item(Phrase::Hold).detail, "Z is also Turn left");
    assert_eq!(cabinet.item(Phrase::TurnLeft).look, Look::Warning);
    cabinet.choose(&[Phrase::ResetControls]);
    assert_eq!(cabinet.item(Phrase::TurnLeft).look, Look::Button);
    assert_eq!(*cabinet.reopen().app.settings(), Settings::default());
}

#[test]
fn escape_binds_nothing() {
    let cabinet = rebound(Phrase::Hold, Trigger::Key(Key::Escape));
    assert!(cabinet.offers(Phrase::ResetControls));
    assert_eq!(*cabinet.app.settings(), Settings::default());
}
