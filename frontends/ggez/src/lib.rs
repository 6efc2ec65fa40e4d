//! Empty.

pub mod audio;
