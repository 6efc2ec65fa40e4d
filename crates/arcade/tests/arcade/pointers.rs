//! Mice and fingers, on a map of targets such as a painter makes.

use arcade::{
    GameId,
    input::{
        Bounds, Control, Input, Point,
        PointerAction::{self, Move, Press, Release},
        PointerId::{self, Finger, Mouse},
        Region, Target, TargetMap,
    },
    text::Phrase,
};
use tetris::Key::{Left, SoftDrop};

use crate::test_app::{TestApp, mode, say};

const FIRST: Point = [50.0, 5.0];
const SECOND: Point = [50.0, 15.0];

/// Two regions, 100 wide and 10 high, one above the other.
fn rows(regions: [Region; 2]) -> impl Fn(&mut TestApp, PointerId, PointerAction) {
    let mut map = TargetMap::default();
    for (top, region) in [0.0, 10.0].into_iter().zip(regions) {
        map.add(Bounds { min: [0.0, top], max: [100.0, top + 10.0] }, region);
    }
    move |arcade, id, action| arcade.app.point(id, action, &map)
}

#[test]
fn two_fingers_hold_two_buttons_and_let_go_apart() {
    let point =
        rows([Control::MoveLeft, Control::SoftDrop].map(Target::Control).map(Region::Button));
    let held = |arcade: &TestApp| [Left, SoftDrop].map(|key| arcade.tetris().is_held(key));
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    for (finger, action, expected) in [
        (1, Press(FIRST), [true, false]),
        (2, Press(SECOND), [true, true]),
        (3, Press(FIRST), [true, true]),
        (1, Release, [true, true]),
        (3, Move(SECOND), [true, true]),
        (3, Release, [false, true]),
    ] {
        point(&mut arcade, Finger(finger), action);
        assert_eq!(held(&arcade), expected, "finger {finger}: {action:?}");
    }
    arcade.app.input(Input::Interrupt);
    assert_eq!(held(&arcade), [false; 2]);
}

#[test]
fn a_drag_stays_with_the_slider_that_it_began_on() {
    let mut arcade = TestApp::new();
    arcade.choose(&[Phrase::Settings]);
    let sliders = [Phrase::Music, Phrase::Effects].map(|label| arcade.index_of(say(label)));
    let point = rows(sliders.map(|item| Region::Slider { item, left: 0.0, right: 100.0 }));
    for action in [Press(FIRST), Move([20.0, 15.0]), Release, Move([90.0, 15.0])] {
        point(&mut arcade, Mouse, action);
    }
    let settings = arcade.app.settings();
    assert_eq!((settings.music.percent(), settings.effects.percent()), (20, 80));
    assert_eq!(arcade.app.hovered(), Some(Target::Slider(sliders[1], 0.9)));
}

#[test]
fn the_rest_of_a_double_click_does_not_fall_on_the_next_page() {
    let point = rows([0, 1].map(Target::Item).map(Region::Button));
    let mut arcade = TestApp::new();
    for action in [Press(FIRST), Release, Press(FIRST), Release] {
        point(&mut arcade, Mouse, action);
    }
    assert_eq!(arcade.page().title, say(Phrase::Onet));
    point(&mut arcade, Mouse, Press(FIRST));
    assert!(arcade.app.play_view().is_some());
}
