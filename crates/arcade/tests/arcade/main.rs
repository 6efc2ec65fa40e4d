//! The arcade as a player meets it: inputs and time go in; pages, scenes and files come out.

mod campaign;
mod catalogue;
mod chasing;
mod controls;
mod files;
mod game_page;
mod menus;
mod monkey;
mod moves;
mod offers;
mod onet;
mod past_games;
mod pausing;
mod pointers;
mod records;
mod results;
mod settings_file;
mod slips;
mod slow_storage;
mod sounds;
mod sushi;
mod suspending;
mod teaching;
mod test_app;
mod viewer;
