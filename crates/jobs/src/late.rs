//! What the worker does without until the site has fetched it in the background.

use meterlens_appliances::network::is_read_by_late_network;
use meterlens_audit::{Cache, Home, OpenError, Settings};
use meterlens_core::late::{AnyParts, Parts};
use meterlens_core::profile::Town;

use crate::requests::{Apply, Estimate, Request, home};
use crate::{Blob, Fault, Host, Message};

pub(crate) struct LateParts {
    pub answer: fn(Request, &mut Host) -> Result<Message, Fault>,
    pub open_home: fn(&Blob) -> Result<(Home, Cache), OpenError>,
    pub find_towns: fn(&str) -> Vec<Town>,
}

impl Parts for LateParts {
    fn linked() -> &'static Self {
        static PARTS: LateParts = LateParts {
            answer: Request::answer_late,
            open_home: |file| Home::open(file.reader()),
            find_towns: meterlens_solar::find_towns,
        };
        &PARTS
    }
}

/// Links and provides the late parts of every crate.
pub fn provide_late_parts() {
    let tables: [&AnyParts; _] =
        [LateParts::linked(), meterlens_appliances::LateParts::linked(), meterlens_import::LateParts::linked()];
    meterlens_core::late::provide(tables.into());
}

pub(crate) fn parts() -> Result<&'static LateParts, Fault> {
    LateParts::get().ok_or(Fault::Unavailable)
}

impl Host {
    /// Labelling cannot stop halfway, so it must be known beforehand whether the readings are fine, or anything teaches.
    pub(crate) fn labels_with_late_parts(&self, request: &Request) -> bool {
        let to_label = |settings: Option<&Settings>| {
            self.audit().is_ok_and(|audit| {
                let (readings, settings) = (audit.readings(), settings.unwrap_or(audit.settings()));
                is_read_by_late_network(&readings.grid) || !readings.circuits.is_empty() || !settings.answers.is_empty()
            })
        };
        match request {
            Request::Home(home::Topic::Estimate(Estimate(task))) => {
                task.decode().is_ok_and(|task| is_read_by_late_network(task.grid()))
            }
            Request::Home(home::Topic::FindAppliances(_)) => to_label(None),
            Request::Home(home::Topic::Apply(Apply(settings))) => {
                self.audit().is_ok_and(|audit| audit.has_appliances()) && to_label(Some(settings))
            }
            _ => false,
        }
    }
}
