//! Makes configs out of the fuzzer's bytes. They go through serde, as a stranger's file does, so
//! they reach values that no setter makes.

use arbitrary::{Result, Unstructured};
use grid_core::Named;
use serde_json::{Map, Value};

/// What a key of a config may hold.
pub enum Form {
    Switch,
    Number,
    Size,
    Name(Vec<&'static str>),
    /// A board drawn with these symbols. The first is by far the commonest.
    Grid(&'static [&'static str]),
    List(Box<Form>),
    /// Any of these keys.
    Table(Vec<(&'static str, Form)>),
    /// All of these keys.
    Record(Vec<(&'static str, Form)>),
    /// Just so many numbers.
    Tuple(usize),
    OneOf(Vec<Form>),
}

impl Form {
    pub fn name_of<T: Named>() -> Self {
        Self::Name(T::ALL.iter().map(|choice| choice.name()).collect())
    }

    pub fn list_of(item: Self) -> Self {
        Self::List(Box::new(item))
    }

    pub(crate) fn fill(&self, bytes: &mut Unstructured<'_>) -> Result<Value> {
        Ok(match self {
            Self::Switch => bytes.arbitrary::<bool>()?.into(),
            Self::Number => number(bytes)?.into(),
            Self::Size => format!("{}x{}", side(bytes)?, side(bytes)?).into(),
            Self::Name(names) => (*bytes.choose(names)?).into(),
            Self::Grid(symbols) => grid(symbols, bytes)?.into(),
            Self::List(item) => {
                (0..side(bytes)?).map(|_| item.fill(bytes)).collect::<Result<_>>()?
            }
            Self::Tuple(length) => (0..*length).map(|_| number(bytes)).collect::<Result<_>>()?,
            Self::OneOf(forms) => bytes.choose(forms)?.fill(bytes)?,
            Self::Table(keys) | Self::Record(keys) => {
                let mut table = Map::new();
                for (key, form) in keys {
                    if matches!(self, Self::Record(_)) || bytes.arbitrary()? {
                        table.insert((*key).into(), form.fill(bytes)?);
                    }
                }
                table.into()
            }
        })
    }
}

/// Mostly small, since most keys refuse anything else, and often at the edge of a type.
fn number(bytes: &mut Unstructured<'_>) -> Result<u32> {
    match bytes.int_in_range(0..=7)? {
        0..=3 => bytes.int_in_range(0..=16),
        4 | 5 => bytes.int_in_range(0..=1_000),
        6 => bytes.choose(&[u8::MAX.into(), u16::MAX.into(), u32::MAX]).copied(),
        _ => bytes.arbitrary(),
    }
}

fn side(bytes: &mut Unstructured<'_>) -> Result<u16> {
    let longest = *bytes.choose(&[6, 10, 10, 17, 17, 17, 64, 257])?;
    bytes.int_in_range(0..=longest)
}

fn grid(symbols: &[&str], bytes: &mut Unstructured<'_>) -> Result<String> {
    let (width, height) = (usize::from(side(bytes)?), usize::from(side(bytes)?));
    if width * height == 0 {
        return Ok(String::new());
    }
    let mut cells = vec![symbols[0]; width * height];
    // Runs draw walls and shapes in few bytes, which leaves some for the game.
    for _ in 0..bytes.int_in_range(0..=40)? {
        let (start, symbol) = (bytes.choose_index(cells.len())?, *bytes.choose(symbols)?);
        let (stride, length) = (*bytes.choose(&[1, width])?, usize::from(side(bytes)?).max(1));
        cells[start..].iter_mut().step_by(stride).take(length).for_each(|cell| *cell = symbol);
    }
    Ok(cells.chunks(width).map(|row| row.join(" ") + "\n").collect())
}
