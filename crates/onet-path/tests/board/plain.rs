//! The rules written the slow and obvious way.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use onet_path::{Board, Direction, Kind, Pair, Pos, Shift};

pub fn is_walkable(board: &Board, pos: Pos) -> bool {
    let (size, margin) = (board.size(), i16::from(board.margin()));
    let within = |place, length: u16| (-margin..length as i16 + margin).contains(&place);
    within(pos.x, size.width)
        && within(pos.y, size.height)
        && board.get(pos).is_none()
        && !board.is_stone(pos)
}

/// The fewest segments, and then steps, to every cell that a path from `start` can end on: a
/// breadth-first search that counts turns.
pub fn costs_from(board: &Board, start: Pos) -> BTreeMap<Pos, (usize, u32)> {
    let mut costs = BTreeMap::new();
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from(Direction::CLOCKWISE.map(|way| (start.step(way), way, 1, 1)));
    while let Some((pos, heading, segments, steps)) = queue.pop_front() {
        if segments > 3 || pos == start || !seen.insert((pos, heading, segments)) {
            continue;
        }
        let best = costs.entry(pos).or_insert((segments, steps));
        *best = (segments, steps).min(*best);
        if is_walkable(board, pos) {
            for way in [heading, heading.turned_left(), heading.turned_right()] {
                queue.push_back((
                    pos.step(way),
                    way,
                    segments + usize::from(way != heading),
                    steps + 1,
                ));
            }
        }
    }
    costs
}

/// Every legal pair, in reading order.
pub fn pairs(board: &Board) -> Vec<Pair> {
    let partners = |(a, kind): (Pos, Kind)| {
        let ends = costs_from(board, a).into_keys();
        ends.filter(move |&b| a < b && board.get(b) == Some(kind)).map(move |b| (a, b))
    };
    board.tiles().flat_map(partners).collect()
}

/// Every legal pair, in the order in which they are listed, which seeded bots depend on.
///
/// Those with a walled-in tile come first: by row, the sideways ones before the others. The rest
/// follow by how many tiles of their kind, not walled in, lie between them, then by their later tile.
pub fn listed_pairs(board: &Board) -> Vec<Pair> {
    let is_solid = |pos| board.get(pos).is_some() || board.is_stone(pos);
    let is_walled_in = |pos: Pos| Direction::CLOCKWISE.iter().all(|&way| is_solid(pos.step(way)));
    let (mut listed, mut rest): (Vec<_>, Vec<_>) =
        pairs(board).into_iter().partition(|&(a, b)| is_walled_in(a) || is_walled_in(b));
    listed.sort_by_key(|&(a, b)| (a.y, a.y != b.y, a.x));
    let searched: Vec<_> = board.tiles().filter(|&(pos, _)| !is_walled_in(pos)).collect();
    rest.sort_by_cached_key(|&(a, b)| {
        let lies_between =
            |&&(pos, kind): &&(Pos, Kind)| a < pos && pos < b && board.get(a) == Some(kind);
        (searched.iter().filter(lies_between).count(), b)
    });
    listed.extend(rest);
    listed
}

/// The board after a pair and its shift.
pub fn after(board: &Board, (a, b): Pair, shift: Shift) -> Board {
    use Direction::{Down, Left, Right, Up};
    let passes: &[[Direction; 2]] = match shift {
        Shift::None => &[],
        Shift::Down => &[[Down, Down]],
        Shift::Up => &[[Up, Up]],
        Shift::Left => &[[Left, Left]],
        Shift::Right => &[[Right, Right]],
        Shift::SplitRows => &[[Up, Down]],
        Shift::GatherRows => &[[Down, Up]],
        Shift::SplitColumns => &[[Left, Right]],
        Shift::GatherColumns => &[[Right, Left]],
        Shift::Outward => &[[Left, Right], [Up, Down]],
        Shift::Inward => &[[Right, Left], [Down, Up]],
        _ => panic!("{shift} has no plain twin"),
    };
    let (size, mut cells) = (board.size(), board.grid().clone());
    (cells[a], cells[b]) = (None, None);
    for halves in passes {
        let pull = |pos: Pos| match halves[0].is_horizontal() {
            true => halves[usize::from(pos.x >= size.width as i16 / 2)],
            false => halves[usize::from(pos.y >= size.height as i16 / 2)],
        };
        // Tiles creep one cell at a time, and never to a cell that pulls the other way.
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for from in size.positions() {
                let to = from.step(pull(from));
                let is_free = cells.get(to) == Some(&None) && !board.is_stone(to);
                if cells[from].is_some() && is_free && pull(to) == pull(from) {
                    cells[to] = cells[from].take();
                    moved = true;
                }
            }
        }
    }
    Board::from_fn(size, |pos| cells[pos])
        .unwrap()
        .with_margin(board.margin())
        .with_stones(board.stones())
}

/// Tries every order of moves, skipping only boards that it has seen.
pub fn is_solvable(board: &Board, shift: Shift, seen: &mut BTreeSet<Vec<Option<Kind>>>) -> bool {
    board.tiles_left() == 0
        || seen.insert(board.grid().cells().to_vec())
            && (crate::pairs(board).into_iter())
                .any(|pair| is_solvable(&after(board, pair, shift), shift, seen))
}
