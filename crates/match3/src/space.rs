//! Numbered swaps and observations, for learners.

use grid_core::{
    Direction, Game, MapSink, Pos, Sink, Size,
    spaces::{Episode, Layout, Space, Writer},
};

use crate::{
    Action, Axis, Cell, Limit, Match3, Tile,
    rules::Field,
    scan::{Bits, Spot, by_size},
};

const SPECIALS: usize = 5;

/// Sushi Match for an [`Env`](grid_core::spaces::Env). A step is a swap with all that follows, and
/// a second and a half.
///
/// # Actions
/// `(way * height + row) * width + column` moves the tile of that cell up, right, down or left, for
/// a `way` of 0 to 3. That makes 256 on 8×8. The legal ones are [`Game::all_steps`]: a swap goes
/// right or down, and also the other way where that has another outcome.
///
/// # Observation
/// | Part | Shape | Holds |
/// |---|---|---|
/// | `kinds` | kinds, height, width | flags: a plane for each [`Kind`](crate::Kind) in play |
/// | `specials` | 5, height, width | flags: striped along a row, along a column, wrapped, bomb, ingredient |
/// | `obstacles` | 4, height, width | flags: hole, lock, wasabi, exit |
/// | `crates`, `jelly` | height, width | the layers |
/// | `goals` | goals | what is left of each of [`Match3::goals`], in 255ths; one 0 if there is none |
/// | `moves_left`, `time_left` | 1 | in 255ths of the limit; 255 with no such limit |
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match3Space;

impl Space for Match3Space {
    type Game = Match3;

    fn new(_: &Match3) -> Self {
        Self
    }

    #[inline]
    fn action_count(&self, game: &Match3) -> usize {
        Direction::CLOCKWISE.len() * game.size().area()
    }

    fn action(&self, game: &Match3, number: usize) -> Option<Action> {
        let (area, width) = (game.size().area(), usize::from(game.size().width));
        let (way, cell) = (*Direction::CLOCKWISE.get(number / area)?, number % area);
        let from = Pos::new((cell % width) as i16, (cell / width) as i16);
        is_listed(game, from, from.step(way)).then_some(Action::Swap(from, from.step(way)))
    }

    fn number(&self, game: &Match3, Action::Swap(from, to): Action) -> Option<usize> {
        let listed = [(from, to), (to, from)].into_iter().find(|&(a, b)| is_listed(game, a, b));
        listed.map(|(from, to)| number_of(game.size(), from, to))
    }

    #[inline]
    fn legal_numbers(&self, game: &Match3, out: &mut impl Sink<usize>) {
        let size = game.size();
        game.all_steps(&mut MapSink::new(out, |Action::Swap(from, to)| number_of(size, from, to)));
    }

    fn layout(&self, game: &Match3) -> Layout {
        let (height, width) = (game.size().height.into(), game.size().width.into());
        Layout::default()
            .flags("kinds", [game.config().kinds().into(), height, width])
            .flags("specials", [SPECIALS, height, width])
            .flags("obstacles", [4, height, width])
            .amounts("crates", [height, width], Cell::MAX_CRATE_LAYERS)
            .amounts("jelly", [height, width], Cell::MAX_JELLY_LAYERS)
            .amounts("goals", [game.goals().len().max(1)], u8::MAX)
            .amounts("moves_left", [1], u8::MAX)
            .amounts("time_left", [1], u8::MAX)
    }

    fn observe(&self, game: &Match3, out: &mut Writer<'_>) {
        by_size!(game.field(), field => {
            write_tiles(field, out);
            write_obstacles(field, out);
        });
        game.goals().for_each(|goal| out.share(goal.left(), goal.target));
        if game.goals().len() == 0 {
            out.take(1);
        }
        match (game.moves_left(), game.config().limit()) {
            (Some(left), Some(Limit::Moves(limit))) => out.share(left.into(), limit.into()),
            _ => out.amount(u8::MAX, u8::MAX),
        }
        out.time_left(game.time_left(), game.time_limit());
    }

    fn step(&mut self, episode: &mut Episode<Match3>, action: Option<Action>) {
        if let Some(action) = action {
            episode.act(action);
        }
        episode.wait_by(episode.game().step_cost(), Match3::skip_quiet_ticks);
    }
}

#[inline]
fn number_of(size: Size, from: Pos, to: Pos) -> usize {
    // With no branch, since the ways of a mask come in no order.
    let (across, down) = (to.x - from.x, to.y - from.y);
    let way = across.abs() * (2 - across) + down.abs() * (1 + down);
    way as usize * size.area() + cell_of(size, from)
}

#[inline]
fn cell_of(size: Size, pos: Pos) -> usize {
    pos.y as usize * usize::from(size.width) + pos.x as usize
}

fn is_listed(game: &Match3, from: Pos, to: Pos) -> bool {
    game.ending().is_none()
        && by_size!(game.field(), field => if from < to {
            field.check_swap(from, to).is_ok()
        } else {
            field.reversed_swaps().any(|swap| swap == (from, to))
        })
}

fn write_tiles<const N: usize>(field: &Field<N>, out: &mut Writer<'_>) {
    let (size, area) = (field.size, field.size.area());
    let kinds = out.take(usize::from(field.kind_count) * area);
    for y in 0..size.height as i16 {
        for pos in (0..size.width as i16).map(|x| Pos::new(x, y)) {
            if let Some(kind) = field.tile(Spot::at(pos)).and_then(Tile::kind) {
                kinds[kind.index() * area + cell_of(size, pos)] = 1;
            }
        }
    }
    let specials = out.take(SPECIALS * area);
    for spot in (field.specials() | field.ingredients()).spots() {
        let plane = match field.tile(spot) {
            Some(Tile::Striped(_, Axis::Row)) => 0,
            Some(Tile::Striped(_, Axis::Column)) => 1,
            Some(Tile::Wrapped(_) | Tile::Lit { .. }) => 2,
            Some(Tile::Bomb) => 3,
            Some(Tile::Ingredient) => 4,
            Some(Tile::Plain(_)) | None => continue,
        };
        specials[plane * area + cell_of(size, spot.pos())] = 1;
    }
}

fn write_obstacles<const N: usize>(field: &Field<N>, out: &mut Writer<'_>) {
    let size = field.size;
    let holes = out.take(size.area());
    if field.cells.count() as usize != size.area() {
        holes.fill(1);
        field.cells.spots().for_each(|spot| holes[cell_of(size, spot.pos())] = 0);
    }
    let mut plane = |cells: Bits<N>, value: &dyn Fn(Spot<N>) -> u8| {
        let plane = out.take(size.area());
        cells.spots().for_each(|spot| plane[cell_of(size, spot.pos())] = value(spot));
    };
    for cells in [field.locks, field.wasabi, field.exits] {
        plane(cells, &|_| 1);
    }
    plane(field.crates.cells() - field.wasabi, &|spot| field.crates.at(spot));
    plane(field.jelly.cells(), &|spot| field.jelly.at(spot));
}
