use std::borrow::Cow;

use glam::{Vec2, vec2};

use crate::canvas::{Sprite, svg_of_shapes};

/// A white glove that points up.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Hand;

impl Hand {
    /// From the middle of the picture, in its sides.
    pub const FINGERTIP: Vec2 = vec2(-0.1, -0.44);
}

impl Sprite for Hand {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(
            r##"<g stroke="#2b2140" stroke-width="3.6">
            <path fill="white" d="M32 56V13a8 8 0 0 1 16 0V37a7 7 0 0 1 14 3a6.5 6.5 0 0 1 13 4
                a6 6 0 0 1 12 4V62Q87 76 77 84H41L14 58a7.5 7.5 0 0 1 10-11Z"/>
            <path fill="none" d="M48 37V51M62 40V52M75 44V54"/>
            <rect x="37" y="82" width="44" height="14" rx="5" fill="#ffc629"/></g>"##,
        )
    }
}

#[test]
fn the_hand_draws_something() {
    crate::canvas::assert_all_differ([Hand]);
}
