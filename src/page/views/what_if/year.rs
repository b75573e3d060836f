//! All of a scenario's changes together: the saving, the year, the combinations and two days.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::format::{self, Precision};
use meterlens::text::{money, what_if as words};
use meterlens_audit::what_if::{Appraisal, Combination, Day, Outcome, Payback, Priced, YearlyBill};
use meterlens_jobs::requests;

use super::{Shown, when};
use crate::chart::{Chart, ChartView, Colour, Mark, Unit};
use crate::state::OpenHome;
use crate::widgets::{block, card, caution, cells, figure, live, note, table};

pub fn headline(shown: Shown) -> AnyView {
    let Shown { home, scenarios, .. } = shown;
    shown.of_outcome(move |outcome| {
        let scenario = scenarios.current.read();
        let Appraisal { price, saving, saving_range, payback, .. } =
            outcome.priced.filter(|_| !scenario.changes.is_empty())?.appraisal;
        let rough = |amount: f64| home.money(amount.abs(), Precision::Rough);
        let [low, high] = saving_range.map(rough);
        let (title, range) = match saving < 0.0 {
            true => (t!("what-if-extra-cost"), format::range(high, low)),
            false => (t!("what-if-saving"), format::range(low, high)),
        };
        let basis = match payback {
            Payback::Between(..) => t!("what-if-payback-basis"),
            Payback::AtBest(_) => t!("what-if-payback-doubtful"),
            Payback::Never => t!("what-if-payback-worn-out"),
        };
        let source = if scenario.has_assumed_price() { t!("what-if-price-assumed") } else { t!("what-if-price-given") };
        let figures = (
            figure(title, rough(saving), range),
            figure(t!("what-if-price"), home.money(price, Precision::Rounded), source),
            figure(t!("what-if-payback"), words::payback(payback), basis),
        );
        Some(block("figures headline", figures))
    })
}

pub fn view(shown: Shown) -> AnyView {
    let has_result = move || shown.outcome.read().is_some() && !shown.scenarios.current.read().changes.is_empty();
    when(has_result, move || {
        let days = (
            day(shown, t!("what-if-summer-day"), |outcome| &outcome.summer_day),
            day(shown, t!("what-if-winter-day"), |outcome| &outcome.winter_day),
        );
        let parts = (
            shown.of_outcome(move |outcome| Some(totals(shown.home, outcome))),
            when(move || shown.scenarios.settled.read().changes.len() > 1, move || combinations(shown)),
            block("card days", (block("columns", days), note(t!("what-if-days-note")))),
        );
        parts.into_any()
    })
}

fn tariff_name(home: OpenHome, place: usize) -> String {
    home.settings().tariffs.get(place).map(|tariff| tariff.name.clone()).unwrap_or_default()
}

fn totals(home: OpenHome, outcome: &Outcome) -> AnyView {
    let Outcome { before, after, priced, unusable_tariffs, estimated_share, .. } = outcome;
    let tariffs = home.settings().tariffs;
    let row = |name: String, [before, after]: [String; 2]| cells([name, before, after]);
    let bills = |cell: &dyn Fn(YearlyBill) -> String| priced.map(|priced| [priced.before, priced.after].map(cell));
    let rows = [
        Some(row(t!("what-if-bought"), [before.import, after.import].map(format::rough_kwh))),
        Some(row(t!("what-if-exported"), [before.export, after.export].map(format::rough_kwh))),
        bills(&|bill| home.money(bill.total.to_f64(), Precision::Rounded)).map(|both| row(t!("what-if-bill"), both)),
        bills(&|bill| tariff_name(home, bill.tariff))
            .filter(|_| tariffs.len() > 1)
            .map(|both| row(t!("what-if-tariff"), both)),
    ];
    let fuel = priced.filter(|priced| priced.fuel_saved > 0.0);
    let unpaid = outcome.tariff_without_export_price(&tariffs).map(|place| {
        let warning = caution(t!("what-if-no-export-price", tariff = tariffs[place].name.as_str()));
        // On the screen, the household's own tariff has a field for that price.
        if place == 0 { block("print-only", warning) } else { warning }
    });
    let is_repeated =
        priced.is_some_and(|priced| priced.before.has_repeated_prices || priced.after.has_repeated_prices);
    let left_out = unusable_tariffs
        .iter()
        .map(|error| caution(t!("what-if-tariff-left-out", reason = money::compare_error(error))));
    let parts = (
        table(
            t!("what-if-year"),
            [t!("what-if-each-year"), t!("what-if-now"), t!("what-if-after")],
            rows.into_iter().flatten().collect(),
        ),
        fuel.map(|priced| note(t!("what-if-fuel-saved", amount = home.money(priced.fuel_saved, Precision::Rough)))),
        (*estimated_share >= 0.01)
            .then(|| note(t!("what-if-estimated", share = format::percent((*estimated_share).into())))),
        is_repeated.then(|| caution(t!("what-if-repeated-prices"))),
        unpaid,
        left_out.collect_view(),
    );
    card(t!("what-if-year"), parts)
}

fn combinations(Shown { home, scenarios, .. }: Shown) -> AnyView {
    let reply = home.query(move || requests::Combinations(scenarios.for_slow_job()));
    live(move || {
        let found = reply.get()?.ok().filter(|found| !found.is_empty())?;
        let rows = found.into_iter().map(|Combination { changes, priced: Priced { after, appraisal, .. } }| {
            let saving = home.money(appraisal.saving, Precision::Rough);
            cells([words::changes(changes), saving, words::payback(appraisal.payback), tariff_name(home, after.tariff)])
        });
        let headings = [t!("what-if-changes"), t!("what-if-saving"), t!("what-if-payback"), t!("what-if-tariff")];
        Some(card(t!("what-if-combinations"), table(t!("what-if-combinations"), headings, rows.collect())))
    })
}

fn day(shown: Shown, title: String, pick: fn(&Outcome) -> &Day) -> AnyView {
    let chart = Memo::new(move |_| {
        let Day { intervals, before, after } = pick(shown.outcome.read().as_ref()?).clone();
        let chart = Chart::over_time(shown.home.clock(), intervals, Unit::Watts)
            .layer(t!("what-if-now"), Colour::QUIET, Mark::Line, before.to_vec())
            .layer(t!("what-if-after"), Colour::MAIN, Mark::Line, after.to_vec());
        Some(chart)
    });
    view! { <ChartView title chart /> }.into_any()
}
