//! The editor's icons: white shapes on a square of 100, to be tinted when they are drawn.

use std::borrow::Cow;

use grid_core::named_enum;

use crate::canvas::{Sprite, svg_of_shapes};

named_enum! {
    pub enum ToolIcon: "icon" {
        Brush = "brush", Eraser = "eraser", Grid = "grid", Flag = "flag",
        Flask = "flask", Share = "share", Mirror = "mirror", Corners = "corners",
        Bin = "bin", Lens = "lens",
    }
}

impl Sprite for ToolIcon {
    fn svg(self) -> Cow<'static, str> {
        let (lines, solid) = match self {
            Self::Brush => ("M84 14 52 52", "M44 56Q26 54 25 70 24 80 13 84 48 94 50 63Z"),
            Self::Eraser => {
                ("M38 84 13 60 56 17 86 47 50 84ZM50 84H86", "M35 38 56 17 86 47 65 68Z")
            }
            Self::Grid => ("M16 16H84V84H16ZM16 50H84M50 16V84", ""),
            Self::Flag => ("M24 88V14", "M24 18H80L67 36 80 54H24Z"),
            Self::Flask => (
                "M35 13H65M41 13V40L17 80Q14 87 22 87H78Q86 87 83 80L59 40V13",
                "M29 64H71L81 84H19Z",
            ),
            Self::Share => ("M50 60V12M32 29 50 11 68 29M28 46H18V87H82V46H72", ""),
            Self::Mirror => ("M50 10V22M50 44V56M50 78V90M68 28 90 74H68Z", "M32 28 10 74H32Z"),
            Self::Corners => {
                ("M64 36V12L88 36ZM36 64V88L12 64ZM64 64V88L88 64Z", "M36 36V12L12 36Z")
            }
            Self::Lens => {
                ("M13 42a29 29 0 1 0 58 0a29 29 0 1 0-58 0M64 64 87 87M31 42H53M42 31V53", "")
            }
            Self::Bin => ("M15 27H85M38 26V13H62V26M24 28 29 87H71L76 28M42 46V69M58 46V69", ""),
        };
        svg_of_shapes(&format!(
            r#"<g stroke="white" stroke-width="9.5"><path d="{lines}" fill="none"/>
            <path d="{solid}" fill="white"/></g>"#
        ))
    }
}

#[test]
fn every_icon_draws_something_of_its_own() {
    crate::canvas::assert_all_differ(<ToolIcon as grid_core::Named>::ALL.iter().copied());
}
