//! Readings as a file gives them, brought onto a grid.

pub mod bins;
