//! A face for whoever sits in a seat, white, to be tinted with the seat's colour.

use std::borrow::Cow;

use grid_core::matches::Skill;

use crate::canvas::{Sprite, svg_of_shapes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Person,
    /// A person who is pressing a key, or who has won.
    Cheering,
    Bot(Skill),
    Ghost,
}

const ROUND_HEAD: &str = "M8 52a42 42 0 1 0 84 0a42 42 0 1 0-84 0Z";
const BOT_HEAD: &str = "M27 26H73Q87 26 87 40V50H93V68H87V78Q87 92 73 92H27Q13 92 13 78V68H7V50H13\
    V40Q13 26 27 26ZM43 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0ZM50 18V26";
const SHEET: &str = "M14 92V46a36 36 0 0 1 72 0V92L74 82 62 92 50 82 38 92 26 82Z";

impl Sprite for Face {
    fn svg(self) -> Cow<'static, str> {
        let (head, eyes, lines) = match self {
            Self::Person => (ROUND_HEAD, "M36 42v5M64 42v5", "M33 63Q50 79 67 63"),
            Self::Cheering => {
                (ROUND_HEAD, "", "M27 46Q35 35 43 46M57 46Q65 35 73 46M33 60H67Q65 79 50 79T33 60Z")
            }
            Self::Ghost => (SHEET, "M38 42v7M62 42v7M50 66v.1", ""),
            Self::Bot(Skill::Easy) => {
                (BOT_HEAD, "", "M27 52Q35 60 43 52M57 52Q65 60 73 52M43 73Q50 78 57 73")
            }
            Self::Bot(Skill::Normal) => (BOT_HEAD, "M35 50v4M65 50v4", "M36 71Q50 81 64 71"),
            Self::Bot(Skill::Hard) => {
                (BOT_HEAD, "M36 56v.1M64 56v.1", "M26 41 44 48M74 41 56 48M38 76H56L64 72")
            }
            Self::Bot(Skill::Best) => {
                (BOT_HEAD, "M30 52H40M60 52H70M33 57H38M62 57H67", "M22 48H78M38 76Q54 81 66 71")
            }
            Self::Bot(_) => (BOT_HEAD, "M35 48v.1M66 57v.1", "M32 75 41 70 50 77 59 70 68 75"),
        };
        svg_of_shapes(&format!(
            r##"<g stroke="#241c33" stroke-width="5"><path d="{head}" fill="white"/>
            <path d="{eyes}" fill="none" stroke-width="11"/><path d="{lines}" fill="none"/></g>"##
        ))
    }
}

#[test]
fn every_face_is_its_own() {
    let bots = <Skill as grid_core::Named>::ALL.iter().copied().map(Face::Bot);
    crate::canvas::assert_all_differ(bots.chain([Face::Person, Face::Cheering, Face::Ghost]));
}
