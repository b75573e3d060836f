//! Whether the main fuse has room for the new equipment.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::format::{self, When};
use meterlens::text::what_if as words;
use meterlens_audit::what_if::{Change, Service};

use super::fields::number;
use super::{Shown, when};
use crate::form::choice;
use crate::widgets::{block, card, live, note, text};

pub fn view(shown: Shown) -> AnyView {
    let draws_more = move || shown.scenarios.current.read().changes.iter().any(|&change| change != Change::Solar);
    when(draws_more, move || {
        let verdict = shown.of_outcome(|outcome| {
            let check = outcome.supply?;
            let class = if check.has_room() { "message" } else { "message caution" };
            Some(block(class, text(words::supply_verdict(&check))))
        });
        let form = block("screen-only", live(move || form(shown)));
        card(t!("what-if-supply"), (verdict, block("form-and-results", (form, notes(shown)))))
    })
}

fn form(shown: Shown) -> AnyView {
    let edit = shown.scenarios.edit().part(|scenario| &mut scenario.supply);
    let services =
        [Service::SinglePhase, Service::ThreePhase, Service::SplitPhase].map(|one| (one, words::service(one)));
    let fields = (
        number(&t!("what-if-supply-amps"), "A".into(), edit.part(|supply| &mut supply.amps)),
        choice(&t!("what-if-supply-service"), edit.part(|supply| &mut supply.service), services),
    );
    block("fields", fields)
}

fn notes(Shown { home, scenarios, outcome }: Shown) -> AnyView {
    live(move || {
        let (check, supply) = (outcome.read().as_ref()?.supply?, scenarios.current.read().supply);
        let peak = t!(
            "what-if-supply-peak",
            power = format::watts(check.peak_watts.into()),
            minutes = check.window.nominal_minutes(),
            date = format::time(&home.clock(), check.peak_at, When::Date),
            amps = supply.amps,
        );
        let usual = scenarios.has_usual_supply().then(|| t!("what-if-supply-usual"));
        let notes = [peak].into_iter().chain(usual).chain(words::supply_notes(&check, supply.service));
        Some(block("stack", notes.map(note).collect_view()))
    })
}
