//! The things of the place, on a square of 100 whose bottom they stand on. White ones are tinted.

use std::borrow::Cow;

use arcade::palette::Rgb;

use crate::canvas::{Sprite, svg_of_shapes};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Prop {
    Lantern(Rgb),
    Jar(Rgb),
    Flower,
    CherryTree,
    WaveCrest,
    FishCrest,
    LeafCrest,
    Tea,
    Steam,
    Chopsticks,
    Soy,
    Platter,
    Catch,
    Teapot,
    Dumplings,
    WasabiRoot,
    House,
    Pagoda,
    Boat,
    Gull,
    Bamboo,
    Mountain,
    Steamer,
}

impl Sprite for Prop {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(&match self {
            Self::Lantern(paper) => lantern(paper),
            Self::Jar(glaze) => jar(glaze),
            Self::Flower => flower(),
            Self::CherryTree => CHERRY_TREE.into(),
            Self::WaveCrest => WAVE_CREST.into(),
            Self::FishCrest => FISH_CREST.into(),
            Self::LeafCrest => LEAF_CREST.into(),
            Self::Tea => TEA.into(),
            Self::Steam => STEAM.into(),
            Self::Chopsticks => CHOPSTICKS.into(),
            Self::Soy => SOY.into(),
            Self::Platter => [BOARD, PLATTER].concat(),
            Self::Catch => [BOARD, CATCH].concat(),
            Self::Teapot => TEAPOT.into(),
            Self::Dumplings => dumplings(),
            Self::WasabiRoot => [BOARD, WASABI_ROOT].concat(),
            Self::House => HOUSE.into(),
            Self::Pagoda => PAGODA.into(),
            Self::Boat => BOAT.into(),
            Self::Gull => GULL.into(),
            Self::Bamboo => BAMBOO.into(),
            Self::Mountain => MOUNTAIN.into(),
            Self::Steamer => STEAMER.into(),
        })
    }
}

fn lantern(paper: Rgb) -> String {
    let (flame, rib) = (paper.mix(Rgb::hex(0xfff3b8), 0.8), paper.mix(Rgb::hex(0x4a1408), 0.4));
    format!(
        r##"<radialGradient id="lit" r=".62"><stop stop-color="{flame}"/><stop offset=".62" stop-color="{paper}"/>
        <stop offset="1" stop-color="{rib}"/></radialGradient>
        <path d="M36 11C8 18 8 70 36 77H64C92 70 92 18 64 11Z" fill="url(#lit)"/>
        <path d="M25 19Q50 23 75 19M19 28Q50 32 81 28M16 38Q50 41 84 38M16 48Q50 52 84 48M18 58Q50 63 82 58M24 67Q50 73 76 67"
            fill="none" stroke="{rib}" stroke-width="1.1" opacity=".6"/>
        <path d="M36 6H64V12H36ZM36 76H64V82H36Z" fill="#22100b" stroke="#22100b" stroke-width="2"/>
        <path d="M50 83V88M47 98 50 88 53 98Z" fill="#e9b949" stroke="#e9b949" stroke-width="2.5"/>"##
    )
}

fn jar(glaze: Rgb) -> String {
    format!(
        r##"<path d="M34 32C8 44 16 88 32 100H68C84 88 92 44 66 32Z" fill="{glaze}"/>
        <path d="M66 32C92 44 84 88 68 100H58C74 84 78 50 60 32Z" opacity=".2"/>
        <rect x="30" y="22" width="40" height="12" rx="4" fill="#4a2814"/>
        <path d="M38 52H60V84H38Z" fill="#fbf3df"/><path d="M44 60H54M49 60V77M44 69H54" stroke="#4a2814" stroke-width="2.5"/>"##
    )
}

fn flower() -> String {
    let petal = |n| {
        format!(
            r#"<path d="M50 44C28 30 36 10 44 4L50 12 56 4C64 10 72 30 50 44Z" fill="white" transform="rotate({} 50 50)"/>"#,
            n * 72
        )
    };
    (0..5).map(petal).collect()
}

