//! Keeps the way that a level's author wrote its grid.

/// In the order in which the reader of boards looks for them.
const MARKS: [&str; 4] = [";", ",", "\t", " "];

/// The rows of `new`, as the rules write them, with the `//` comments, the blank lines, the
/// indentation and the separator of `old`.
pub(super) fn in_style_of(old: &str, new: &str) -> String {
    let is_row = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    let old_rows = Vec::from_iter(old.lines().filter(is_row));
    let mark = MARKS.into_iter().find(|mark| old_rows.iter().any(|row| row.trim().contains(mark)));
    let first = old_rows.first().copied().unwrap_or_default();
    let indent = &first[..first.len() - first.trim_start_matches(' ').len()];

    let is_spaced = new.lines().any(|row| row.trim().contains(' '));
    let has_long_symbol = is_spaced && new.split_whitespace().any(|symbol| symbol.len() > 1);
    let mut rows = new.lines().map(|row| {
        let symbols: Vec<_> = if is_spaced {
            row.split_whitespace().collect()
        } else {
            row.split_inclusive(|_| true).collect()
        };
        match mark {
            None | Some(" ") if has_long_symbol => format!("{indent}{row}\n"),
            _ => format!("{indent}{}\n", symbols.join(mark.unwrap_or_default())),
        }
    });

    let (mut text, mut rows_to_replace) = (String::new(), old_rows.len());
    for line in old.split_inclusive('\n') {
        if !is_row(&line) {
            text += line;
            continue;
        }
        rows_to_replace -= 1;
        text.extend(rows.by_ref().take(if rows_to_replace == 0 { usize::MAX } else { 1 }));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_indentation_stay_as_rows_come_and_go() {
        let old = "  // top\n  ..\n  // bottom\n  ..\n  ";
        assert_eq!(in_style_of(old, "#.\n.#\n##\n"), "  // top\n  #.\n  // bottom\n  .#\n  ##\n  ");
        assert_eq!(in_style_of(old, "#.\n"), "  // top\n  #.\n  // bottom\n  ");
    }

    #[test]
    fn the_separator_stays_unless_a_symbol_needs_one() {
        assert_eq!(in_style_of("0;#\n#;;", "#.\n.#\n"), "#;.\n.;#\n");
        assert_eq!(in_style_of("? ?", "?#\n"), "? #\n");
        assert_eq!(in_style_of("??", "? #\n"), "?#\n");
        assert_eq!(in_style_of("??\n??", "?  ##\n~~ ?\n"), "?  ##\n~~ ?\n");
    }
}
