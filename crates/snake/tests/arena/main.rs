//! The arena, and Snake in races.

mod bots;
mod closing;
mod conformance;
mod fairness;
mod races;
mod rules;
mod setup;
mod staging;
