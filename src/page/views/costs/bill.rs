//! Bills: all of them in brief, and one line by line.

use std::collections::BTreeMap;

use itertools::Itertools;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rust_decimal::Decimal;

use crate::form::{Edit, editing, field, input};
use crate::state::OpenHome;
use crate::widgets::{block, card, caution, cells, live, note, table};
use meterlens::t;
use meterlens::text::format::{self, Precision};
use meterlens::text::money as words;
use meterlens_core::readings::Period;
use meterlens_jobs::requests;
use meterlens_money::{Accuracy, Bill, Line, Money};

/// The amounts that the user has copied from their supplier's bill, by the line's heading and its count among equals.
type Theirs = BTreeMap<(String, usize), Option<Decimal>>;

pub fn list(home: OpenHome, bills: &[Bill]) -> Option<AnyView> {
    let clock = home.clock();
    let rows = bills.iter().rev().map(|bill| {
        let dates = format::month_or_dates(&clock, bill.period);
        let dates = if bill.is_billing_period { dates } else { t!("money-bills-part", dates = dates) };
        cells([dates, format::kwh(bill.import), words::marked(exact(home, bill.total), bill)])
    });
    let headings = [t!("money-bills-period"), t!("money-bills-bought"), t!("money-total")];
    let latest_marked = bills.iter().rfind(|bill| bill.accuracy() != Accuracy::Exact);
    let causes = latest_marked.map(|bill| {
        let causes = format::paragraph(bill.caveats.iter().copied().map(words::caveat));
        note(t!("money-bills-causes", dates = format::dates(&clock, bill.period), causes = causes))
    });
    (!bills.is_empty()).then(|| card(t!("money-bills"), (table(t!("money-bills"), &headings, rows.collect()), causes)))
}

/// Offers the bills of the chosen dates as a CSV file.
pub fn download(home: OpenHome) {
    let period = untrack(|| home.period());
    spawn_local(async move {
        if let Some(tariffs) = home.ask(requests::Tariffs(period)).await {
            home.download(
                "meterlens-bills.csv".into(),
                requests::ExportBills(period, words::bill_words(&tariffs.bills)),
            );
        }
    });
}

/// A bill for any dates, at first the `latest`, beside the supplier's own amounts.
pub fn check(home: OpenHome, latest: Memo<Option<Period>>) -> AnyView {
    let (chosen, theirs) = (RwSignal::new(None), RwSignal::new(Theirs::new()));
    let dates = Memo::new(move |_| chosen.get().or_else(|| Some(home.clock().dates(latest.get()?))));
    let bill = home.query(move || {
        requests::Bill(dates.get().map_or(home.period(), |(first, last)| home.clock().days(first, last.max(first))))
    });
    live(move || {
        let dates = Edit::new(latest.get().and(dates.get())?, move |dates| chosen.set(Some(dates)));
        let fields = (
            field(&t!("money-check-first-day"), dates.part(|(first, _)| first)),
            field(&t!("money-check-last-day"), dates.part(|(_, last)| last)),
        );
        let lines = bill.get().flatten().map(|bill| lines(home, &bill, &editing(theirs)));
        Some(card(t!("money-check"), (block("fields", fields), lines)))
    })
}

fn lines(home: OpenHome, bill: &Bill, theirs: &Edit<Theirs>) -> AnyView {
    let mut seen = Vec::new();
    let mut row = |title: String, [quantity, rate]: [String; 2], amount: Money, shown: String| {
        let key = (title.clone(), seen.iter().filter(|&earlier| *earlier == title).count());
        seen.push(title.clone());
        let typed = theirs.part(move |all| all.entry(key.clone()).or_default());
        let difference = typed.value.map(|typed| difference(home, typed, amount));
        let field = input(&t!("money-check-field", line = title.as_str()), typed);
        let mut row = cells([title, quantity, rate, shown]);
        row.extend([field, difference.into_any()]);
        row
    };
    let code = bill.currency.code();
    let mut rows = (bill.lines.iter())
        .map(|line| {
            row(title(home, bill, line), words::quantity_and_rate(line, &code), line.amount, exact(home, line.amount))
        })
        .collect_vec();
    rows.push(row(t!("money-total"), Default::default(), bill.total, words::marked(exact(home, bill.total), bill)));
    let headings = [
        t!("money-check-line"),
        t!("money-check-quantity"),
        t!("money-check-rate"),
        t!("money-check-amount"),
        t!("money-check-theirs"),
        t!("money-check-difference"),
    ];
    let caveats = bill.caveats.iter().map(|&caveat| caution(words::caveat(caveat))).collect_view();
    block("stack bill", (table(t!("money-check-table"), &headings, rows), words::carried(bill).map(note), caveats))
}

fn title(home: OpenHome, bill: &Bill, line: &Line) -> String {
    let title = words::item(&line.item);
    if line.period == bill.period {
        return title;
    }
    t!("money-line-dates", line = title, dates = format::dates(&home.clock(), line.period))
}

/// Bills print a credit with or without a minus sign, so either is right.
fn difference(home: OpenHome, typed: Decimal, ours: Money) -> String {
    let is_credit = ours < Money::default();
    let more = if is_credit { Money(typed.abs()) + ours } else { Money(typed) - ours };
    let amount = exact(home, Money(more.0.abs()));
    match (is_credit, more > Money::default()) {
        _ if more == Money::default() => t!("money-check-agrees"),
        (false, true) => t!("money-more", amount = amount),
        (false, false) => t!("money-less", amount = amount),
        (true, true) => t!("money-more-credit", amount = amount),
        (true, false) => t!("money-less-credit", amount = amount),
    }
}

fn exact(home: OpenHome, amount: Money) -> String {
    home.money(amount.to_f64(), Precision::Exact)
}