fn dumplings() -> String {
    let skewer = |y: u8| {
        format!(
            r##"<g transform="translate(0 {y}) rotate(-12 50 50)"><path d="M14 50H92" stroke="#e3c285" stroke-width="2.5"/>
            <g stroke="#5a2a20" stroke-width="1"><circle cx="62" cy="50" r="9.5" fill="#a5cf6a"/>
            <circle cx="45" cy="50" r="9.5" fill="#fffaf0"/><circle cx="28" cy="50" r="9.5" fill="#ff9fbf"/></g></g>"##
        )
    };
    let dish = r##"<ellipse cx="50" cy="82" rx="47" ry="16" opacity=".3"/>
        <ellipse cx="50" cy="76" rx="46" ry="18" fill="#22100b" stroke="#e9b949" stroke-width="1.5"/>"##;
    [dish, &skewer(12), &skewer(25)].concat()
}

const WAVE_CREST: &str = r#"<g fill="none" stroke="white" stroke-width="8"><circle cx="50" cy="50" r="44"/>
    <path d="M24 42Q37 26 50 40T76 38M24 64Q37 48 50 62T76 60"/></g>"#;

const FISH_CREST: &str = r#"<path d="M2 50C20 18 58 22 74 44L97 26 90 50 97 74 74 56C58 78 20 82 2 50ZM24 41a5 5 0 1 0 .01 0Z" fill="white" fill-rule="evenodd"/>"#;

const LEAF_CREST: &str = r#"<path d="M12 88C2 34 42 8 92 8 92 58 66 98 12 88ZM16 84Q48 60 68 32 40 52 16 84Z" fill="white" fill-rule="evenodd"/>"#;

const TEA: &str = r##"<ellipse cx="54" cy="90" rx="34" ry="9" opacity=".3"/>
    <path d="M22 32 26 80C28 97 72 97 74 80L78 32Z" fill="#e6dcc4"/>
    <path d="M22 32 24 58Q30 68 36 58 42 74 50 61 58 69 63 58 70 66 76 56L78 32Z" fill="#35686b"/>
    <path d="M66 38 64 91Q73 87 74 80L78 32Z" opacity=".15"/>
    <ellipse cx="50" cy="32" rx="28" ry="10" fill="#f3ecd9"/><ellipse cx="50" cy="33" rx="23" ry="7" fill="#93b53f"/>"##;

const STEAM: &str = r#"<path d="M50 94C26 70 72 56 50 32 42 22 46 14 52 6" fill="none" stroke="white" stroke-width="8"/>"#;

const CHOPSTICKS: &str = r##"<path d="M8 66 94 50M10 74 96 62" stroke="black" stroke-width="3" opacity=".25"/>
    <rect x="18" y="54" width="9" height="20" rx="4" fill="#e6dcc4" transform="rotate(-10 22 64)"/>
    <path d="M6 61 92 43 93 47.500ZM8 69 95 54 95.5 58.500Z" fill="#22100b" stroke="#22100b" stroke-width="1.6"/>
    <path d="M74 48.6 92 45.200M76 59 94.5 56.2" stroke="#d8352a" stroke-width="4.6"/>"##;

const SOY: &str = r##"<ellipse cx="52" cy="80" rx="42" ry="15" opacity=".3"/>
    <path d="M8 64C12 96 88 96 92 64Z" fill="#c9bfa6"/><ellipse cx="50" cy="64" rx="42" ry="18" fill="#f3ecd9"/>
    <ellipse cx="50" cy="66" rx="31" ry="12" fill="#33150b"/>
    <path d="M30 64Q36 59 46 59" fill="none" stroke="#9c6a4a" stroke-width="3"/>"##;

const BOARD: &str = r##"<ellipse cx="52" cy="92" rx="47" ry="7" opacity=".3"/>
    <path d="M16 82H26V93H16ZM74 82H84V93H74Z" fill="#8a5c2c"/>
    <path d="M4 79H96V86H4Z" fill="#c4934f"/><path d="M14 60H86L96 79H4Z" fill="#efd097"/>"##;

