//! Blocks in the editor: a stack in a well, with the pieces that come and a goal.

use grid_core::{Grid, LevelName, Named, Pos, Size};
use tetris::{Block, Board, ClearKind, Config, ConfigError, Goal, Mode, Piece, Queue, Tetris};

use crate::{
    edit_kit::{Dial, Editable, Fault, Field, rungs},
    game_kit::ArcadeGame,
    input::Mirror,
    text::{Language, Phrase},
};

type Cell = Option<Block>;

const MODES: [Mode; 4] = [Mode::Puzzle, Mode::Zen, Mode::Marathon, Mode::Ultra];
const USUAL_ROWS: Goal = Goal::Rows(4);
const GOALS: [Option<Goal>; 7] = [
    None,
    Some(USUAL_ROWS),
    Some(Goal::PerfectClear),
    Some(Goal::Clear(ClearKind::Four)),
    Some(Goal::Clear(ClearKind::SpinSingle)),
    Some(Goal::Clear(ClearKind::SpinDouble)),
    Some(Goal::Clear(ClearKind::SpinTriple)),
];
/// The rows of the well in which pieces appear.
const TOP_ROWS: i16 = 2;

impl Editable for Tetris {
    type Cell = Cell;

    const BLANK: &str = "mode = \"puzzle\"\ngoal = \"4 rows\"\n";
    const SIZES: [Size; 2] = [Board::MIN_SIZE, Board::MAX_SIZE];
    const STANDS_ON_FLOOR: bool = true;

    fn cells(level: &Config) -> Option<Grid<Cell>> {
        let board = level.board().ok()?;
        let height = level.size().unwrap_or(Config::DEFAULT_SIZE).height.max(board.height());
        let size = Size::new(board.width(), height).within(Size::MIN, Board::MAX_SIZE).ok()?;
        Grid::from_fn(size, |pos| board.block(pos.x as i8, row_of(pos, size))).ok()
    }

    fn with_cells(level: Config, cells: &Grid<Cell>) -> Config {
        let size = cells.size();
        let Ok(mut board) = Board::new(size.width) else { return level };
        for (pos, &block) in cells.iter() {
            if board.set(pos.x as i8, row_of(pos, size), block).is_err() {
                return level;
            }
        }
        let level = match board.height() {
            0 => level.without_grid().without_size(),
            _ => level.with_grid(format!("{board}\n")),
        };
        if size == Config::DEFAULT_SIZE { level } else { level.with_size(size) }
    }

    fn grid_text(level: &Config) -> Option<&str> {
        level.grid()
    }

    fn with_grid_text(level: Config, text: String) -> Config {
        let size = level.size();
        size.into_iter().fold(level.with_grid(text), Config::with_size)
    }

    fn with_name(level: Config, name: LevelName) -> Config {
        level.with_name(name)
    }

    fn palette(_: &Config, _: &Grid<Cell>) -> Vec<Cell> {
        let pieces = Piece::ALL.iter().map(|&piece| Some(Block::Piece(piece)));
        [Some(Block::Garbage), None].into_iter().chain(pieces).collect()
    }

    fn eraser() -> Cell {
        None
    }

    fn mirrored_cell(cell: Cell, _: Mirror) -> Cell {
        match cell {
            Some(Block::Piece(piece)) => Some(Block::Piece(piece.mirrored())),
            _ => cell,
        }
    }

    fn mirrored_rules(level: Config) -> Config {
        let queue = Vec::from_iter(queue_of(&level).iter().map(|piece| piece.mirrored()));
        let hold = level.hold().map(Piece::mirrored);
        hold.into_iter().fold(with_queue(level, &queue), Config::with_hold)
    }

    fn cell_name(cell: Cell, language: Language) -> String {
        match cell {
            Some(Block::Piece(piece)) => {
                language.fill(Phrase::PieceNamed, &[("key", piece.name().into())])
            }
            Some(_) => language.say(Phrase::CellGarbage).into(),
            None => language.say(Phrase::CellEmpty).into(),
        }
    }

