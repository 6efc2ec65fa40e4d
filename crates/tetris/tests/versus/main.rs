//! Matches: garbage, versus, races and their opponents. Spaces for learners, alone and in versus.

mod attacks;
mod configs;
mod conformance;
mod fairness;
mod garbage;
mod ladders;
mod opponents;
mod races;
mod spaces;
mod table;
mod thinker;
