//! Learning algorithms on plain numbers; nothing here knows about electricity.

pub mod weights;
