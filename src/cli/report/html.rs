//! The report for people: one page that loads nothing and runs nothing. `maud` escapes every value put into it.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use meterlens::t;
use meterlens::text::findings::Wording;
use meterlens::text::format::{self, Precision};
use meterlens::text::{appliance, forecast, money};
use meterlens_audit::Breakdown;
use meterlens_core::readings::{Kwh, Scope};
use meterlens_money::{Bill, Money};

use super::{Report, chart};

/// Less than this share would be written as 0%.
const LEAST_MISSING: f64 = 0.005;

pub fn page(report: &Report) -> Markup {
    let title = t!("report-title", dates = format::dates(&report.summary.clock, report.period));
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                main {
                    h1 { (title) }
                    div.figures { (figures(report)) }
                    (section(t!("plan-title"), plan(report)))
                    @if !report.breakdown.shares.is_empty() { (section(t!("report-appliances"), appliances(report))) }
                    @if let Some(costs) = &report.breakdown.costs { (section(t!("report-bill"), bill(report, &costs.bill))) }
                    (section(t!("report-findings"), findings(report)))
                    @if let Some((_, words)) = &report.benchmark { (section(t!("benchmark-title"), answer(words))) }
                    footer { (t!("report-footer", version = env!("CARGO_PKG_VERSION"))) }
                }
            }
        }
    }
}

fn section(title: String, content: Markup) -> Markup {
    html! { section { h2 { (title) } (content) } }
}

fn figures(report: &Report) -> Markup {
    let Breakdown { import, export, days_read, missing, costs, .. } = &report.breakdown;
    let figure =
        |title: String, value: String, remark: String| html! { div { (title) strong { (value) } p { (remark) } } };
    let energy = |title, energy: Kwh| {
        let remark = match *missing {
            LEAST_MISSING.. => t!("report-missing", share = format::percent(*missing)),
            _ => t!("report-daily", energy = format::kwh(Kwh(energy.0 / days_read))),
        };
        figure(title, format::kwh(energy), remark)
    };
    let dates = |period| format::dates(&report.summary.clock, period);
    html! {
        @if report.summary.scope != Scope::ExportOnly {
            (energy(if export.is_some() { t!("report-bought") } else { t!("report-used") }, *import))
        }
        @if let Some(export) = export { (energy(t!("report-exported"), *export)) }
        @if let Some((costs, tariff)) = costs.as_ref().zip(report.tariff) {
            (figure(t!("report-cost"), money::marked(amount(report, costs.bill.total, Precision::Exact), &costs.bill), tariff.name.clone()))
        }
        @match &report.next_days {
            Ok(days) => (figure(t!("report-forecast", dates = dates(days.period)), format::rough_kwh(days.import.mean), forecast::likely(days.import))),
            Err(reason) => (figure(t!("report-no-forecast"), "–".into(), reason.clone())),
        }
        @if let Some(bill) = &report.next_bill {
            @let [total, low, high] = [bill.expected.total, bill.low, bill.high].map(|one| amount(report, one, Precision::Rounded));
            (figure(t!("report-next-bill", dates = dates(bill.expected.period)), money::marked_as(total, bill.accuracy), t!("report-likely", low = low, high = high)))
        }
    }
}

fn plan(report: &Report) -> Markup {
    html! {
        @if !report.actions.is_empty() { ol { @for (_, words) in &report.actions { li { (answer(words)) } } } }
        @if let Some(remark) = &report.plan_remark { p { (remark) } }
    }
}

fn appliances(report: &Report) -> Markup {
    let Breakdown { shares, load, costs, .. } = &report.breakdown;
    let headings = [t!("report-appliance"), t!("report-energy"), t!("report-share")];
    let rows = shares.iter().map(|share| {
        let name = html! { (appliance::listed_title(&report.summary, &share.appliance)) " " small { (appliance::trust(share.evidence)) } };
        let cost = share.cost.map(|cost| amount(report, cost, Precision::Rough));
        (
            name,
            [format::rough_kwh(share.energy), format::percent(share.energy.0 / load.0)]
                .into_iter()
                .chain(cost)
                .collect(),
        )
    });
    html! {
        (table(headings.into_iter().chain(costs.as_ref().map(|_| t!("report-cost"))), rows))
        @for limit in &report.limits { p { (limit) } }
    }
}

fn bill(report: &Report, bill: &Bill) -> Markup {
    let lines = bill.lines.iter().map(|line| {
        let [quantity, rate] = money::quantity_and_rate(line, &bill.currency.code());
        let dates = (line.period != bill.period).then(|| format::dates(&report.summary.clock, line.period));
        let name = html! { (money::item(&line.item)) @if let Some(dates) = dates { " " small { (dates) } } };
        (name, vec![quantity, rate, amount(report, line.amount, Precision::Exact)])
    });
    let total = money::marked(amount(report, bill.total, Precision::Exact), bill);
    let total = (html! { b { (t!("report-total")) } }, vec![String::new(), String::new(), total]);
    html! {
        (table([t!("report-charge"), t!("report-quantity"), t!("report-rate"), t!("report-cost")], lines.chain([total])))
        @for &caveat in &bill.caveats { p { (money::caveat(caveat)) } }
    }
}

fn findings(report: &Report) -> Markup {
    html! {
        @for (finding, words) in &report.findings { article { (answer(words)) (chart::bars(&finding.chart)) } }
        @if report.findings.is_empty() { p { (t!("findings-none")) } }
    }
}

fn answer(Wording { title, explanation, worth }: &Wording) -> Markup {
    html! {
        h3 { (title) @if let Some(worth) = worth { " " span.worth { (worth) } } }
        p { (explanation) }
    }
}

/// Each row has a heading, and then its cells.
fn table(headings: impl IntoIterator<Item = String>, rows: impl Iterator<Item = (Markup, Vec<String>)>) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
            tbody { @for (heading, cells) in rows { tr { th scope="row" { (heading) } @for cell in cells { td { (cell) } } } } }
        }
    }
}

fn amount(report: &Report, amount: Money, precision: Precision) -> String {
    format::money(amount.to_f64(), &report.tariff.map(|tariff| tariff.currency.code()).unwrap_or_default(), precision)
}
