//! The home's typical year, and its solar power.

use meterlens_audit as audit;
use meterlens_core::readings::{Period, Step};
use meterlens_solar::AccountError;

jobs! { Seasons, |host|
    TypicalYear() -> Option<audit::TypicalMonths> = host.audit()?.typical_year().map(audit::TypicalYear::months);
    RecentExport(step: Step, count: usize) -> Option<audit::Totals> = host.audit()?.recent_export(step, count);
    Solar(period: Period) -> Result<audit::SolarSummary, AccountError> = host.audit()?.solar(period);
    SolarDay(day: Period) -> Option<audit::Flows<f32>> = host.audit()?.solar_day(day);
}
