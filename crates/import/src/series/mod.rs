//! Readings as a file gives them, brought into order and onto a grid.

mod accumulator;
mod arrange;
pub mod batch;
pub mod bins;
mod implausible;
mod interleaved;
mod local_time;
pub mod log;
mod notes;
mod overlaps;
mod raw;
mod register;
mod scale;
mod slots;
mod spacing;
mod unit_change;
mod units;

pub use accumulator::Track;
pub use notes::Notes;
pub use raw::RawReadings;
pub use scale::Doubt;
