//! The arena, Snake in races, and the spaces for learners.

mod bots;
mod closing;
mod conformance;
mod fairness;
mod races;
mod rules;
mod setup;
mod spaces;
mod staging;
mod view;
