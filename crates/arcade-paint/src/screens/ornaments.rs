//! Stars, rays and ribbons, and the spring that they come in with.

use std::{borrow::Cow, f32::consts::TAU};

use arcade::{
    game_kit::ease_out,
    palette::{GOLD, WHITE},
    play::StarShow,
};
use glam::{Vec2, vec2};
use grid_core::named_enum;

use crate::{
    art::Icon,
    canvas::{Canvas, Faded, Pose, Rect, Sprite, svg_of_shapes},
};

named_enum! {
    /// The stars, the crown and the flag have colours of their own. The others are white, to be tinted.
    pub enum Ornament: "ornament" {
        Star = "star", EmptyStar = "empty-star", Rays = "rays", RibbonEnd = "ribbon-end",
        Crown = "crown", Ghost = "ghost", Flag = "flag",
    }
}

const STAR: &str =
    "M50 11 62.5 35.5 89 40 70 59.5 74.5 87 50 74.5 25.5 87 30 59.5 11 40 37.5 35.5Z";
/// The width of three stars in an arch, as a multiple of its height.
pub const ARCH_ASPECT: f32 = 2.6;

impl Sprite for Ornament {
    fn svg(self) -> Cow<'static, str> {
        let star = |fill: &str, rim: &str| {
            format!(
                r#"<path d="{STAR}" stroke="{rim}" stroke-width="18"/>
                <path d="{STAR}" fill="{fill}" stroke="{fill}" stroke-width="8"/>"#
            )
        };
        svg_of_shapes(&match self {
            Self::Star => {
                star("#ffcb2e", "#9c5200")
                    + r##"<path d="M50 54 89 40 70 59.5ZM50 54 74.5 87 50 74.5ZM50 54 25.5 87 30 59.5Z
                    M50 54V11L62.5 35.5Z" fill="#f7a70f"/>
                    <path d="M20 42 39 39 47 22" fill="none" stroke="#fff6c9" stroke-width="4"/>"##
            }
            Self::EmptyStar => star("#8b8798", "#45414f"),
            Self::Rays => r#"<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50"
                r="50"><stop offset=".15" stop-color="white"/>
                <stop offset=".55" stop-color="white" stop-opacity=".25"/>
                <stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
                <circle cx="50" cy="50" r="25" fill="none" stroke="url(#g)" stroke-width="50"
                stroke-linecap="butt" stroke-dasharray="5.5 7.59"/>"#
                .into(),
            Self::Crown => r##"<path d="M20 78 11 30 34 48 50 18 66 48 89 30 80 78Z" fill="#ffcb2e"
                stroke="#7a3f00" stroke-width="9"/>
                <path d="M27 66H73" stroke="#f08a00" stroke-width="7"/>"##
                .into(),
            Self::Ghost => {
                r##"<path d="M16 90V44a34 34 0 0 1 68 0V90L67 77 50 90 33 77Z" fill="white"
                stroke="#0a0612" stroke-width="7"/>
                <path d="M38 40v8M62 40v8" stroke="#0a0612" stroke-width="12"/>"##
                    .into()
            }
            Self::Flag => r##"<path d="M16 14H88V66H16Z" fill="white"/>
                <path d="M16 14H40V40H16ZM64 14H88V40H64ZM40 40H64V66H40Z" fill="#0a0612"/>
                <path d="M16 94V14H88V66H16" fill="none" stroke="#0a0612" stroke-width="8"/>"##
                .into(),
            Self::RibbonEnd => {
                r#"<path d="M4 8H96V92H4L34 50Z" fill="white" stroke="white" stroke-width="8"/>"#
                    .into()
            }
        })
    }
}

/// From 0 to 1, by way of about 1.1.
pub fn spring(progress: f32) -> f32 {
    let left = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + 2.7 * left.powi(3) + 1.7 * left.powi(2)
}

/// Golden rays, to stand behind good news.
pub fn rays(canvas: &mut Canvas, centre: Vec2, side: f32, zoom: f32, angle: f32) {
    let pose = Pose::new(centre, side).zoomed(zoom).turned(angle);
    canvas.sprite(Ornament::Rays, pose, GOLD.mix(WHITE, 0.35).faded(0.85));
}

/// Three stars in an arch. Each that is earned springs up on its beat, and throws sparks.
pub fn star_arch(canvas: &mut Canvas, area: Rect, show: StarShow) {
    for star in 0..3_u8 {
        let across = f32::from(star) - 1.0;
        let centre = area.centre() + vec2(across * 0.88, across.abs() * 0.12) * area.h;
        let pose = Pose::new(centre, area.h * (1.0 - 0.2 * across.abs())).turned(across * 0.26);
        canvas.sprite(Ornament::EmptyStar, pose, WHITE);
        let beat = show.beats - f32::from(star);
        if star < show.earned.count() && beat > 0.0 {
            let zoom = spring(beat * 1.6) + 0.35 * (beat.min(1.0) * TAU / 2.0).sin().max(0.0);
            canvas.sprite(Ornament::Star, pose.zoomed(zoom), WHITE);
            sparks(canvas, pose, beat / 1.5);
        }
    }
}

fn sparks(canvas: &mut Canvas, from: Pose, progress: f32) {
    for spark in (0..8_u8).filter(|_| progress < 1.0) {
        let way = Vec2::from_angle(from.angle + TAU * f32::from(spark) / 8.0);
        let pose = from.part(way * (0.4 + 0.6 * ease_out(progress)), 0.26).zoomed(1.0 - progress);
        canvas.sprite(Icon::Sparkle, pose, if spark % 2 == 0 { WHITE } else { GOLD });
    }
}

#[test]
fn every_ornament_draws_something_of_its_own() {
    crate::canvas::assert_all_differ(<Ornament as grid_core::Named>::ALL.iter().copied());
}
