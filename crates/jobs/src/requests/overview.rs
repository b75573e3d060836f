//! What the overview shows. Only these jobs and the home's own are answered before the late parts have come.

use meterlens_audit as audit;
use meterlens_audit::findings::{self, Finding};
use meterlens_core::place::Place;
use meterlens_core::profile::Town;
use meterlens_core::readings::{Period, Step};
use meterlens_forecast::{ForecastError, Outlook};
use meterlens_money as money;
use meterlens_solar::guess_place;

use crate::late;

jobs! { Overview, |host|
    Breakdown(period: Period) -> audit::Breakdown = host.audit()?.breakdown(period);
    RecentChange(period: Period) -> Option<audit::RecentChange> = host.audit()?.recent_change(period);
    Watts(period: Period, columns: usize) -> audit::Stack = host.audit()?.watts(period, columns);
    Energy(period: Period, step: Option<Step>) -> audit::Stack = host.audit()?.energy(period, step);
    Forecast() -> Result<Outlook, ForecastError> = host.audit()?.outlook().cloned();
    Findings(period: Period) -> Vec<Finding> = host.audit()?.findings(period);
    Plan() -> findings::Plan = host.audit()?.plan();
    Benchmark() -> Option<findings::Benchmark> = host.audit()?.benchmark();
    /// From the costs that the meter files give, if they give any.
    TariffFromCosts(name: String, currency: money::Currency) -> Option<money::Tariff> =
        host.audit()?.tariff_from_costs(host.home()?, &name, currency);
    Spending(period: Period, step: Option<Step>) -> Option<audit::Stack> = host.audit()?.spending(period, step);
    NextPeriod() -> Result<audit::NextPeriod, ForecastError> = host.audit()?.next_period();
    /// From the time zone alone.
    GuessPlace() -> Option<Place> = guess_place(host.home()?.zone());
    FindTowns(text: String) -> Vec<Town> = if text.is_empty() { Vec::new() } else { (late::parts()?.find_towns)(&text) };
}
