//! Rooms and clients, joined by a simulated network.

mod absence;
mod addresses;
mod feel;
mod hello;
mod limits;
mod lobby;
mod mangled;
mod matches;
mod network;
mod peer;
mod script;
mod setups;
mod simulation;
