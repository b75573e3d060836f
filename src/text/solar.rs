//! A solar home's account.

use jiff::civil::Date;
use meterlens_core::place::Place;
use meterlens_core::readings::{Kwh, Power, Readings};
use meterlens_solar::{Account, AccountError, Basis, Roof, Totals};

use super::format;
use crate::t;

/// Less of the meter's energy than this may be left out of an account unremarked.
const LEAST_LEFT_OUT: f64 = 0.01;

/// How the production is known, where it went, and what the figures miss.
pub fn summary(account: &Account, meter: &Readings) -> Vec<String> {
    let totals = account.totals;
    let energy = |power: &Power| power.energy(&meter.grid, 0..meter.grid.len());
    let (imported, exported) = (energy(&meter.import), meter.export.as_ref().map(energy).unwrap_or_default());
    let kwh = if account.is_estimate() { format::rough_kwh } else { format::kwh };
    let mut lines = basis(&account.basis);
    lines.push(t!(
        "solar-produced",
        produced = kwh(totals.produced()),
        used = kwh(totals.used_at_home),
        exported = format::kwh(exported)
    ));
    lines.push(t!(
        "solar-consumed",
        consumed = kwh(totals.consumed()),
        imported = format::kwh(imported),
        share = format::percent(totals.self_sufficiency())
    ));
    lines.extend(cautions(account.battery, account.lacks_days));
    lines.extend(partly_known(totals, imported, exported));
    lines
}

/// Why the totals do not add up with all that the meter `imported` and `exported`, if they do not.
pub fn partly_known(totals: Totals, imported: Kwh, exported: Kwh) -> Option<String> {
    let lacks = |(part, all): (Kwh, Kwh)| all.0 - part.0 > LEAST_LEFT_OUT * all.0;
    [(totals.imported, imported), (totals.exported, exported)].into_iter().any(lacks).then(|| {
        t!("solar-partly-known", imported = format::kwh(totals.imported), exported = format::kwh(totals.exported))
    })
}

/// How the production is known.
pub fn basis(basis: &Basis) -> Vec<String> {
    match basis {
        Basis::Measured => vec![t!("solar-measured")],
        Basis::GrossMeter => vec![t!("solar-gross-meter")],
        Basis::Estimated(roofs) => {
            [t!("solar-estimated")].into_iter().chain(roofs.iter().map(|&one| roof(one))).collect()
        }
    }
}

/// What the figures miss.
pub fn cautions(battery: bool, lacks_days: bool) -> Vec<String> {
    [battery.then(|| t!("solar-battery")), lacks_days.then(|| t!("solar-lacks-days"))].into_iter().flatten().collect()
}

/// Where Open-Meteo gives the temperature and sunshine of these dates as CSV. Unix times leave no doubt of the zone.
pub fn weather_address(place: Place, (first, last): (Date, Date)) -> String {
    let (latitude, longitude) = (place.latitude(), place.longitude());
    format!(
        "https://archive-api.open-meteo.com/v1/archive?latitude={latitude:.1}&longitude={longitude:.1}\
         &start_date={first}&end_date={last}&hourly=temperature_2m,shortwave_radiation&timeformat=unixtime&format=csv"
    )
}

fn roof(roof: Roof) -> String {
    let [kwp, tilt, azimuth] = [(roof.kwp(), 1), (roof.tilt(), 0), (roof.azimuth(), 0)]
        .map(|(value, decimals)| format::decimal(value.into(), decimals));
    t!("solar-roof", kwp = kwp, tilt = tilt, azimuth = azimuth)
}

pub fn error(error: AccountError) -> String {
    match error {
        AccountError::NoImport => t!("solar-no-import"),
        AccountError::NoPanels => t!("solar-no-panels"),
        AccountError::NoPlace => t!("solar-no-place"),
        AccountError::TooCoarse { longest_minutes } => t!("solar-too-coarse", minutes = longest_minutes as usize),
        AccountError::TooFewDays { found, needed } => t!("solar-too-few-days", found = found, needed = needed),
        AccountError::ExportInTheDark => t!("solar-export-in-the-dark"),
        _ => t!("solar-no-export"),
    }
}
