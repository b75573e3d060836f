//! Everything that the page can ask of the worker: each job's arguments, its reply, and the call that answers it.

#[macro_use]
mod declare;
mod appliances;
pub(crate) mod home;
mod methods;
mod money;
mod overview;
mod seasons;
mod usage;
mod what_if;

pub use appliances::jobs::*;
pub use home::jobs::*;
pub use methods::jobs::*;
pub use money::jobs::*;
pub use overview::jobs::*;
pub use seasons::jobs::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use usage::jobs::*;
pub use what_if::jobs::*;

use crate::{Fault, Host, Message, late};

pub trait Job: Into<Request> + 'static {
    type Reply: DeserializeOwned;
}

/// Any job.
#[derive(Serialize, Deserialize)]
pub enum Request {
    Home(home::Topic),
    Overview(overview::Topic),
    Usage(usage::Topic),
    Appliances(appliances::Topic),
    Money(money::Topic),
    Methods(methods::Topic),
    WhatIf(what_if::Topic),
    Seasons(seasons::Topic),
}

impl Request {
    pub(crate) fn answer(self, host: &mut Host) -> Result<Message, Fault> {
        match self {
            Self::Home(job) => job.answer(host),
            Self::Overview(job) => job.answer(host),
            _ => (late::parts()?.answer)(self, host),
        }
    }

    /// The jobs of the views beyond the overview.
    pub(crate) fn answer_late(self, host: &mut Host) -> Result<Message, Fault> {
        match self {
            Self::Home(_) | Self::Overview(_) => self.answer(host),
            Self::Usage(job) => job.answer(host),
            Self::Appliances(job) => job.answer(host),
            Self::Money(job) => job.answer(host),
            Self::Methods(job) => job.answer(host),
            Self::WhatIf(job) => job.answer(host),
            Self::Seasons(job) => job.answer(host),
        }
    }
}