const PLATTER: &str = r##"<path d="M10 74Q30 50 88 64 60 82 10 74Z" fill="#4f8a34"/>
    <rect x="15" y="58" width="32" height="15" rx="7" fill="#fffaf0"/><rect x="52" y="58" width="32" height="15" rx="7" fill="#fffaf0"/>
    <path d="M11 63C10 46 52 46 51 63Q31 59 11 63Z" fill="#ff8636"/><path d="M49 63C48 46 89 46 88 63Q68 59 49 63Z" fill="#db3446"/>
    <path d="M20 59l4-6M29 58l4-6M38 59l4-5" stroke="#ffe0bd" stroke-width="1.8"/>
    <path d="M59 58l4-4M68 58l4-5" stroke="#f4818b" stroke-width="1.5"/>"##;

const CATCH: &str = r##"<path d="M12 75 18 66 27 72 36 68 46 75 58 69 68 75 80 67 89 76Z" fill="#dff4fa"/>
    <path d="M30 46Q44 30 64 47ZM74 56 95 40 90 57 96 71Z" fill="#c93a3a"/>
    <path d="M7 60C20 34 58 38 78 57 58 78 22 78 7 60Z" fill="#ef5f55"/><path d="M7 60Q44 68 78 57 58 78 28 72 14 68 7 60Z" fill="#ffd9cc"/>
    <path d="M28 48Q35 57 29 66M40 56l10 3-9 5" fill="none" stroke="#b02f30" stroke-width="1.6"/>
    <circle cx="19" cy="55" r="3.5" fill="white"/><circle cx="19" cy="55" r="1.8" fill="#22100b"/>"##;

const TEAPOT: &str = r##"<ellipse cx="54" cy="91" rx="38" ry="7" opacity=".3"/>
    <path d="M33 52C26 10 82 10 75 52" fill="none" stroke="#d9b06a" stroke-width="4"/>
    <path d="M28 76Q12 72 7 52H14Q19 62 30 62Z" fill="#1f2b2d"/>
    <path d="M38 47C14 54 18 92 42 92H66C90 92 94 54 70 47Z" fill="#2c3d40"/>
    <ellipse cx="54" cy="47" rx="17" ry="5" fill="#49605f"/><circle cx="54" cy="41" r="4" fill="#d9b06a"/>
    <path d="M30 63Q54 71 79 63M28 71Q54 80 81 71M31 79Q54 88 78 79" fill="none" stroke="#6b8583" stroke-width="2.4" stroke-dasharray=".1 5"/>"##;

const WASABI_ROOT: &str = r##"<path d="M52 58 66 38M52 60 78 46" stroke="#7fb04a" stroke-width="3"/>
    <path d="M64 42C48 30 62 14 76 18 84 32 78 44 64 42ZM76 48C72 32 90 28 97 36 96 50 86 56 76 48Z" fill="#3f8433"/>
    <path d="M13 73Q22 56 50 52 59 58 54 67 34 76 13 73Z" fill="#86a844"/>
    <path d="M26 64l2 7M35 59l3 10M44 56l3 10" stroke="#56742a" stroke-width="2"/>
    <path d="M62 76Q58 68 67 66 68 60 73 57 78 61 77 66 86 69 82 76Z" fill="#b4e05a"/>"##;

const HOUSE: &str = r##"<g fill="#43203a"><path d="M8 70H92V100H8ZM24 50H76V70H24Z"/>
    <path d="M0 74Q12 72 18 62H82Q88 72 100 74ZM12 53Q26 50 32 38H68Q74 50 88 53Z" fill="#2f1530"/></g>
    <path d="M16 79H34V92H16ZM66 79H84V92H66ZM41 54H59V61H41Z" fill="#f5ad55"/>
    <path d="M22 79V92M28 79V92M72 79V92M78 79V92M47 54V61M53 54V61" stroke="#43203a" stroke-width="1.2"/>"##;

