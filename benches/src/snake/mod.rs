//! A move of a long snake, and the start of a game. In a move the product also places the food;
//! the baseline is told when to grow.

mod baseline;
mod contests;
mod starts;

pub(crate) use contests::contests;
