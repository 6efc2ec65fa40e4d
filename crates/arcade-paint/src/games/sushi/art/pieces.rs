//! All on the board that is not a plate. What is white is tinted when it is drawn.

use std::borrow::Cow;

use super::plate::GILT;
use crate::canvas::{Sprite, svg_of_shapes};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Piece {
    /// One cell of the mat.
    Slats,
    Bomb,
    Rice,
    Exit,
    Crate {
        layers: u8,
    },
    Jelly {
        layers: u8,
    },
    Chains,
    Wasabi,
    /// Light from behind something precious.
    Rays,
    /// A crumb, a drop or a splinter, by how it is stretched.
    Shard,
}

impl Sprite for Piece {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(&match self {
            Self::Slats => slats(),
            Self::Bomb => bomb(),
            Self::Rice => [GILT, RICE].concat(),
            Self::Exit => [GILT, EXIT].concat(),
            Self::Crate { layers } => crate_of(layers),
            Self::Jelly { layers: ..2 } => THIN_JELLY.into(),
            Self::Jelly { .. } => THICK_JELLY.into(),
            Self::Chains => [GILT, CHAINS].concat(),
            Self::Wasabi => WASABI.into(),
            Self::Rays => rays(),
            Self::Shard => r#"<circle cx="50" cy="50" r="46" fill="white"/>"#.into(),
        })
    }
}

