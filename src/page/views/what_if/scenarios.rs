//! The home's scenarios: which is shown, and how a change to it is kept.

use std::time::Duration;

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::what_if as words;
use meterlens_audit::what_if::{Change, Scenario};

use crate::form::{Edit, field, switch};
use crate::state::OpenHome;
use crate::widgets::{block, button, live, note, text};

/// A drag of a slider is one change to the home, made when the slider has rested this long.
const REST: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Scenarios {
    home: OpenHome,
    usual: StoredValue<Scenario>,
    /// The home's, or else the usual one alone.
    all: Memo<Vec<Scenario>>,
    chosen: RwSignal<usize>,
    /// A change that the home does not have yet, with the timer that will give it.
    moving: RwSignal<Option<(Scenario, TimeoutHandle)>>,
    /// As the home has it.
    pub settled: Memo<Scenario>,
    pub current: Memo<Scenario>,
}

impl Scenarios {
    pub fn new(home: OpenHome, usual: Scenario) -> Self {
        let (usual, chosen, moving) = (StoredValue::new(usual), RwSignal::new(0), RwSignal::new(None));
        let all = Memo::new(move |_| {
            Some(home.settings().scenarios).filter(|saved| !saved.is_empty()).unwrap_or_else(|| vec![usual.get_value()])
        });
        let settled = Memo::new(move |_| all.with(|all| all[chosen.get().min(all.len() - 1)].clone()));
        let current = Memo::new(move |_| moving.get().map_or_else(|| settled.get(), |(scenario, _)| scenario));
        Self { home, usual, all, chosen, moving, settled, current }
    }

    pub fn edit(self) -> Edit<Scenario> {
        Edit::new(self.current.get(), move |scenario: Scenario| {
            self.moving.get_untracked().inspect(|(_, timer)| timer.clear());
            // The view may be gone when the time is up, so the closure owns all that it needs.
            let (mut all, place) = untrack(|| (self.all.get(), self.place()));
            all[place] = scenario.clone();
            let keep = move || {
                self.home.edit(|settings| settings.scenarios = all);
                self.moving.try_set(None);
            };
            self.moving.set(set_timeout_with_handle(keep, REST).ok().map(|timer| (scenario, timer)));
        })
    }

    /// For a slow query. That is asked again once the worker has the change, so following `settled` would ask twice.
    pub fn for_slow_job(self) -> Scenario {
        self.chosen.track();
        self.settled.get_untracked()
    }

    /// Whether the scenario has the supply that it started with.
    pub fn has_usual_supply(self) -> bool {
        self.current.read().supply == self.usual.read_value().supply
    }

    pub fn usual(self) -> Scenario {
        self.usual.get_value()
    }

    pub fn view(self) -> AnyView {
        let tabs = live(move || {
            let names = self.all.get().iter().map(words::scenario_name).enumerate().collect::<Vec<_>>();
            (names.len() > 1).then(|| switch(Edit::new(self.place(), move |place| self.choose(place)), names))
        });
        let changes = live(move || {
            let edit = self.edit().part(|scenario| &mut scenario.changes);
            let toggle = |change: Change| {
                let (edit, is_on) = (edit.clone(), edit.value.contains(&change));
                let flip = move |_| {
                    // Suggested panels would hide what a new load costs, behind their own saving.
                    let replaces = matches!(change, Change::HeatPump | Change::Car) && untrack(|| self.is_suggestion());
                    edit.change(|changes| {
                        changes.retain(|&other| !replaces || other == change);
                        _ = changes.remove(&change) || changes.insert(change);
                    });
                };
                view! { <button type="button" aria-pressed=is_on.to_string() on:click=flip>{words::change(change)}</button> }
            };
            block("shapes", Change::ALL.into_iter().map(toggle).collect_view())
        });
        let title = live(move || block("print-only report-title", words::scenario_name(&self.current.read())));
        (title, block("card screen-only", (tabs, text(t!("what-if-choose")), changes))).into_any()
    }

    /// For keeping and printing a scenario, which come after its answer.
    pub fn tools(self) -> AnyView {
        let tools = live(move || {
            let tools = (
                field(&t!("what-if-name"), self.edit().part(|scenario| &mut scenario.name)),
                button("", t!("what-if-another"), move || self.add()),
                (self.all.read().len() > 1).then(|| button("quiet", t!("what-if-remove"), move || self.remove())),
                button("", t!("what-if-print"), || _ = window().print()),
            );
            block("row scenario-tools", tools)
        });
        block("card screen-only", (tools, note(t!("what-if-assumptions"))))
    }

    /// Whether the user has yet to touch it.
    fn is_suggestion(self) -> bool {
        self.home.settings().scenarios.is_empty() && self.moving.read().is_none()
    }

    /// Undo may have taken the chosen one away.
    fn place(self) -> usize {
        self.chosen.get().min(self.all.read().len() - 1)
    }

    /// All of them, with any change that is still waiting.
    fn take_all(self) -> Vec<Scenario> {
        let (mut all, place) = untrack(|| (self.all.get(), self.place()));
        if let Some((scenario, timer)) = self.moving.write().take() {
            timer.clear();
            all[place] = scenario;
        }
        all
    }

    fn choose(self, place: usize) {
        let all = self.take_all();
        self.home.edit(|settings| settings.scenarios = all);
        self.chosen.set(place);
    }

    fn add(self) {
        let copy = Scenario { name: String::new(), ..self.current.get_untracked() };
        let mut all = self.take_all();
        all.push(copy);
        self.chosen.set(all.len() - 1);
        self.home.edit(|settings| settings.scenarios = all);
        // Its choices are at the top.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn remove(self) {
        let mut all = self.take_all();
        let name = words::scenario_name(&all.remove(untrack(|| self.place())));
        self.home.change(t!("what-if-removed", name = name), |settings| settings.scenarios = all);
    }
}
