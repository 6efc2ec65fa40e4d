use anstyle::{Ansi256Color, Style};
use arcade::share::QrCode;

/// A terminal's theme changes its first sixteen colours, but not these two.
const WHITE_ON_BLACK: Style =
    Ansi256Color(231).on_default().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(16))));

/// Lines of text for a terminal of any background, or none if the link is too long for a code.
///
/// The characters draw the light squares, so that without its colours it still suits a dark one.
pub fn qr_code(link: &str) -> Vec<String> {
    let Some(code) = QrCode::new(link) else { return Vec::new() };
    let halves = |x, y| match [y, y + 1].map(|y| code.is_dark(x, y)) {
        [false, false] => '█',
        [false, true] => '▀',
        [true, false] => '▄',
        [true, true] => ' ',
    };
    let line = |y| (0..code.side()).map(|x| halves(x, y)).collect::<String>();
    let lines = (0..code.side()).step_by(2).map(line);
    lines.map(|line| format!("{WHITE_ON_BLACK}{line}{WHITE_ON_BLACK:#}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_is_black_on_white_within_a_margin() {
        const LINK: &str = "http://192.168.1.5:8417/";
        const MARGIN: usize = 4;
        let rows: Vec<Vec<char>> = (qr_code(LINK).iter())
            .map(|line| line.strip_prefix("\x1b[38;5;231m\x1b[48;5;16m").unwrap())
            .map(|line| line.strip_suffix("\x1b[0m").unwrap().chars().collect())
            .collect();
        let code = QrCode::new(LINK).unwrap();
        let (inside, side) = (MARGIN..code.side() - MARGIN, code.side());
        for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
            let is_white = ['█', ['▀', '▄'][y % 2]].contains(&rows[y / 2][x]);
            let is_margin = !inside.contains(&x) || !inside.contains(&y);
            assert_eq!(is_white, is_margin || !code.is_dark(x, y));
        }
    }
}
