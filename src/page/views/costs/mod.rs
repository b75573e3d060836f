//! Tariffs, bills, and what another tariff or other hours would save.

mod bill;
mod comparison;
mod editor;
mod measure;
mod start;
mod tariffs;

use leptos::prelude::*;

pub use bill::{download as download_bills, list as bills};
pub use measure::{in_money, measure_switch};
pub use start::{export_price, first_price, prices_in_file};

use crate::state::OpenHome;
use crate::widgets::{block, live};
use meterlens_jobs::requests;

pub fn view(home: OpenHome) -> AnyView {
    let tariffs = home.query(move || requests::Tariffs(home.period()));
    let latest_bill = Memo::new(move |_| {
        let tariffs = tariffs.read();
        let bills = &tariffs.as_ref()?.bills;
        bills.iter().rfind(|bill| bill.is_billing_period).or(bills.last()).map(|bill| bill.period)
    });
    let compared = comparison::query(home);
    let results = (
        comparison::view(home, compared),
        live(move || bills(home, &tariffs.read().as_ref()?.bills)),
        live(move || comparison::shifts(home, &tariffs.read().as_ref()?.shifts)),
    );
    let mut columns = [tariffs::view(home), block("stack", results)];
    // Answers come first. That is settled as the view opens, so that the form never moves while it is filled in.
    let is_form_last = !untrack(|| home.settings()).tariffs.is_empty();
    if is_form_last {
        columns.reverse();
    }
    let verdict = is_form_last.then(|| comparison::repeated_verdict(home, compared));
    block("stack", (block("columns", columns), verdict, bill::check(home, latest_bill)))
}
