//! A scenario's typical year, as JSON.

use std::io::{self, Write};

use itertools::Itertools;
use meterlens::t;
use meterlens::text::{money, what_if as words};
use meterlens_audit::Audit;
use meterlens_audit::what_if::{Appraisal, Change, Flows, Payback, Priced, RunningCost, Scenario, YearlyBill};
use meterlens_core::readings::Kwh;
use serde_json::{Value, json};

use super::refusal;
use crate::{Failure, remark};

pub fn print(audit: &Audit, scenario: &Scenario) -> Result<(), Failure> {
    let outcome = audit.what_if(scenario).map_err(refusal)?;
    outcome.unusable_tariffs.iter().map(money::compare_error).for_each(remark);
    let curve = scenario.has(Change::Battery).then(|| audit.battery_curve(scenario)).transpose().map_err(refusal)?;
    let combinations = audit.combinations(scenario).map_err(refusal)?;

    let tariffs = &audit.settings().tariffs;
    if let Some(place) = outcome.tariff_without_export_price(tariffs) {
        remark(t!("what-if-export-unpaid", tariff = tariffs[place].name.as_str()));
    }
    let bill = |bill: YearlyBill| json!({ "tariff": tariffs[bill.tariff].name, "total": bill.total.to_f64(), "has_repeated_prices": bill.has_repeated_prices });
    let priced = |Priced { before, after, fuel_saved, appraisal }| {
        let figures =
            json!({ "bill_before": bill(before), "bill_after": bill(after), "fuel_saved": fuel_saved.round() });
        with_appraisal(figures, appraisal)
    };
    let flows =
        |flows: &Flows<Kwh>| json!({ "import_kwh": flows.import.0.round(), "export_kwh": flows.export.0.round() });
    let running = |cost: Option<RunningCost>| {
        cost.map(|cost| json!({ "before": cost.before.round(), "after": cost.after.round() }))
    };
    let year = json!({
        "estimated_share": rounded(outcome.estimated_share, 2),
        "currency": tariffs.first().map(|tariff| tariff.currency.code()),
        "before": flows(&outcome.before),
        "after": flows(&outcome.after),
        "money": outcome.priced.map(priced),
        "solar_months": outcome.solar.map(|months| months.map(|month| json!({
            "produced_kwh": month.produced.0.round(),
            "used_kwh": month.used.0.round(),
            "exported_kwh": month.exported().0.round(),
        }))),
        "battery": curve.map(|curve| json!({
            "cycles": outcome.battery_cycles.map(f32::round),
            "best_kwh": curve.best().map(|size| size.kwh),
            "sizes": curve.0.iter()
                .map(|size| with_appraisal(json!({ "kwh": size.kwh, "cycles": size.cycles.round() }), size.appraisal))
                .collect_vec(),
        })),
        "heat_pump": outcome.heat_pump.map(|year| json!({
            "electricity_kwh": year.electricity.0.round(),
            "heat_kwh": year.heat.0.round(),
            "running_cost": running(year.running),
        })),
        "car": outcome.car.map(|year| json!({
            "charged_kwh": year.energy.charged.0.round(),
            "from_surplus_kwh": year.energy.from_surplus.0.round(),
            "short_kwh": year.energy.short.0.round(),
            "running_cost": running(year.running),
        })),
        "supply": outcome.supply.map(|check| json!({
            "amps": scenario.supply.amps,
            "peak_w": check.peak_watts.round(),
            "spare_amps": rounded(check.spare_amps, 1),
            "new_amps": rounded(check.new_amps, 1),
            "notes": words::supply_notes(&check, scenario.supply.service),
        })),
        "combinations": combinations.into_iter()
            .map(|one| json!({ "changes": one.changes.into_iter().map(key).collect_vec(), "money": priced(one.priced) }))
            .collect_vec(),
    });
    Ok(writeln!(io::stdout().lock(), "{year:#}")?)
}

fn with_appraisal(mut figures: Value, Appraisal { price, saving, saving_range, payback, .. }: Appraisal) -> Value {
    let years = match payback {
        Payback::Between(soonest, latest) => [Some(soonest), Some(latest)],
        Payback::AtBest(soonest) => [Some(soonest), None],
        Payback::Never => [None; 2],
    };
    figures["assumed_price"] = json!(price.round());
    figures["saving"] = json!(saving.round());
    figures["saving_range"] = json!(saving_range.map(f64::round));
    figures["payback_years"] = json!(years.map(|years| years.map(|years| rounded(years, 1))));
    figures
}

fn key(change: Change) -> &'static str {
    match change {
        Change::Solar => "solar",
        Change::Battery => "battery",
        Change::HeatPump => "heat_pump",
        Change::Car => "car",
    }
}

fn rounded(value: f32, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    (f64::from(value) * scale).round() / scale
}
