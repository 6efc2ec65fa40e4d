//! The arcade as a player meets it: inputs and time go in; pages, scenes and files come out.

mod cabinet;
mod campaign;
mod catalogue;
mod controls;
mod crashes;
mod files;
mod filing;
mod match3_faults;
mod menus;
mod monkey;
mod moves;
mod onet_faults;
mod pausing;
mod records;
mod slips;
mod sounds;
mod suspending;
mod viewer;
