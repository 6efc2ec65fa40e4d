//! The ways into the editor and out of it.

use arcade::{
    GameId,
    input::{Input, Key, Target, Tool},
    play::{self, BotKind},
    store::Folder,
    text::{Language, Phrase},
};
use grid_core::{Named, Pos};

use crate::test_app::{TestApp, say};

#[test]
fn a_level_made_from_the_menu_is_listed_and_edited_again_in_the_same_file() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::MyLevels, Phrase::NewLevel, Phrase::BlankLevel]);
    arcade.tool(Tool::Name);
    arcade.tap(Key::Enter);
    assert_eq!(arcade.page().subtitle, say(Phrase::NameNeeded));
    arcade.app.set_text("Pond");
    arcade.tap(Key::Enter);
    arcade.paint("Empty", &[(3, 2), (4, 2)]);
    (0..2).for_each(|_| arcade.tap(Key::Escape));
    arcade.wait_frames(1);

    arcade.app.input(Input::Click(Target::Item(arcade.index_of("Pond"))));
    arcade.choose(&[Phrase::EditLevel]);
    assert_eq!(arcade.cell(3, 2), "Empty");
    arcade.click(Pos::new(0, 0));
    assert_eq!(arcade.stored(Folder::Levels), [arcade.draft()]);
    arcade.tap(Key::Escape);
    arcade.wait_frames(1);
    assert!(arcade.offers(Phrase::NotPlayableYet));
}

#[test]
fn a_moment_of_a_replay_of_each_mode_can_be_edited_and_played() {
    // A first puzzle is over with its first piece, so campaigns are tried at their last level.
    let modes =
        GameId::ALL.iter().flat_map(|game| game.presets()).filter(|it| it.level().is_none());
    let last_levels = GameId::ALL.iter().filter_map(|game| game.level(*game.levels().last()?));
    for setup in modes.chain(last_levels) {
        let mut arcade = TestApp::new();
        let game = setup.simulator().play(1, BotKind::Best, 4).unwrap();
        arcade.app.watch(play::watch(&(game.replay)().unwrap()).unwrap());
        arcade.app.input(Input::Click(Target::Timeline(0.5)));
        arcade.tap(Key::E);
        assert!(arcade.app.editor().is_some(), "{setup:?}: {}", arcade.toast());
        assert_eq!(arcade.fault(), None, "{setup:?}");
        arcade.tool(Tool::Play);
        arcade.tap(Key::Escape);
        arcade.choose(&[Phrase::BackToEditor]);
        arcade.tap(Key::Escape);
        assert_eq!(arcade.view().badge, Some(say(Phrase::Replay)), "{setup:?}");
    }
}

#[test]
fn only_a_draft_that_can_be_played_is_shared_and_back_leads_to_it() {
    let mut arcade = TestApp::editing(GameId::Snake, None);
    arcade.paint("Portal 1", &[(1, 1)]);
    arcade.tool(Tool::Share);
    assert!(arcade.app.page().is_none() && arcade.editor().refusal().is_some());
    arcade.paint("Portal 1", &[(9, 9)]);
    arcade.tool(Tool::Share);
    assert!(arcade.page().title.contains(say(Phrase::Share)), "{}", arcade.page().title);
    arcade.tap(Key::Escape);
    assert_eq!(arcade.editor().status(Language::English).detail, say(Phrase::EditorKept));
    assert_eq!(arcade.cell(9, 9), "Portal 1");
}
