//! The breakdown and the stacked chart, which several views share.

use leptos::prelude::*;

use super::costs;
use crate::chart::{Chart, ChartView, Colour, Mark, Unit};
use crate::icons::Icon;
use crate::route::Route;
use crate::state::OpenHome;
use crate::widgets::{block, card, link, live, note, text};
use crate::words::colour;
use meterlens::t;
use meterlens::text::appliance as words;
use meterlens::text::format::{self, Precision};
use meterlens::text::money;
use meterlens_audit::{Breakdown, Share, Stack, Summary};
use meterlens_core::appliance::Evidence;
use meterlens_core::readings::Step;
use meterlens_jobs::requests;
use meterlens_money::Accuracy;

/// Appliances stacked above zero, and export below.
pub fn stacked(summary: &Summary, stack: &Stack, unit: Unit) -> Chart {
    let mut chart = Chart::over_time(summary.clock.clone(), stack.periods.iter().copied(), unit);
    for (appliance, values) in &stack.layers {
        let (name, colour) = match appliance {
            Some(appliance) => (words::listed_title(summary, appliance), colour(summary, appliance)),
            None => (t!("usage-used"), Colour::MAIN),
        };
        chart = chart.layer(name, colour, Mark::Stacked, values.clone());
    }
    match &stack.export {
        Some(export) => chart.layer(
            t!("usage-exported"),
            Colour("export"),
            Mark::Stacked,
            export.iter().map(|value| -value).collect(),
        ),
        None => chart,
    }
}

/// The chosen dates' energy, or its cost, in each `step`, or in a step that suits them.
pub fn energy_chart(home: OpenHome, title: &str, step: Option<Step>) -> AnyView {
    let (title, in_money) = (title.to_owned(), Memo::new(move |_| costs::in_money(home)));
    let chart = live(move || {
        let chart = if in_money.get() {
            let stack = home.query(move || requests::Spending(home.period(), step));
            Memo::new(move |_| Some(stacked(&home.summary(), &stack.get()??, Unit::Money(home.currency()))))
        } else {
            let stack = home.query(move || requests::Energy(home.period(), step));
            Memo::new(move |_| Some(stacked(&home.summary(), &stack.get()?, Unit::Kwh)))
        };
        view! { <ChartView title=title.clone() chart /> }
    });
    card("", (costs::measure_switch(home), chart))
}

/// One bar for each appliance, in money where there is a tariff.
pub fn shares(home: OpenHome, breakdown: Option<&Breakdown>) -> AnyView {
    let summary = home.summary();
    let Some(breakdown) = breakdown.filter(|breakdown| !breakdown.shares.is_empty() && breakdown.load.0 > 0.0) else {
        let why = if summary.appliances.is_some() && breakdown.is_some() {
            t!("usage-nothing")
        } else {
            t!("appliances-looking")
        };
        return card(t!("usage-energy"), (text(why), limits(&summary)));
    };

    let size = |share: &Share| share.cost.map_or(share.energy.0, |cost| cost.to_f64());
    let fixed = breakdown.costs.iter().flat_map(|costs| {
        let charges = [
            (t!("usage-standing"), costs.standing),
            (t!("usage-demand"), costs.demand),
            (t!("money-line-minimum"), costs.minimum),
            (t!("usage-unassigned"), costs.unassigned),
            (t!("usage-export-credit"), costs.export),
        ];
        charges.map(|(name, amount)| (name, amount.to_f64())).into_iter().filter(|&(_, amount)| amount != 0.0)
    });
    // Bars start at zero: costs point right from it, and credits left.
    let sizes = breakdown.shares.iter().map(size).chain(fixed.clone().map(|(.., amount)| amount));
    let (least, most) =
        sizes.fold((0.0_f64, f64::MIN_POSITIVE), |(least, most), size| (least.min(size), most.max(size)));
    let row = |icon: Icon, name: AnyView, colour: Colour, size: f64, amount: String, aside: String| {
        let [left, width] =
            [size.min(0.0) - least, size.abs()].map(|length| format!("{:.1}%", 100.0 * length / (most - least)));
        view! {
            <div class="share">
                {icon.tile(colour)}
                <div class="share-name">{name}</div>
                <div class="share-amount"><b>{amount}</b> " " <small>{aside}</small></div>
                <div class="bar" style:margin-left=left style:width=width style:background=colour.css()></div>
            </div>
        }
    };

    let appliances = breakdown.shares.iter().map(|share| {
        let page = Route::Appliance(share.appliance.id().into_owned());
        let name = (
            link(&page, words::listed_title(&summary, &share.appliance)),
            view! { <small>{words::trust_in(share)}</small> },
        )
            .into_any();
        let (amount, aside) = match amounts(home, share) {
            (energy, Some(cost)) => (cost, energy),
            (energy, None) => (energy, format::percent(share.energy.0 / breakdown.load.0)),
        };
        row(Icon::of_appliance(&share.appliance), name, colour(&summary, &share.appliance), size(share), amount, aside)
    });
    let charges = fixed.map(|(name, amount)| {
        let (icon, colour) = if amount < 0.0 { (Icon::SUN, Colour("export")) } else { (Icon::BILL, Colour::QUIET) };
        row(icon, name.into_any(), colour, amount, home.money(amount, Precision::Exact), String::new())
    });
    let title = if breakdown.costs.is_some() { t!("usage-money") } else { t!("usage-energy") };
    let bill = breakdown.costs.as_ref().map(|costs| &costs.bill).filter(|bill| bill.accuracy() != Accuracy::Exact);
    let caveats = bill.iter().flat_map(|bill| &bill.caveats).map(|&caveat| note(money::caveat(caveat))).collect_view();
    card(title, (block("shares", appliances.chain(charges).collect_view()), caveats, limits(&summary)))
}

/// A share's energy and cost, with no more digits than its evidence bears out.
pub fn amounts(home: OpenHome, share: &Share) -> (String, Option<String>) {
    let (energy, precision) = match share.evidence {
        Evidence::Measured => (format::kwh(share.energy), Precision::Exact),
        _ => (format::rough_kwh(share.energy), Precision::Rough),
    };
    (energy, share.cost.map(|cost| home.money(cost.to_f64(), precision)))
}

fn limits(summary: &Summary) -> Vec<AnyView> {
    words::limits(summary).into_iter().map(note).collect()
}
