//! New equipment for a home, and what it comes to.

use meterlens_audit::what_if::{
    BatteryCurve, Change, Charging, Emitter, Fuel, Nec, Payback, Quantity, Replaced, Roof, Scenario, Service,
    SupplyCheck, WhatIfError,
};
use meterlens_core::readings::Step;

use super::format::{self, Precision};
use crate::t;

/// Why a change cannot be tried, and what to do about it.
pub fn error(error: WhatIfError) -> String {
    match error {
        WhatIfError::OutOfRange(quantity) => out_of_range(quantity),
        WhatIfError::NoHours => t!("what-if-no-hours"),
        WhatIfError::NotWholeHome => t!("what-if-not-whole-home"),
        WhatIfError::NoYear => t!("what-if-no-year"),
        WhatIfError::NoPlace => t!("what-if-no-place"),
        WhatIfError::NoElectricHeating => t!("what-if-no-electric-heating"),
        _ => t!("home-impossible-values"),
    }
}

fn out_of_range(quantity: Quantity) -> String {
    let (least, most) = quantity.range().into_inner();
    match quantity {
        Quantity::BatteryKwh => t!("what-if-range-battery", least = least, most = most),
        Quantity::Kilowatts => t!("what-if-range-power", least = least, most = most),
        Quantity::Kilometres => t!("what-if-range-distance", least = least, most = most),
        Quantity::Fuel => t!("what-if-range-fuel", least = least, most = most),
        Quantity::KwhPerKwp => t!("what-if-range-yield", least = least, most = most),
        Quantity::Amps => t!("what-if-range-amps", least = least, most = most),
        Quantity::Price => t!("what-if-range-price", least = least, most = most),
    }
}

/// As a heading.
pub fn change(change: Change) -> String {
    match change {
        Change::Solar => t!("what-if-solar"),
        Change::Battery => t!("what-if-battery"),
        Change::HeatPump => t!("what-if-heat-pump"),
        Change::Car => t!("what-if-car"),
    }
}

/// The user's name for it, or else its changes.
pub fn scenario_name(scenario: &Scenario) -> String {
    match (scenario.name.trim(), scenario.changes.is_empty()) {
        ("", true) => t!("what-if-no-change"),
        ("", false) => changes(scenario.changes.iter().copied()),
        (name, _) => name.to_owned(),
    }
}

/// "Solar panels + Battery".
pub fn changes(changes: impl IntoIterator<Item = Change>) -> String {
    changes.into_iter().map(change).collect::<Vec<_>>().join(" + ")
}

/// One change's figures, for a reader who cannot see the form.
pub fn described(scenario: &Scenario, change: Change) -> String {
    let Scenario { battery, heat_pump, car, .. } = scenario;
    match (change, heat_pump.replaces) {
        (Change::Solar, _) => format::paragraph(scenario.roofs.iter().copied().map(roof)),
        (Change::Battery, _) if battery.may_export => {
            t!("what-if-described-exporting-battery", kwh = battery.kwh, kw = battery.kw)
        }
        (Change::Battery, _) => t!("what-if-described-battery", kwh = battery.kwh, kw = battery.kw),
        (Change::HeatPump, Replaced::Boiler { fuel: burnt, amount }) => {
            t!("what-if-described-boiler", fuel = fuel(burnt), amount = amount, emitter = emitter(heat_pump.emitter))
        }
        (Change::HeatPump, Replaced::ElectricHeaters) => {
            t!("what-if-described-heaters", emitter = emitter(heat_pump.emitter))
        }
        (Change::Car, _) => {
            t!(
                "what-if-described-car",
                distance = distance(car.km),
                kw = car.charger_kw,
                charging = charging(car.charging)
            )
        }
    }
}

fn roof(roof: Roof) -> String {
    t!("what-if-described-roof", kwp = roof.kwp(), tilt = roof.tilt(), direction = direction(roof.azimuth()))
}

/// The nearest of eight points of the compass, with the degrees.
pub fn direction(azimuth: f32) -> String {
    let point = match (azimuth / 45.0).round() as u8 % 8 {
        0 => t!("what-if-north"),
        1 => t!("what-if-north-east"),
        2 => t!("what-if-east"),
        3 => t!("what-if-south-east"),
        4 => t!("what-if-south"),
        5 => t!("what-if-south-west"),
        6 => t!("what-if-west"),
        _ => t!("what-if-north-west"),
    };
    t!("what-if-direction", point = point, degrees = azimuth)
}

/// In kilometres and in miles.
pub fn distance(km: f32) -> String {
    const KM_IN_MILE: f64 = 1.609;
    t!("what-if-distance", km = km, miles = format::rough(f64::from(km) / KM_IN_MILE))
}

