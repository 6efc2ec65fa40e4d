//! What the menus play, beside what the rules' own presets do.

use arcade::{GameId, input::Step, play::Setup};
use grid_core::LevelNumber;

use crate::test_app::mode;

fn filed(setup: &dyn Setup) -> String {
    let options = setup.category().options.into_iter();
    options.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_menus_turn_the_streak_on_and_keep_its_records_apart() {
    let onet = GameId::Onet;
    for offered in onet.presets() {
        let released = filed(&*mode(onet, offered.mode().name));
        assert!(!released.contains("streak"));
        assert!(filed(&*offered).contains("scoring=streak"), "{offered:?}");
    }
    for level in onet.levels() {
        let offered = onet.offered_level(level).unwrap();
        assert_eq!((offered.level(), filed(&*offered)), (Some(level), "scoring=streak".into()));
    }
    assert_eq!(filed(&*onet.level(LevelNumber::FIRST).unwrap()), "");
}

#[test]
fn the_snakes_released_board_keeps_its_table_among_the_new_sizes() {
    let (speed, size, apples) = (0, 1, 2);
    let offered = &GameId::Snake.presets()[0];
    assert_eq!(filed(&**offered), "size=17x15 speed=normal");
    let largest = offered.stepped(size, Step::Forward).stepped(size, Step::Forward);
    assert_eq!(filed(&*largest), "speed=normal");
    assert_eq!(largest.category(), mode(GameId::Snake, "classic").category());
    let mixed = largest.stepped(apples, Step::Back).stepped(speed, Step::Forward);
    assert_eq!(filed(&*mixed.stepped(size, Step::Forward)), "apples=5 size=10x9 speed=fast");
    assert_eq!(filed(&*mode(GameId::Snake, "strict")), "");
}
