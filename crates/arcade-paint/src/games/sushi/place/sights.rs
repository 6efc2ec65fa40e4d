//! What is seen behind the counter, as SVG.

pub const HOUSE: &str = r##"<g fill="#43203a"><path d="M8 70H92V100H8ZM24 50H76V70H24Z"/>
    <path d="M0 74Q12 72 18 62H82Q88 72 100 74ZM12 53Q26 50 32 38H68Q74 50 88 53Z" fill="#2f1530"/></g>
    <path d="M16 79H34V92H16ZM66 79H84V92H66ZM41 54H59V61H41Z" fill="#f5ad55"/>
    <path d="M22 79V92M28 79V92M72 79V92M78 79V92M47 54V61M53 54V61" stroke="#43203a" stroke-width="1.2"/>"##;

pub const PAGODA: &str = r##"<path d="M32 76H68V100H32ZM36 50H64V76H36ZM40 28H60V50H40Z" fill="#43203a"/>
    <path d="M12 74Q30 76 37 64H63Q70 76 88 74L78 81H22ZM19 51Q34 53 41 42H59Q66 53 81 51L73 57H27ZM26 29Q42 30 49 16V2H51V16Q58 30 74 29L67 35H33Z" fill="#2f1530"/>
    <path d="M45 85H55V98H45ZM46 58H54V63H46ZM47 36H53V41H47Z" fill="#f5ad55"/>"##;

pub const BOAT: &str = r##"<path d="M46 18V76M46 20 10 70M46 20 88 72" stroke="#1c3550" stroke-width="1.5"/>
    <path d="M47 18 68 24 47 31Z" fill="#e5392b"/><path d="M54 56H76V78H54Z" fill="#f3ecd9"/>
    <path d="M58 61H64V67H58ZM67 61H73V67H67ZM51 53H79V57H51Z" fill="#1c3550"/>
    <path d="M4 69Q40 78 94 74L86 92H20Z" fill="#f3ecd9"/><path d="M14 84H90L86 92H20Z" fill="#b8362c"/>"##;

pub const GULL: &str =
    r#"<path d="M6 50Q30 28 50 58 70 28 94 50" fill="none" stroke="white" stroke-width="7"/>"#;

pub const BAMBOO: &str = r#"<path d="M50 58Q22 52 2 72 28 74 50 58ZM50 60Q24 72 20 98 42 84 50 60ZM50 20Q74 2 98 12 76 28 50 20ZM50 22Q82 26 96 52 66 46 50 22Z" fill="white"/>"#;

pub const MOUNTAIN: &str = r##"<path d="M0 100Q30 72 42 36H58Q70 72 100 100Z" fill="#453678"/>
    <path d="M42 36H58Q61 46 66 56L59 52 55 60 50 52 44 59 41 52 34 56Q39 46 42 36Z" fill="#fff3f4"/>"##;

pub const CHERRY_TREE: &str = r##"<g fill="#ee8fb4"><circle cx="22" cy="52" r="20"/><circle cx="78" cy="50" r="20"/><circle cx="50" cy="44" r="28"/></g>
    <path d="M50 100Q54 78 48 58M51 80Q38 72 28 56M51 74Q64 68 72 54" fill="none" stroke="#4d2533" stroke-width="4.5"/>
    <g fill="#ffbcd4"><circle cx="24" cy="42" r="15"/><circle cx="46" cy="28" r="19"/><circle cx="70" cy="36" r="17"/><circle cx="50" cy="48" r="12"/></g>
    <path d="M20 38h.1M38 24h.1M52 18h.1M56 36h.1M72 30h.1M84 50h.1M12 56h.1M40 44h.1M66 48h.1" stroke="#fff0f5" stroke-width="4"/>"##;

pub const STEAMER: &str = r##"<path d="M14 54H86V100H14Z" fill="#d9b06a"/><path d="M12 54Q50 24 88 54Z" fill="#c4934f"/>
    <path d="M13 56H87M13 76H87M13 96H87M46 38H54" stroke="#8a5c2c" stroke-width="5"/>
    <path d="M40 62v8M46 62v8M60 82v8M66 82v8" stroke="#8a5c2c" stroke-width="2"/>"##;