/// With its unit.
pub fn fuel(fuel: Fuel) -> String {
    match fuel {
        Fuel::GasKwh => t!("what-if-gas-kwh"),
        Fuel::GasCubicMetres => t!("what-if-gas-cubic-metres"),
        Fuel::GasTherms => t!("what-if-gas-therms"),
        Fuel::GasMegajoules => t!("what-if-gas-megajoules"),
        Fuel::OilLitres => t!("what-if-oil-litres"),
        Fuel::OilGallons => t!("what-if-oil-gallons"),
    }
}

/// The label of a field for its price.
pub fn fuel_price(fuel: Fuel) -> String {
    match fuel {
        Fuel::GasKwh => t!("what-if-price-gas-kwh"),
        Fuel::GasCubicMetres => t!("what-if-price-gas-cubic-metre"),
        Fuel::GasTherms => t!("what-if-price-gas-therm"),
        Fuel::GasMegajoules => t!("what-if-price-gas-megajoule"),
        Fuel::OilLitres => t!("what-if-price-oil-litre"),
        Fuel::OilGallons => t!("what-if-price-oil-gallon"),
    }
}

/// As a choice.
pub fn emitter(emitter: Emitter) -> String {
    match emitter {
        Emitter::Radiators => t!("what-if-radiators"),
        Emitter::Underfloor => t!("what-if-underfloor"),
    }
}

/// As a choice.
pub fn charging(charging: Charging) -> String {
    match charging {
        Charging::OnArrival => t!("what-if-on-arrival"),
        Charging::CheapestHours => t!("what-if-cheapest-hours"),
        Charging::SpareSolar => t!("what-if-spare-solar"),
    }
}

/// As a choice.
pub fn service(service: Service) -> String {
    match service {
        Service::SinglePhase => t!("what-if-single-phase"),
        Service::SplitPhase => t!("what-if-split-phase"),
        Service::ThreePhase => t!("what-if-three-phase"),
    }
}

/// "7 to 9 years".
pub(super) fn whole_years(years: f32) -> f32 {
    years.round().max(1.0)
}

pub fn payback(payback: Payback) -> String {
    match payback {
        Payback::Between(soonest, latest) if whole_years(soonest) == whole_years(latest) => {
            t!("what-if-payback-about", years = whole_years(latest))
        }
        Payback::Between(soonest, latest) => {
            t!("what-if-payback-between", soonest = whole_years(soonest), latest = whole_years(latest))
        }
        Payback::AtBest(soonest) => t!("what-if-payback-at-best", years = whole_years(soonest)),
        Payback::Never => t!("what-if-payback-never"),
    }
}

/// Which size is best, or that none pays. None for an empty curve.
pub fn best_battery(curve: &BatteryCurve, currency: &str) -> Option<String> {
    let (best, years) = (curve.best()?, Change::Battery.life());
    let amount = format::money(best.appraisal.gain.abs(), currency, Precision::Rough);
    Some(if best.appraisal.gain > 0.0 {
        t!("what-if-best-size", kwh = best.kwh, amount = amount, years = years,)
    } else if curve.0.iter().all(|size| size.appraisal.saving <= 0.0) {
        t!("what-if-battery-saves-nothing")
    } else {
        t!("what-if-no-size-pays", kwh = best.kwh, amount = amount, years = years)
    })
}

/// Whether the new loads fit.
pub fn supply_verdict(check: &SupplyCheck) -> String {
    let (spare, new) = (check.spare_amps.max(0.0).floor(), check.new_amps.ceil());
    if check.has_room() {
        t!("what-if-supply-room", spare = check.spare_amps.round(), new = check.new_amps.round())
    } else {
        t!("what-if-supply-no-room", spare = spare, new = new)
    }
}

/// What an electrician should know about the check.
pub fn supply_notes(check: &SupplyCheck, service: Service) -> Vec<String> {
    const A_YEAR: f32 = 360.0;
    let hidden = (check.window > Step::Minutes(15)).then(|| {
        let shown = format::watts(7000.0 * 15.0 / f64::from(check.window.nominal_minutes()));
        t!("what-if-supply-coarse", minutes = check.window.nominal_minutes(), shown = shown)
    });
    let short = (check.days_read < A_YEAR).then(|| t!("what-if-supply-short", days = check.days_read.round()));
    let phases = (service != Service::SinglePhase).then(|| t!("what-if-supply-phases"));
    let nec = check.nec.map(|nec| match nec {
        Nec::Year => t!("what-if-nec-year"),
        Nec::ThirtyDays => t!("what-if-nec-thirty-days"),
        Nec::OwnGeneration => t!("what-if-nec-own-generation"),
        Nec::TooCoarse => t!("what-if-nec-too-coarse"),
        Nec::TooShort => t!("what-if-nec-too-short"),
    });
    [hidden, short, phases, nec, Some(t!("what-if-supply-not-approval"))].into_iter().flatten().collect()
}
