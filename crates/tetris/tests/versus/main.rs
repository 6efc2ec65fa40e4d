//! Matches: garbage, versus, races and their opponents.

mod attacks;
mod configs;
mod conformance;
mod fairness;
mod garbage;
mod ladders;
mod opponents;
mod races;
mod table;
