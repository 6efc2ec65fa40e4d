//! A replay's actions in columns, which compress far better than rows.

use std::collections::BTreeMap;

use serde_json::Value;

use super::refusal::Refusal;

/// The most JSON that the actions of one code may stand for.
pub(super) const MOST_TEXT: usize = 4 << 20;

/// In the column of choices: the first of the distinct actions that has not been done yet.
const NEXT_NEW: u32 = 0;

#[derive(Default)]
pub(super) struct Columns {
    /// Each different action, as in a replay's file, in the order of first use.
    pub distinct: Vec<Value>,
    /// For each action, its place in `distinct` from 1, or [`NEXT_NEW`].
    pub choices: Vec<u8>,
    /// For each action, the ticks since the one before.
    pub gaps: Vec<u8>,
}

/// The actions must be in order of time.
pub(super) fn columns(actions: Vec<(u32, Value)>) -> Columns {
    let (mut columns, mut places, mut now) = (Columns::default(), BTreeMap::new(), 0);
    for (tick, action) in actions {
        let text = action.to_string();
        let choice = places.get(&text).copied().unwrap_or_else(|| {
            columns.distinct.push(action);
            places.insert(text, columns.distinct.len() as u32);
            NEXT_NEW
        });
        write_number(choice, &mut columns.choices);
        write_number(tick - now, &mut columns.gaps);
        now = tick;
    }
    columns
}

/// The `actions` of a replay's file, from the choices followed by the gaps.
pub(super) fn rows(distinct: &[Value], numbers: &[u8]) -> Result<String, Refusal> {
    let numbers = read_numbers(numbers).filter(|it| it.len() % 2 == 0).ok_or(Refusal::Damaged)?;
    let (choices, gaps) = numbers.split_at(numbers.len() / 2);
    let distinct: Vec<_> = distinct.iter().map(Value::to_string).collect();
    let (mut rows, mut new_ones, mut now) = (String::new(), distinct.iter(), 0);
    for (&choice, &gap) in choices.iter().zip(gaps) {
        let action =
            if choice == NEXT_NEW { new_ones.next() } else { distinct.get(choice as usize - 1) };
        now += u64::from(gap);
        rows += &format!("[{now},{}],", action.ok_or(Refusal::Damaged)?);
        if rows.len() > MOST_TEXT {
            return Err(Refusal::TooLarge);
        }
    }
    Ok(format!("[{}]", rows.trim_end_matches(',')))
}

/// LEB128: seven bits a byte, the lowest first, with the top bit set while more follow.
fn write_number(mut number: u32, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_numbers(bytes: &[u8]) -> Option<Vec<u32>> {
    let is_last = |byte: &u8| *byte < 0x80;
    let read = |digits: &[u8]| {
        digits.last().filter(|&byte| is_last(byte))?;
        let add = |sum: u32, byte: &u8| Some(sum.checked_mul(0x80)? | u32::from(byte & 0x7f));
        digits.iter().rev().try_fold(0, add)
    };
    bytes.split_inclusive(is_last).map(read).collect()
}