const PAGODA: &str = r##"<path d="M32 76H68V100H32ZM36 50H64V76H36ZM40 28H60V50H40Z" fill="#43203a"/>
    <path d="M12 74Q30 76 37 64H63Q70 76 88 74L78 81H22ZM19 51Q34 53 41 42H59Q66 53 81 51L73 57H27ZM26 29Q42 30 49 16V2H51V16Q58 30 74 29L67 35H33Z" fill="#2f1530"/>
    <path d="M45 85H55V98H45ZM46 58H54V63H46ZM47 36H53V41H47Z" fill="#f5ad55"/>"##;

const BOAT: &str = r##"<path d="M46 18V76M46 20 10 70M46 20 88 72" stroke="#1c3550" stroke-width="1.5"/>
    <path d="M47 18 68 24 47 31Z" fill="#e5392b"/><path d="M54 56H76V78H54Z" fill="#f3ecd9"/>
    <path d="M58 61H64V67H58ZM67 61H73V67H67ZM51 53H79V57H51Z" fill="#1c3550"/>
    <path d="M4 69Q40 78 94 74L86 92H20Z" fill="#f3ecd9"/><path d="M14 84H90L86 92H20Z" fill="#b8362c"/>"##;

const GULL: &str =
    r#"<path d="M6 50Q30 28 50 58 70 28 94 50" fill="none" stroke="white" stroke-width="7"/>"#;

const BAMBOO: &str = r#"<path d="M50 44Q24 24 2 34 24 48 50 44ZM50 46Q20 50 10 78 38 72 50 46ZM50 34Q66 10 94 10 80 36 50 34ZM50 38Q80 36 98 58 70 60 50 38ZM50 42Q72 58 72 88 52 70 50 42Z" fill="white"/>"#;

const MOUNTAIN: &str = r##"<path d="M0 100Q30 72 42 36H58Q70 72 100 100Z" fill="#8468a8"/>
    <path d="M42 36H58Q61 46 66 56L59 52 55 60 50 52 44 59 41 52 34 56Q39 46 42 36Z" fill="#fff3f4"/>"##;

const CHERRY_TREE: &str = r##"<g fill="#ee8fb4"><circle cx="22" cy="52" r="20"/><circle cx="78" cy="50" r="20"/><circle cx="50" cy="44" r="28"/></g>
    <path d="M50 100Q54 78 48 58M51 80Q38 72 28 56M51 74Q64 68 72 54" fill="none" stroke="#4d2533" stroke-width="4.5"/>
    <g fill="#ffbcd4"><circle cx="24" cy="42" r="15"/><circle cx="46" cy="28" r="19"/><circle cx="70" cy="36" r="17"/><circle cx="50" cy="48" r="12"/></g>
    <path d="M20 38h.1M38 24h.1M52 18h.1M56 36h.1M72 30h.1M84 50h.1M12 56h.1M40 44h.1M66 48h.1" stroke="#fff0f5" stroke-width="4"/>"##;

const STEAMER: &str = r##"<path d="M14 54H86V100H14Z" fill="#d9b06a"/><path d="M12 54Q50 24 88 54Z" fill="#c4934f"/>
    <path d="M13 56H87M13 76H87M13 96H87M46 38H54" stroke="#8a5c2c" stroke-width="5"/>
    <path d="M40 62v8M46 62v8M60 82v8M66 82v8" stroke="#8a5c2c" stroke-width="2"/>"##;

#[test]
fn every_prop_draws_something_of_its_own() {
    use Prop::*;
    let red = Rgb::hex(0xff0000);
    crate::canvas::assert_all_differ([
        Lantern(red),
        Jar(red),
        Flower,
        CherryTree,
        WaveCrest,
        FishCrest,
        LeafCrest,
        Tea,
        Steam,
        Chopsticks,
        Soy,
        Platter,
        Catch,
        Teapot,
        Dumplings,
        WasabiRoot,
        House,
        Pagoda,
        Boat,
        Gull,
        Bamboo,
        Mountain,
        Steamer,
    ]);
}
