//! What stands on the counter, as SVG.

pub const TEA: &str = r##"<ellipse cx="54" cy="90" rx="34" ry="9" opacity=".3"/>
    <path d="M22 32 26 80C28 97 72 97 74 80L78 32Z" fill="#e6dcc4"/>
    <path d="M22 32 24 58Q30 68 36 58 42 74 50 61 58 69 63 58 70 66 76 56L78 32Z" fill="#35686b"/>
    <path d="M66 38 64 91Q73 87 74 80L78 32Z" opacity=".15"/>
    <ellipse cx="50" cy="32" rx="28" ry="10" fill="#f3ecd9"/><ellipse cx="50" cy="33" rx="23" ry="7" fill="#93b53f"/>"##;

pub const STEAM: &str = r#"<path d="M50 94C26 70 72 56 50 32 42 22 46 14 52 6" fill="none" stroke="white" stroke-width="8"/>"#;

pub const CHOPSTICKS: &str = r##"<path d="M8 66 94 50M10 74 96 62" stroke="black" stroke-width="3" opacity=".25"/>
    <rect x="18" y="54" width="9" height="20" rx="4" fill="#e6dcc4" transform="rotate(-10 22 64)"/>
    <path d="M6 61 92 43 93 47.500ZM8 69 95 54 95.5 58.500Z" fill="#22100b" stroke="#22100b" stroke-width="1.6"/>
    <path d="M74 48.6 92 45.200M76 59 94.5 56.2" stroke="#d8352a" stroke-width="4.6"/>"##;

pub const SOY: &str = r##"<ellipse cx="52" cy="80" rx="42" ry="15" opacity=".3"/>
    <path d="M8 64C12 96 88 96 92 64Z" fill="#c9bfa6"/><ellipse cx="50" cy="64" rx="42" ry="18" fill="#f3ecd9"/>
    <ellipse cx="50" cy="66" rx="31" ry="12" fill="#33150b"/>
    <path d="M30 64Q36 59 46 59" fill="none" stroke="#9c6a4a" stroke-width="3"/>"##;

pub const BOARD: &str = r##"<ellipse cx="52" cy="92" rx="47" ry="7" opacity=".3"/>
    <path d="M16 82H26V93H16ZM74 82H84V93H74Z" fill="#4a2814"/>
    <path d="M4 79H96V86H4Z" fill="#c4934f"/><path d="M14 60H86L96 79H4Z" fill="#efd097"/>"##;

pub const PLATTER: &str = r##"<path d="M10 74Q30 50 88 64 60 82 10 74Z" fill="#4f8a34"/>
    <rect x="15" y="58" width="32" height="15" rx="7" fill="#fffaf0"/><rect x="52" y="58" width="32" height="15" rx="7" fill="#fffaf0"/>
    <path d="M11 63C10 46 52 46 51 63Q31 59 11 63Z" fill="#ff8636"/><path d="M49 63C48 46 89 46 88 63Q68 59 49 63Z" fill="#db3446"/>
    <path d="M20 59l4-6M29 58l4-6M38 59l4-5" stroke="#ffe0bd" stroke-width="1.8"/>
    <path d="M59 58l4-4M68 58l4-5" stroke="#f4818b" stroke-width="1.5"/>"##;

pub const CATCH: &str = r##"<path d="M12 75 18 66 27 72 36 68 46 75 58 69 68 75 80 67 89 76Z" fill="#dff4fa"/>
    <path d="M30 46Q44 30 64 47ZM74 56 95 40 90 57 96 71Z" fill="#c93a3a"/>
    <path d="M7 60C20 34 58 38 78 57 58 78 22 78 7 60Z" fill="#ef5f55"/><path d="M7 60Q44 68 78 57 58 78 28 72 14 68 7 60Z" fill="#ffd9cc"/>
    <path d="M28 48Q35 57 29 66M40 56l10 3-9 5" fill="none" stroke="#b02f30" stroke-width="1.6"/>
    <circle cx="19" cy="55" r="3.5" fill="white"/><circle cx="19" cy="55" r="1.8" fill="#22100b"/>"##;

pub const TEAPOT: &str = r##"<ellipse cx="54" cy="91" rx="38" ry="7" opacity=".3"/>
    <path d="M33 52C26 10 82 10 75 52" fill="none" stroke="#d9b06a" stroke-width="4"/>
    <path d="M28 76Q12 72 7 52H14Q19 62 30 62Z" fill="#1f2b2d"/>
    <path d="M38 47C14 54 18 92 42 92H66C90 92 94 54 70 47Z" fill="#2c3d40"/>
    <ellipse cx="54" cy="47" rx="17" ry="5" fill="#49605f"/><circle cx="54" cy="41" r="4" fill="#d9b06a"/>
    <path d="M30 63Q54 71 79 63M28 71Q54 80 81 71M31 79Q54 88 78 79" fill="none" stroke="#6b8583" stroke-width="2.4" stroke-dasharray=".1 5"/>"##;

pub const WASABI_ROOT: &str = r##"<path d="M52 58 66 38M52 60 78 46" stroke="#7fb04a" stroke-width="3"/>
    <path d="M64 42C48 30 62 14 76 18 84 32 78 44 64 42ZM76 48C72 32 90 28 97 36 96 50 86 56 76 48Z" fill="#3f8433"/>
    <path d="M13 73Q22 56 50 52 59 58 54 67 34 76 13 73Z" fill="#86a844"/>
    <path d="M26 64l2 7M35 59l3 10M44 56l3 10" stroke="#56742a" stroke-width="2"/>
    <path d="M62 76Q58 68 67 66 68 60 73 57 78 61 77 66 86 69 82 76Z" fill="#b4e05a"/>"##;
