//! The networks for fine readings, and all that learns from the user's runs or from a plug's log.

use meterlens_core::late::Parts;

use crate::{plug, teaching};

pub struct LateParts {
    pub(crate) minute_network: &'static [u8],
    pub(crate) five_minute_network: &'static [u8],
    pub(crate) teach: teaching::Teach,
    pub(crate) estimate_from_logs: plug::EstimateFromLogs,
}

impl Parts for LateParts {
    fn linked() -> &'static Self {
        static PARTS: LateParts = LateParts {
            minute_network: include_bytes!("../models/minute.bin"),
            five_minute_network: include_bytes!("../models/five-minutes.bin"),
            teach: teaching::teach,
            estimate_from_logs: plug::estimates,
        };
        &PARTS
    }
}