    fn fields<'a>(
        level: &'a Config,
        _: &'a Grid<Cell>,
        language: Language,
    ) -> Vec<Field<'a, Self>> {
        let mut fields = vec![mode(level, language), goal(level, language)];
        if let Some(Goal::Rows(rows)) = level.goal() {
            let dial = Dial::number(Phrase::Rows, rows, &rungs(1, *Goal::ROWS.end()), language);
            fields.push(Field::of_goals(dial, |level: Config, it| level.with_goal(Goal::Rows(it))));
        }
        // The place after the last piece is where the queue grows.
        let places = (queue_of(level).len() + 1).min(Queue::MAX_PIECES);
        fields.extend((0..places).map(|place| piece_of_queue(level, place, language)));
        if level.queue().is_some() {
            let dial = Dial::switch(Phrase::EditorThenBags, level.then_bags(), language);
            fields.push(Field::of_goals(dial, |level: Config, it| level.with_then_bags(it == 1)));
        }
        fields.push(hold(level, language));
        fields
    }

    fn explain(error: &ConfigError, cells: &Grid<Cell>) -> Option<Fault> {
        Some(match error {
            ConfigError::NoRoom => Fault::new(Phrase::FaultStackTooHigh)
                .at_each(cells, |pos, cell| pos.y < TOP_ROWS && cell.is_some()),
            ConfigError::NotInMode { .. } | ConfigError::BoardInDig => {
                Fault::new(Phrase::FaultNotInMode)
            }
            _ => return None,
        })
    }

    fn remark(_: &Config, cells: &Grid<Cell>) -> Option<Fault> {
        let is_full = Vec::from_iter(cells.rows().map(|row| row.iter().all(Option::is_some)));
        let remark = Fault::new(Phrase::RemarkFullRows);
        is_full.contains(&true).then(|| remark.at_each(cells, |pos, _| is_full[pos.y as usize]))
    }
}

/// Counted from the floor.
fn row_of(pos: Pos, well: Size) -> i8 {
    (well.height as i16 - 1 - pos.y) as i8
}

fn queue_of(level: &Config) -> &[Piece] {
    level.queue().map_or(&[], Queue::pieces)
}

fn with_queue(level: Config, pieces: &[Piece]) -> Config {
    match Queue::new(pieces) {
        Ok(queue) => level.with_queue(queue),
        Err(_) => level.without_queue().with_then_bags(false),
    }
}

fn mode(level: &Config, language: Language) -> Field<'static, Tetris> {
    let name = level.mode().name();
    let info = Tetris::MODES.iter().find(|info| info.name == name);
    let title = info.map_or(name, |info| language.say(info.title));
    Field::of_board(
        Dial::choice(language.say(Phrase::Mode), &MODES, level.mode(), title),
        |level: Config, index| level.with_mode(MODES[index as usize]),
    )
}

fn goal(level: &Config, language: Language) -> Field<'static, Tetris> {
    let (choice, value) = match level.goal() {
        None => (None, language.say(Phrase::EditorNone).into()),
        Some(Goal::Rows(_)) => (Some(USUAL_ROWS), language.say(Phrase::EditorClearRows).into()),
        goal @ Some(Goal::Clear(kind)) => (goal, language.option(kind.name())),
        goal => (goal, language.say(Phrase::PerfectClear).into()),
    };
    Field::of_goals(
        Dial::choice(language.say(Phrase::Goal), &GOALS, choice, value),
        |level: Config, index| match GOALS[index as usize] {
            Some(goal) => level.with_goal(goal),
            None => level.without_goal(),
        },
    )
}

/// No piece, and then each.
fn pieces() -> Vec<Option<Piece>> {
    [None].into_iter().chain(Piece::ALL.iter().copied().map(Some)).collect()
}

/// Only the last piece can be taken away, so that none vanishes while the choices go round.
fn piece_of_queue(level: &Config, place: usize, language: Language) -> Field<'static, Tetris> {
    let (piece, mut choices) = (queue_of(level).get(place).copied(), pieces());
    if place + 1 < queue_of(level).len() {
        choices.remove(0);
    }
    let none = if place == 0 { Phrase::EditorRandom } else { Phrase::EditorNone };
    let value = piece.map_or(language.say(none), Named::name);
    let label = language.count(Phrase::EditorQueuePlace, place + 1);
    let dial = Dial::choice(label, &choices, piece, value);
    let set = move |level: Config, index| {
        let queue = queue_of(&level);
        let (before, after) = (&queue[..place], queue.get(place + 1..).unwrap_or_default());
        let queue = [before, choices[index as usize].as_slice(), after].concat();
        with_queue(level, &queue)
    };
    Field::of_goals(dial, set).pictured(piece.map(|piece| Some(Block::Piece(piece))))
}

/// After the pieces comes the choice of no hold at all.
fn hold(level: &Config, language: Language) -> Field<'static, Tetris> {
    let choices = Vec::from_iter(pieces().into_iter().map(Some).chain([None]));
    let chosen = level.can_hold().then_some(level.hold());
    let value = match chosen {
        Some(Some(piece)) => piece.name(),
        Some(None) => language.say(Phrase::CellEmpty),
        None => language.say(Phrase::Off),
    };
    let dial = Dial::choice(language.say(Phrase::Hold), &choices, chosen, value);
    let set = move |level: Config, index| {
        let choice = choices[index as usize];
        let level = level.without_hold().with_can_hold(choice.is_some());
        choice.flatten().into_iter().fold(level, Config::with_hold)
    };
    Field::of_goals(dial, set).pictured(level.hold().map(|piece| Some(Block::Piece(piece))))
}
