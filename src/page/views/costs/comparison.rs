//! What other tariffs, and other hours, would save.

use itertools::Itertools;
use leptos::prelude::*;

use crate::chart::{Chart, ChartView, Colour, Mark, Unit};
use crate::state::OpenHome;
use crate::widgets::{block, card, cells, live, note, table, text};
use meterlens::t;
use meterlens::text::format::{self, Precision};
use meterlens::text::{appliance, money as words};
use meterlens_core::appliance::Kind;
use meterlens_jobs::requests;
use meterlens_money::{CompareError, Comparison, Money, Shift, YearlyCost};

/// None while there is nothing to compare.
type Compared = Memo<Option<Result<Comparison, CompareError>>>;

pub fn query(home: OpenHome) -> Compared {
    let reply = home.query(requests::Compare);
    Memo::new(move |_| reply.get().filter(|reply| *reply != Err(CompareError::TooFewTariffs)))
}

pub fn view(home: OpenHome, comparison: Compared) -> AnyView {
    let chart = Memo::new(move |_| Some(chart(home, comparison.read().as_ref()?.as_ref().ok()?)));
    let (is_asked, has_result) =
        (Memo::new(move |_| comparison.read().is_some()), Memo::new(move |_| chart.read().is_some()));
    live(move || {
        let verdict = live(move || match comparison.get()? {
            Ok(comparison) => Some(block("message", verdict(home, &comparison))),
            Err(error) => Some(text(words::compare_error(&error))),
        });
        let picture =
            live(move || has_result.get().then(|| view! { <ChartView title=t!("money-compared-chart") chart /> }));
        let figures = live(move || comparison.get()?.ok().map(|comparison| figures(home, &comparison)));
        is_asked.get().then(|| card(t!("money-compared"), (verdict, picture, figures)))
    })
}

/// Below the form, for screens on which the comparison is far above it.
pub fn repeated_verdict(home: OpenHome, comparison: Compared) -> AnyView {
    live(move || Some(block("message repeated-verdict", verdict(home, &comparison.get()?.ok()?))))
}

fn verdict(home: OpenHome, comparison: &Comparison) -> AnyView {
    text(words::verdict(comparison.verdict, &home.settings().tariffs))
}

fn chart(home: OpenHome, Comparison { costs, .. }: &Comparison) -> Chart {
    let mut names = home.settings().tariffs.into_iter().map(|tariff| tariff.name).collect_vec();
    names.resize(costs.len(), String::new());
    let values = |amount: fn(&YearlyCost) -> Money| costs.iter().map(|cost| amount(cost).to_f64() as f32).collect();
    Chart::over_names(names, Unit::Money(home.currency()))
        .layer(t!("money-compared-now"), Colour::MAIN, Mark::Beside, values(|cost| cost.now))
        .layer(t!("money-compared-shifted"), Colour::SECOND, Mark::Beside, values(|cost| cost.shifted))
}

fn figures(home: OpenHome, comparison: &Comparison) -> AnyView {
    let rows = home.settings().tariffs.into_iter().zip(&comparison.costs).map(|(tariff, cost)| {
        let amount = |amount: Money| words::marked_as(home.money(amount.to_f64(), Precision::Rounded), cost.accuracy);
        cells([tariff.name, amount(cost.now), amount(cost.shifted)])
    });
    let headings = [t!("money-compared-tariff"), t!("money-compared-now"), t!("money-compared-shifted")];
    let moved = comparison.costs.iter().flat_map(|cost| &cost.moved).unique().collect_vec();
    let heating =
        moved.iter().any(|moved| moved.kind().is_some_and(Kind::is_climate)).then(|| t!("money-compared-heating"));
    let moved = match &moved[..] {
        [] => t!("money-compared-none-moved"),
        moved => {
            t!(
                "money-compared-moved",
                appliances = format::list(moved.iter().map(|moved| appliance::listed_title(&home.summary(), moved)))
            )
        }
    };
    let remarks = format::paragraph([words::basis(comparison, &home.clock()), moved].into_iter().chain(heating));
    block("stack", (table(t!("money-compared-chart"), &headings, rows.collect()), note(remarks)))
}

pub fn shifts(home: OpenHome, shifts: &[Shift]) -> Option<AnyView> {
    let rows = shifts.iter().map(|shift| {
        let [cost, saving] = [shift.cost, shift.saving].map(|amount| home.money(amount.to_f64(), Precision::Rough));
        let name = appliance::listed_title(&home.summary(), &shift.appliance);
        let start = format::time_of_day(60 * shift.best_start.hour() as usize + shift.best_start.minute() as usize);
        cells([if shift.is_rough { t!("money-shifts-rough", appliance = name) } else { name }, cost, saving, start])
    });
    let headings =
        [t!("money-shifts-appliance"), t!("money-shifts-cost"), t!("money-shifts-saving"), t!("money-shifts-start")];
    let rough = shifts.iter().any(|shift| shift.is_rough).then(|| note(t!("money-shifts-rough-note")));
    let title = t!("money-shifts");
    (!shifts.is_empty())
        .then(|| card(&title, (table(&title, &headings, rows.collect()), note(t!("money-shifts-basis")), rough)))
}
