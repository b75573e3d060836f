//! What a battery, solar panels, a heat pump or a car would do for the home.

mod battery;
mod car;
mod fields;
mod heat_pump;
mod scenarios;
mod solar;
mod supply;
mod year;

use leptos::prelude::*;
use meterlens::text::what_if as words;
use meterlens_audit::what_if::{Change, Outcome, WhatIfError};
use meterlens_jobs::requests;

use super::costs::{export_price, first_price, prices_in_file};
use crate::state::OpenHome;
use crate::widgets::{block, card, caution, live, text};
use scenarios::Scenarios;

/// What each part of the view draws from.
#[derive(Clone, Copy)]
struct Shown {
    home: OpenHome,
    scenarios: Scenarios,
    outcome: Memo<Option<Outcome>>,
}

pub fn view(home: OpenHome) -> AnyView {
    let usual = home.query(requests::UsualScenario);
    let usual = Memo::new(move |_| usual.get());
    live(move || usual.get().map(|usual| with_scenarios(home, Scenarios::new(home, usual))))
}

fn with_scenarios(home: OpenHome, scenarios: Scenarios) -> AnyView {
    let reply = home.query(move || requests::WhatIf(scenarios.current.get()));
    let shown = Shown { home, scenarios, outcome: Memo::new(move |_| reply.get()?.ok()) };
    let error = Memo::new(move |_| reply.get()?.err());
    let exports = Memo::new(move |_| shown.outcome.read().as_ref().is_some_and(Outcome::exports));
    // No choice in the form can mend these.
    let refusal = Memo::new(move |_| {
        error
            .get()
            .filter(|error| matches!(error, WhatIfError::NoHours | WhatIfError::NotWholeHome | WhatIfError::NoYear))
    });
    live(move || {
        if let Some(error) = refusal.get() {
            return card("", text(words::error(error)));
        }
        let parts = (
            scenarios.view(),
            prices_in_file(home),
            live(move || first_price(home).map(|price| block("screen-only", price))),
            when(
                move || exports.get(),
                move || live(move || export_price(home).map(|price| block("screen-only", price))),
            ),
            live(move || error.get().map(|error| caution(words::error(error)))),
            year::headline(shown),
            shown.section(Change::Solar, solar::form, solar::results),
            shown.section(Change::Battery, battery::form, battery::results),
            shown.section(Change::HeatPump, heat_pump::form, heat_pump::results),
            shown.section(Change::Car, car::form, car::results),
            supply::view(shown),
            year::view(shown),
            scenarios.tools(),
        );
        block("stack what-if", parts)
    })
}

impl Shown {
    /// A card with one change's form beside its results, while the scenario has that change.
    fn section(self, change: Change, form: fn(Self) -> AnyView, results: fn(Self) -> AnyView) -> AnyView {
        let current = self.scenarios.current;
        when(
            move || current.read().has(change),
            move || {
                let described = live(move || block("print-only", text(words::described(&current.read(), change))));
                let form = block("screen-only", live(move || form(self)));
                card(words::change(change), (described, block("form-and-results", (form, results(self)))))
            },
        )
    }

    /// A part that is drawn again for each new outcome.
    fn of_outcome(self, draw: impl Fn(&Outcome) -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
        live(move || draw(self.outcome.read().as_ref()?))
    }
}

/// `make` runs when the condition turns true, so its charts and queries outlast each move of a slider.
fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    make: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let holds = Memo::new(move |_| condition());
    live(move || holds.get().then(|| untrack(&make)))
}
