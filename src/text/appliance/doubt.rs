//! The question about a large load that may be a car.

use meterlens_appliances::{Appliance, Doubt, Kind};
use meterlens_audit::Summary;

use crate::t;
use crate::text::format;

/// Such as "About 3 kW, most nights from 22:00."
pub fn doubt_load(doubt: &Doubt) -> String {
    let often = match doubt.runs_per_week {
        4.5.. => "most",
        1.5.. => "weekly",
        _ => "seldom",
    };
    let (power, times) = (format::watts(format::rough(doubt.watts.into())), doubt.runs_per_week.round());
    let half_hours =
        doubt.usual_start.map(|start| (60 * start.hour() as usize + start.minute() as usize + 15) / 30 % 48);
    match half_hours.map(|half_hours| format::time_of_day(30 * half_hours)) {
        Some(time) => t!("doubt-load-at", often = often, times = times, power = power, time = time),
        None => t!("doubt-load", often = often, times = times, power = power),
    }
}

/// Such as "Is that a car, or heating?"
pub fn doubt_question(doubt: &Doubt) -> String {
    t!("doubt-question", rival = rival(doubt))
}

/// The answer that it is no car.
pub fn doubt_rival(doubt: &Doubt) -> String {
    t!("doubt-answer-rival", rival = rival(doubt))
}

/// An appliance's title in a list or a chart, which for a doubtful car names both things that it may be.
pub fn listed_title(summary: &Summary, appliance: &Appliance) -> String {
    let doubt = summary.doubt.as_ref().filter(|_| matches!(appliance, Appliance::Known(Kind::EvCharging)));
    doubt.map_or_else(|| super::title(appliance), |doubt| t!("doubt-title", rival = rival(doubt)))
}

fn rival(doubt: &Doubt) -> &'static str {
    doubt.rival.unwrap_or(Kind::Other).key()
}