fn slats() -> String {
    const TONES: [&str; 6] = ["#e9d29a", "#e2c88b", "#ecd7a3", "#dfc486", "#e7cf95", "#e3ca8f"];
    let slats = (0..).zip(TONES).map(|(row, tone): (u8, _)| {
        let top = f32::from(row) * 100.0 / 6.0;
        format!(
            r##"<g transform="translate(0 {top})"><path d="M0 1H100V15.6H0Z" fill="{tone}"/>
            <path d="M0 3H100V6H0Z" fill="#f6e7bd" opacity=".6"/>
            <path d="M0 4V13M100 4V13" stroke="#b39558" stroke-width="4"/></g>"##
        )
    });
    format!(r##"<path d="M0 0H100V100H0Z" fill="#c2a465"/>{}"##, slats.collect::<String>())
}

/// A dish of black lacquer with a pearl of every colour.
fn bomb() -> String {
    const PEARLS: [&str; 6] = ["#ff5a4d", "#ffc21f", "#8fe03f", "#2fe0c6", "#4aa3ff", "#b877ff"];
    let pearls = (0..).step_by(60).zip(PEARLS).map(|(angle, colour)| {
        format!(
            r#"<g transform="rotate({angle} 50 50)"><circle cx="50" cy="26" r="10.5" fill="{colour}"/>
            <circle cx="47" cy="22.5" r="3" fill="white"/></g>"#
        )
    });
    format!(
        r##"{GILT}<circle cx="50" cy="50" r="48" fill="#35170d"/>
        <circle cx="50" cy="50" r="42" fill="#1a0f24" stroke="url(#gilt)" stroke-width="7"/>{}
        <path d="M50 36Q52 48 64 50 52 52 50 64 48 52 36 50 48 48 50 36Z" fill="white"/>"##,
        pearls.collect::<String>()
    )
}

fn rays() -> String {
    let rays = (0..12).map(|ray| {
        format!(r#"<path d="M50 50 43 0H57Z" transform="rotate({} 50 50)"/>"#, ray * 30)
    });
    format!(
        r#"<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">
        <stop offset=".55" stop-color="white"/><stop offset="1" stop-color="white" stop-opacity="0"/>
        </radialGradient><g fill="url(#fade)">{}</g>"#,
        rays.collect::<String>()
    )
}

/// Pale boards; then darker ones with a brace; then the darkest, with two and iron corners.
fn crate_of(layers: u8) -> String {
    let (wood, seam) = match layers {
        ..2 => ("#e09a4c", "#a5642a"),
        2 => ("#b9702f", "#7e4419"),
        _ => ("#7d4522", "#4f2810"),
    };
    let beam = |path: &str| {
        format!(
            r##"<path d="{path}" fill="none" stroke="#35170d" stroke-width="17"/>
            <path d="{path}" fill="none" stroke="{wood}" stroke-width="11"/>"##
        )
    };
    let braces = match layers {
        ..2 => String::new(),
        2 => beam("M16 84 84 16"),
        _ => beam("M16 84 84 16M16 16 84 84"),
    };
    let iron = r##"<path d="M4 4H36V19H19V36H4ZM96 4H64V19H81V36H96ZM4 96H36V81H19V64H4ZM96 96H64V81H81V64H96Z"
        fill="#b9c4d2" stroke="#35170d" stroke-width="3"/>"##;
    format!(
        r##"<path d="M8 8H92V92H8Z" fill="{wood}"/><path d="M8 8H92V27H8Z" fill="{seam}" opacity=".5"/>
        <path d="M10 39H90M10 61H90" stroke="{seam}" stroke-width="3.5"/>{braces}{}{}
        <path d="M12 12h.1M88 12h.1M12 88h.1M88 88h.1" stroke="#35170d" stroke-width="5"/>"##,
        beam("M12 12H88V88H12Z"),
        if layers > 2 { iron } else { "" },
    )
}

const THIN_JELLY: &str = r##"<rect x="2" y="2" width="96" height="96" rx="15" fill="#ff9fd0" stroke="#e2569f" stroke-width="3"/>
    <path d="M8 24Q8 8 24 8" fill="none" stroke="white" stroke-width="5"/>
    <path d="M92 78Q92 92 78 92" fill="none" stroke="#f277b8" stroke-width="5"/>"##;

/// It is darker, and has a second rim.
const THICK_JELLY: &str = r##"<rect x="2" y="2" width="96" height="96" rx="15" fill="#c4187c" stroke="#6e0a47" stroke-width="3"/>
    <rect x="8" y="8" width="84" height="84" rx="10" fill="#9c0f63" stroke="#ff8fcb" stroke-width="3"/>
    <path d="M8 24V18Q8 8 18 8H24" fill="none" stroke="white" stroke-width="5"/>"##;

/// It stands on no plate, and has the arrow of its exit.
const RICE: &str = r##"<g stroke="#35170d" stroke-width="3.5">
    <path d="M56 30 90 5M62 35 96 15" stroke-width="8"/><path d="M56 30 90 5M62 35 96 15" stroke="#e8344a" stroke-width="3.5"/>
    <path d="M12 48Q7 34 21 30 22 17 36 18 46 7 58 16 73 14 76 28 92 31 88 48Z" fill="#fffdf6"/>
    <path d="M34 84H66V95H34Z" fill="url(#gilt)"/>
    <path d="M6 46H94C94 74 76 88 50 88S6 74 6 46Z" fill="#3b3585"/>
    <rect x="4" y="43" width="92" height="9" rx="4.5" fill="url(#gilt)" stroke-width="3"/></g>
    <path d="M30 34l4-3M48 26l4 2M64 34l4 1M45 37h4" stroke="#d8ccb4" stroke-width="3.5"/>
    <path d="M44 57H56V66H66L50 82 34 66H44Z" fill="url(#gilt)"/>"##;

const EXIT: &str = r##"<rect x="6" y="31" width="88" height="38" rx="19" fill="#27223f" stroke="url(#gilt)" stroke-width="6"/>
    <path d="M38 18H62V44H80L50 80 20 44H38Z" fill="url(#gilt)" stroke="#35170d" stroke-width="5"/>"##;

const CHAINS: &str = r##"<g fill="none"><rect x="5" y="5" width="90" height="90" rx="12" stroke="#232733" stroke-width="9"/>
    <rect x="5" y="5" width="90" height="90" rx="12" stroke="#aeb9cc" stroke-width="4"/>
    <path d="M6 58Q24 84 50 82 76 84 94 58M6 30 30 6M70 6 94 30" stroke="#232733" stroke-width="11"/>
    <path d="M6 58Q24 84 50 82 76 84 94 58M6 30 30 6M70 6 94 30" stroke="#e3e9f5" stroke-width="5" stroke-dasharray="6 8"/>
    <path d="M42 76V71a8 8 0 0 1 16 0V76" stroke="#232733" stroke-width="9"/>
    <path d="M42 76V71a8 8 0 0 1 16 0V76" stroke="#e3e9f5" stroke-width="4"/></g>
    <rect x="33" y="74" width="34" height="24" rx="6" fill="url(#gilt)" stroke="#232733" stroke-width="3.5"/>
    <path d="M50 83v6" stroke="#232733" stroke-width="6"/>"##;

/// A scowling dollop on a smear that fills the cell, so that nobody takes it for a green plate.
const WASABI: &str = r##"<path d="M20 5Q35 9 50 4 66 9 80 5 96 6 95 22 91 36 96 50 91 65 95 79 95 96 79 95 65 91 50 96 35 91 21 95 4 95 5 79 9 65 4 50 9 36 5 22 4 6 20 5Z" fill="#4f8a24" stroke="#27490f" stroke-width="4"/>
    <path d="M27 86C10 86 9 64 23 59 17 45 27 36 37 35 36 25 52 24 55 11 67 17 70 28 66 36 79 38 83 50 77 59 91 64 90 86 73 86Z" fill="#b4e05a" stroke="#27490f" stroke-width="4"/>
    <path d="M37 35Q50 42 66 36" fill="none" stroke="#7fb336" stroke-width="4"/>
    <path d="M45 29Q53 26 57 20M19 72Q19 67 23 65" fill="none" stroke="#effcc4" stroke-width="4"/>
    <path d="M31 50 45 56M69 50 55 56M42 73Q51 80 59 72" fill="none" stroke="#1c330b" stroke-width="4.5"/>
    <circle cx="38" cy="63" r="4.5" fill="#1c330b"/><circle cx="62" cy="63" r="4.5" fill="#1c330b"/>"##;

#[test]
fn every_piece_draws_something_of_its_own() {
    use Piece::*;
    let mut pieces = vec![Slats, Bomb, Rice, Exit, Chains, Wasabi, Rays, Shard];
    pieces.extend((1..=2).map(|layers| Jelly { layers }));
    pieces.extend((1..=3).map(|layers| Crate { layers }));
    crate::canvas::assert_all_differ(pieces);
}
