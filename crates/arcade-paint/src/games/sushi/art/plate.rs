//! A tile of one kind: a glazed plate with its food.

use std::borrow::Cow;

use arcade::palette::{Rgb, WHITE};
use match3::Axis;

use super::food::FOOD;
use crate::canvas::{Sprite, svg_of_shapes};

const LINE: Rgb = Rgb::hex(0x35170d);

/// One for each kind, so that neither colour nor food has to tell them apart alone.
const SHAPES: [&str; 8] = [
    "M50 12a38 38 0 1 0 .01 0Z",
    "M17 17H83V83H17Z",
    "M30 16H70L89 50 70 84H30L11 50Z",
    "M50 9 91 50 50 91 9 50Z",
    "M50 11 89 40 75 85H25L11 40Z",
    "M16 15H84V56Q80 79 50 89 20 79 16 56Z",
    "M29 29C25 5 75 5 71 29 95 25 95 75 71 71 75 95 25 95 29 71 5 75 5 25 29 29Z",
    "M50 10 62 22 79 21 78 38 90 50 78 62 79 79 62 78 50 90 38 78 21 79 22 62 10 50 22 38 21 21 38 22Z",
];

#[derive(Clone, Copy, Debug, Hash)]
pub struct Plate {
    /// From 0. It goes round.
    pub kind: usize,
    pub glaze: Rgb,
    pub finish: Finish,
}

/// Specials are served on black lacquer and gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Plain,
    Striped(Axis),
    Wrapped,
}

impl Sprite for Plate {
    fn svg(self) -> Cow<'static, str> {
        let (food, china) = (FOOD[self.kind % FOOD.len()], self.china());
        let food = |size: f32| {
            format!(
                r#"<g stroke="{LINE}" stroke-width="4.5"
                transform="translate(50 48) scale({size}) translate(-50 -50)">{food}</g>"#
            )
        };
        svg_of_shapes(&match self.finish {
            Finish::Plain => china + &food(0.66),
            Finish::Striped(axis) => {
                [GILT, &tray(axis), &china, &self.stripes(axis), &food(0.46)].concat()
            }
            Finish::Wrapped => [GILT, CLOTH, &china, &food(0.5), BOW].concat(),
        })
    }
}

impl Plate {
    fn shape(self) -> &'static str {
        SHAPES[self.kind % SHAPES.len()]
    }

    fn china(self) -> String {
        let (shape, glaze) = (self.shape(), deepened(self.glaze));
        let (foot, rim) = (glaze.mix(LINE, 0.42), self.glaze.mix(WHITE, 0.25));
        let size = if self.finish == Finish::Plain { 0.94 } else { 0.82 };
        format!(
            r#"<g transform="translate(50 48) scale({size}) translate(-50 -50)" stroke-width="11">
            <g stroke="{LINE}" stroke-width="16"><path d="{shape}" transform="translate(0 5)"/>
            <path d="{shape}"/></g>
            <path d="{shape}" stroke="{foot}" transform="translate(0 5)"/>
            <path d="{shape}" stroke="{rim}"/>
            <path d="{shape}" fill="{glaze}" stroke="{glaze}" stroke-width="2"/></g>"#
        )
    }

    /// Bands across the plate, and arrows that show which way it will clear.
    fn stripes(self, axis: Axis) -> String {
        let (shape, angle) = (self.shape(), if axis == Axis::Row { 0 } else { 90 });
        format!(
            r#"<clipPath id="well"><path d="{shape}" transform="translate(7 5) scale(.86)"/></clipPath>
            <g clip-path="url(#well)"><path d="M0 30H100M0 48H100M0 66H100" stroke="white"
                stroke-width="7" transform="rotate({angle} 50 48)"/></g>
            <path d="M2 49 18 34V64ZM98 49 82 34V64Z" fill="url(#gilt)" stroke="{LINE}"
                stroke-width="3" transform="rotate({angle} 49.5 49.5)"/>"#
        )
    }
}

/// It is longer in the way that its tile will clear.
fn tray(axis: Axis) -> String {
    let angle = if axis == Axis::Row { 0 } else { 90 };
    format!(
        r##"<g transform="rotate({angle} 50 50)"><rect x="2" y="7" width="96" height="86" rx="24" fill="{LINE}"/>
        <rect x="7" y="12" width="86" height="76" rx="19" fill="#1a0f24" stroke="url(#gilt)" stroke-width="5"/></g>"##
    )
}

/// The palette is made for a dark ground, and would be pale on the mat.
fn deepened(Rgb(red, green, blue): Rgb) -> Rgb {
    let deepen = |level: u8| (250.0 * (f32::from(level) / 255.0).powf(1.45)) as u8;
    Rgb(deepen(red), deepen(green), deepen(blue))
}

pub(super) const GILT: &str = r##"<linearGradient id="gilt" x2="1" y2="1"><stop stop-color="#fff8c9"/>
    <stop offset=".35" stop-color="#ffc61f"/><stop offset=".55" stop-color="#fff0a0"/>
    <stop offset="1" stop-color="#e88f00"/></linearGradient>"##;

/// What a wrapped plate lies in, with its corners out.
const CLOTH: &str = r##"<path d="M6 6 30 12 50 5 70 12 94 6 88 30 95 50 88 70 94 94 70 88 50 95 30 88 6 94 12 70 5 50 12 30Z"
        stroke="#35170d" stroke-width="11"/>
    <path d="M6 6 30 12 50 5 70 12 94 6 88 30 95 50 88 70 94 94 70 88 50 95 30 88 6 94 12 70 5 50 12 30Z"
        fill="#1a0f24" stroke="url(#gilt)" stroke-width="5"/>"##;

const BOW: &str = r##"<g fill="url(#gilt)" stroke="#35170d" stroke-width="3">
    <path d="M50 82C36 66 26 70 27 82S38 97 50 82C62 97 72 94 73 82S64 66 50 82Z"/>
    <circle cx="50" cy="82" r="6.5" fill="#e8344a"/></g>"##;

#[test]
fn plates_differ_by_kind_and_finish_even_in_one_colour() {
    let finishes =
        [Finish::Plain, Finish::Striped(Axis::Row), Finish::Striped(Axis::Column), Finish::Wrapped];
    let plates = |kind| finishes.map(|finish| Plate { kind, glaze: WHITE, finish });
    crate::canvas::assert_all_differ((0..SHAPES.len()).flat_map(plates));
}
