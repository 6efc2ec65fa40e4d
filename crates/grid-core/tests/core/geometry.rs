use grid_core::{Direction, Grid, Pos, Size};

#[test]
fn directions_turn_and_step() {
    use Direction::{Down, Left, Right, Up};
    let all = Direction::CLOCKWISE;
    assert_eq!(all.map(Direction::turned_right), [Right, Down, Left, Up]);
    assert_eq!(all.map(Direction::turned_left), [Left, Up, Right, Down]);
    assert_eq!(all.map(Direction::opposite), [Down, Left, Up, Right]);
    assert_eq!(all.map(Direction::is_horizontal), [false, true, false, true]);

    let centre = Pos::new(5, 7);
    assert_eq!(all.map(|way| centre.step(way)), [(5, 6), (6, 7), (5, 8), (4, 7)].map(Pos::from));
    assert_eq!(all.map(|way| centre.direction_to(centre.step(way))), all.map(Some));
    assert_eq!(centre.direction_to(centre.offset(1, 1)), None);
    assert_eq!(centre.distance(Pos::new(8, 3)), 7);
}

#[test]
fn the_farthest_positions_do_not_overflow() {
    let (low, high) = (Pos::new(i16::MIN, i16::MIN), Pos::new(i16::MAX, i16::MAX));
    assert_eq!(high.step(Direction::Right), high);
    assert_eq!(high.direction_to(high), None);
    assert_eq!(low.distance(high), 131_070);
}

#[test]
fn positions_sort_and_print_in_reading_order() {
    let cells: Vec<Pos> = Size::new(3, 2).positions().collect();
    assert!(cells.is_sorted_by(|a, b| a < b));
    assert_eq!((cells.len(), cells[5].to_string()), (6, "[2, 1]".into()));
}

#[test]
fn a_position_is_stored_as_its_column_and_row() {
    assert_eq!(<(i16, i16)>::from(Pos::new(3, -7)), (3, -7));
}

#[test]
fn sizes_parse_and_are_bounded() {
    assert_eq!(["4x5", "4 X 5", "4×5"].map(str::parse), [const { Ok(Size::new(4, 5)) }; 3]);
    assert!(["4", "x5", "4x-5", "4x70000"].iter().all(|text| text.parse::<Size>().is_err()));
    for size in [Size::new(0, 1), Size::new(1, 0), Size::new(257, 1), Size::new(1, 257)] {
        let error = Grid::filled(size, ()).unwrap_err().to_string();
        assert_eq!(
            error,
            format!("a board of {size} is out of range: use a size from 1x1 to 256x256")
        );
    }
}

#[test]
fn a_grid_holds_its_cells_in_reading_order() {
    let mut grid = Grid::from_fn(Size::new(3, 2), |pos| pos.y * 10 + pos.x).unwrap();
    grid.cells_mut()[0] = 99;
    assert_eq!(grid.map(|cell| cell + 1).cells(), [100, 2, 3, 11, 12, 13]);
    assert!(grid.iter().all(|(pos, &cell)| grid[pos] == cell));
    assert_eq!(grid.iter().count(), 6);
    for outside in [(-1, 1), (3, 0), (0, 2), (0, -1)] {
        assert_eq!(grid.get_mut(outside.into()), None);
    }
}

#[test]
fn a_grid_is_resized_mirrored_flipped_and_copied() {
    let mut grid = Grid::from_fn(Size::new(3, 1), |pos| pos.x + 1).unwrap();
    let square = grid.resized(Size::new(2, 2), 0).unwrap();
    assert_eq!(square.cells(), [1, 2, 0, 0]);
    assert_eq!([square.mirrored().cells(), square.flipped().cells()], [[2, 1, 0, 0], [0, 0, 1, 2]]);
    assert!(grid.resized(Size::new(0, 2), 0).is_err());
    grid.clone_from(&square);
    assert_eq!(grid, square);
}
