//! Exporting and importing a profile: `commands` through the program, the rest on stores in memory.

mod commands;
mod device;
mod merging;
mod properties;
mod refusing;
mod settings;
mod stored_games;
