//! What the home used, and when.

use jiff::Timestamp;
use jiff::civil::Date;
use meterlens_audit as audit;
use meterlens_audit::findings::{self, BeforeAfterError};
use meterlens_core::appliance::Appliance;
use meterlens_core::readings::{Period, Step};

jobs! { Usage, |host|
    Patterns(period: Period) -> audit::Patterns = host.audit()?.patterns(period);
    Coverage() -> Vec<(Timestamp, f32)> = host.audit()?.coverage();
    Recent(step: Step, count: usize) -> audit::Totals = host.audit()?.recent(step, count);
    BeforeAfter(date: Date, appliance: Option<Appliance>) -> Result<findings::BeforeAfter, BeforeAfterError> =
        host.audit()?.before_and_after(date, appliance.as_ref());
}
