//! The dishes. Each has an outline and a main colour of its own, which stand out on its plate.

/// By kind. They take their dark line from the plate.
pub const FOOD: [&str; 8] = [RICE_BALL, SALMON, ROLL, OMELETTE, ROE, PRAWN, AVOCADO, FISH_CAKE];

const RICE_BALL: &str = r##"<path d="M50 10C64 10 92 58 88 73 85 87 15 87 12 73 8 58 36 10 50 10Z" fill="#fffdf6"/>
    <path d="M78 56Q84 72 78 75L68 77" fill="none" stroke="#e6dcc8" stroke-width="6"/>
    <path d="M35 53H65V84H35Z" fill="#1f3a2c"/>
    <path d="M46 26l-3 5M60 38l2 4M33 47l3-4" stroke="#e6dcc8" stroke-width="4"/>"##;

const SALMON: &str = r##"<g transform="rotate(-14 50 50)">
    <rect x="13" y="44" width="74" height="35" rx="17" fill="#fffdf6"/>
    <path d="M4 54C4 30 30 21 52 21S97 31 96 54C95 65 80 56 51 56S5 66 4 54Z" fill="#ff8636"/>
    <path d="M19 53Q20 42 31 30M40 51Q42 38 52 26M61 51Q63 40 71 30M79 53Q80 47 85 41" fill="none" stroke="#ffe0bd" stroke-width="5"/></g>"##;

const ROLL: &str = r##"<path d="M12 41V60C12 96 88 96 88 60V41Z" fill="#16291f"/>
    <ellipse cx="50" cy="42" rx="38" ry="30" fill="#1f3a2c"/>
    <g stroke="none"><ellipse cx="50" cy="42" rx="30" ry="23" fill="#fffdf6"/>
    <ellipse cx="50" cy="42" rx="15" ry="12" fill="#e8344a"/>
    <ellipse cx="46" cy="38" rx="5" ry="3" fill="#ff9aa4"/></g>
    <path d="M21 68Q25 76 34 79" fill="none" stroke="#4c7560" stroke-width="4"/>"##;

const OMELETTE: &str = r##"<rect x="14" y="48" width="72" height="30" rx="15" fill="#fffdf6"/>
    <rect x="6" y="24" width="88" height="37" rx="10" fill="#ffd83a"/>
    <path d="M13 53H87" stroke="#f2ad1d" stroke-width="7"/>
    <path d="M16 33H31M69 33H78" stroke="#fff6c2" stroke-width="5"/>
    <path d="M39 23H61V79H39Z" fill="#1f3a2c"/>"##;

const ROE: &str = r##"<path d="M12 46V68C12 92 88 92 88 68V46Z" fill="#1f3a2c"/>
    <g fill="#f5401f" stroke="#7d1508" stroke-width="3">
    <circle cx="39" cy="25" r="12"/><circle cx="61" cy="25" r="12"/><circle cx="22" cy="42" r="12"/>
    <circle cx="78" cy="42" r="12"/><circle cx="50" cy="36" r="12"/><circle cx="39" cy="50" r="12"/>
    <circle cx="61" cy="50" r="12"/></g>
    <path d="M35 21h.1M59 20h.1M18 38h.1M76 37h.1M47 31h.1M35 47h.1M58 47h.1" stroke="#ffd9b8" stroke-width="6.5"/>
    <path d="M21 68Q24 75 34 77" fill="none" stroke="#4c7560" stroke-width="4"/>"##;

const PRAWN: &str = r##"<path d="M44 74 18 60Q12 70 24 76 14 84 23 92Z" fill="#ee3d3d"/>
    <path d="M17 38C14 12 58 4 78 22 102 46 82 90 42 85 36 80 37 72 42 68 62 68 66 48 52 43 40 39 20 56 17 38Z" fill="#ff9d8c"/>
    <path d="M42 18Q47 27 43 37M67 21Q66 33 58 41M82 45Q74 52 66 52M70 72Q64 69 60 65" fill="none" stroke="#fff3ea" stroke-width="5.5"/>"##;

const AVOCADO: &str = r##"<g transform="rotate(22 50 50)">
    <path d="M50 7C70 7 68 30 78 46 92 72 74 93 50 93S8 72 22 46C32 30 30 7 50 7Z" fill="#3d8a34"/>
    <path d="M50 16C63 16 61 35 71 51 81 70 68 85 50 85S19 70 29 51C39 35 37 16 50 16Z" fill="#e3f29a" stroke="none"/>
    <circle cx="50" cy="62" r="14" fill="#96552a" stroke-width="3"/>
    <path d="M44 58q1-3 4-4" fill="none" stroke="#e0ab7c" stroke-width="4"/></g>"##;

const FISH_CAKE: &str = r##"<path d="M50 14Q64 4 71 21 89 19 84 39 100 50 84 61 89 81 71 79 64 96 50 86 36 96 29 79 11 81 16 61 0 50 16 39 11 19 29 21 36 4 50 14Z" fill="#fffdf6"/>
    <path d="M50 51a5 5 0 0 1 9 3 11 11 0 0 1-21 0 17 17 0 0 1 33-8" fill="none" stroke="#f0408c" stroke-width="8" transform="translate(-3 -1)"/>"##;
