use grid_core::{
    Grid, Pos, Size,
    board_text::{self, BoardError, tile_number},
    text,
};

fn tiles(drawing: &str) -> Result<Vec<Vec<u8>>, BoardError> {
    let cell =
        |symbol: &str| if symbol == "." { Some(0) } else { Some(tile_number(symbol)?.get()) };
    Ok(board_text::read(drawing, Size::MAX, cell)?.rows().map(<[u8]>::to_vec).collect())
}

#[test]
fn every_way_of_writing_a_board_gives_the_same_board() {
    for drawing in [
        "A.B\n.C.",
        "a0b\r\n0c0\r\n",
        "\u{feff}102\r030\r",
        "\n \n  A.B  \n\t.C.\t\n\n",
        "// title, with; marks\nA.B\n  // note\n.C.",
        "1  0 2\n 0 3 0 ",
        "A;;B\n;C;",
        "\"A\", \"\", \"B\"\n\"\",\"C\",\"\"",
        "A\t\tB\n\tC\t\n",
        "\"A.B\"\n\".C.\"",
        "1.0,,2.0\n0.0,3.0,",
    ] {
        assert_eq!(tiles(drawing), Ok(vec![vec![1, 0, 2], vec![0, 3, 0]]), "{drawing:?}");
    }
}

#[test]
fn a_spreadsheet_keeps_its_empty_rows_and_columns() {
    assert_eq!(tiles("\t\n12\t255\n"), Ok(vec![vec![0, 0], vec![12, 255]]));
    assert_eq!(tiles(";\nA;A"), Ok(vec![vec![0, 0], vec![1, 1]]));
    assert_eq!(tiles("A\t\n\tA"), Ok(vec![vec![1, 0], vec![0, 1]]));
    assert_eq!(tiles("\tAB\n\tBA"), Ok(vec![vec![1, 2], vec![2, 1]]));
}

#[test]
fn the_line_at_fault_is_named() {
    let uneven = |line, found, expected| {
        (line, format!("this row has {found} cells but the others have {expected};"))
    };
    let unknown = |line, column, symbol| (line, format!("cell {column}, `{symbol}`,"));
    let too_large = |line| (line, "the board is larger than 256x256;".to_owned());
    for (drawing, (line, cause)) in [
        ("My board\nABC\nCBA", uneven(1, 2, 1)),
        ("Puzzle\n1 2 3\n3 2 1", uneven(1, 1, 3)),
        ("\n// note\nABC\nAB\nABC", uneven(4, 2, 3)),
        ("ABC\nAB", uneven(2, 2, 3)),
        ("AB\n\n\n\nAB", uneven(2, 0, 2)),
        ("A B\nA ?", unknown(2, 2, "?")),
        ("256 1", unknown(1, 1, "256")),
        ("1,2;3", unknown(1, 1, "1,2")),
        ("A\u{1b}", unknown(1, 2, "\u{fffd}")),
        (&"A\n".repeat(257), too_large(257)),
        (&"A".repeat(257), too_large(1)),
        (&format!("A\nA\n{}", "A".repeat(300)), too_large(3)),
    ] {
        let error = tiles(drawing).unwrap_err();
        assert!(error.to_string().starts_with(&format!("line {line}: {cause}")), "{error}");
        assert_eq!(error.line(), Some(line));
    }
    assert_eq!(tiles(" \n// nothing\n"), Err(BoardError::Empty));
    assert_eq!(tiles(&("A".repeat(256) + "\n").repeat(256)).unwrap().len(), 256);
}

#[test]
fn a_game_sets_its_own_limit() {
    let line_at_fault = |drawing, largest| {
        board_text::read(drawing, largest, |_| Some(())).err().and_then(|error| error.line())
    };
    for (drawing, line) in
        [("ABC\nABC", None), ("\nABCD", Some(2)), ("A\nA\nA", Some(3)), ("Title\nA\nA", Some(1))]
    {
        assert_eq!(line_at_fault(drawing, Size::new(3, 2)), line, "{drawing:?}");
    }
    assert_eq!(line_at_fault(&"A\n".repeat(300), Size::new(999, 999)), Some(257));
}

#[test]
fn files_decode_in_every_encoding() {
    let plain = "Aế\nB\n";
    let saved = "Aế\r\nB\r";
    for mark in ["", "\u{feff}"] {
        let units = || mark.encode_utf16().chain(saved.encode_utf16());
        for bytes in [
            format!("{mark}{saved}").into_bytes(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(text::decode(&bytes).as_deref(), Ok(plain), "{bytes:?}");
        }
    }
    for broken in [&b"A\r\nB\xe9"[..], b"A\0\n\0B", b"A\0\n\0\0\xd8B\0"] {
        assert!(text::decode(broken).unwrap_err().to_string().starts_with("line 2: "));
    }
}

#[test]
fn quoted_text_is_short_and_holds_no_control_code() {
    assert_eq!(text::printable("a\u{1b}[2J\u{202e}ế"), "a\u{fffd}[2J\u{fffd}ế");
    assert_eq!(text::excerpt(&"ế".repeat(41)), "ế".repeat(40) + "…");
    assert_eq!(text::excerpt(&"ế".repeat(40)), "ế".repeat(40));
}

#[test]
fn a_cell_is_traced_to_its_line_and_an_unknown_symbol_to_its_cell() {
    let line_of = |x, y| board_text::line_of("// A title\n\n..#\n#..", Pos::new(x, y));
    assert_eq!([line_of(0, 0), line_of(2, 1)], [Some(3), Some(4)]);
    assert_eq!([line_of(3, 1), line_of(0, 2), line_of(-1, 0), line_of(0, -1)], [None; 4]);
    assert_eq!(tiles("\nABC\nAB?").unwrap_err().cell(), Some(Pos::new(2, 1)));
    assert_eq!(tiles("ABC\nAB").unwrap_err().cell(), None);
}

#[test]
fn a_board_is_written_in_even_columns() {
    let grid = |first| Grid::from_fn(Size::new(3, 2), |pos| first + pos.x + pos.y).unwrap();
    assert_eq!(board_text::write(&grid(1)), "1 2 3\n2 3 4\n");
    assert_eq!(board_text::write_compact(&grid(1)), "123\n234\n");
    assert_eq!(board_text::write_compact(&grid(8)), "8  9  10\n9  10 11\n");
}
