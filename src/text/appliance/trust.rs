//! Where an appliance's figures come from, and what the readings cannot show.

use super::title;
use crate::t;
use crate::text::format;
use meterlens_audit::{Share, Summary};
use meterlens_core::appliance::{Evidence, is_coarse};
use meterlens_core::readings::{Kwh, Scope, Step};

/// A word or two on how far a figure can be trusted.
pub fn trust(evidence: Evidence) -> String {
    match evidence {
        Evidence::Measured => t!("trust-measured"),
        Evidence::PartlyMeasured { .. } => t!("trust-partly-measured"),
        Evidence::Baseline => t!("trust-baseline"),
        Evidence::Estimated { confidence: 0.65.. } => t!("trust-good"),
        Evidence::Estimated { confidence: 0.45.. } => t!("trust-fair"),
        Evidence::Estimated { .. } | Evidence::Suspected { .. } => t!("trust-rough"),
        Evidence::Taught { answers: 0 } => t!("trust-added"),
        Evidence::Taught { .. } => t!("trust-taught"),
        Evidence::Unexplained => t!("trust-unexplained"),
    }
}

/// The same, with the range of an estimate.
pub fn trust_in(share: &Share) -> String {
    match share.range.map(|range| range.map(|energy| format::rough(energy.0))).filter(|[low, high]| low != high) {
        Some([low, high]) => {
            t!(
                "trust-with-range",
                trust = trust(share.evidence),
                low = format::number(low),
                high = format::kwh(Kwh(high))
            )
        }
        None => trust(share.evidence),
    }
}

/// The same in a sentence or two, for readings of this step.
pub fn trust_explained(evidence: Evidence, step: Step) -> String {
    match evidence {
        Evidence::Measured => t!("trust-why-measured"),
        // Rounding must not make it all or nothing.
        Evidence::PartlyMeasured { share, .. } => {
            t!("trust-why-partly-measured", share = format::percent(share.clamp(0.01, 0.99).into()))
        }
        Evidence::Baseline => t!("trust-why-baseline"),
        Evidence::Estimated { confidence: 0.0 } | Evidence::Suspected { confidence: 0.0 } => {
            t!("trust-why-unconfirmed")
        }
        Evidence::Estimated { confidence } | Evidence::Suspected { confidence } => {
            t!("trust-why-estimated", every = format::every(step), share = format::percent(confidence.into()))
        }
        Evidence::Taught { answers } => t!("trust-why-taught", answers = answers),
        Evidence::Unexplained => t!("trust-why-unexplained"),
    }
}

/// What these readings cannot show.
pub fn limits(summary: &Summary) -> Vec<String> {
    let scope = match summary.scope {
        Scope::WholeHome => None,
        Scope::OnePhase => Some(t!("appliances-limit-one-phase")),
        Scope::ExportOnly => Some(t!("appliances-limit-export-only")),
    };
    let detail = match summary.grouped.first() {
        _ if summary.step >= Step::Day => Some(t!("appliances-limit-daily")),
        Some(_) if is_coarse(summary.step) => Some(t!("appliances-limit-coarse", every = format::every(summary.step))),
        Some((_, group)) => Some(t!("appliances-limit-faint", group = title(group))),
        None => None,
    };
    let solar = summary.hidden_hours.first().zip(summary.hidden_hours.last()).map(|(&first, &last)| {
        let [from, until] = [first, last + 1].map(|hour| format::time_of_day(usize::from(hour) * 60));
        t!("appliances-limit-solar", from = from, until = until)
    });
    let consumption = summary.has_consumption.then(|| {
        if summary.estimates_consumption { t!("solar-limit-estimated") } else { t!("appliances-limit-consumption") }
    });
    [scope, detail, solar, consumption].into_iter().flatten().collect()
}
