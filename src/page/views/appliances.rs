//! Every appliance, and the questions whose answers would improve them most.

use leptos::prelude::*;

use super::teaching::{self, Draft, RecurringList, RunList, when};
use super::{profile, usage};
use crate::state::OpenHome;
use crate::widgets::{block, card, live, note, text};
use meterlens::t;
use meterlens_appliances::{Prompt, Statement};
use meterlens_core::readings::Step;
use meterlens_jobs::requests;

pub fn view(home: OpenHome) -> AnyView {
    let breakdown = home.query(move || requests::Breakdown(home.period()));
    let months = usage::energy_chart(home, &t!("appliances-by-month"), Some(Step::Month));
    let questions = home.query(requests::Questions);
    let runs = RunList::new(home, move || questions.get().map(|asked| asked.to_check).unwrap_or_default());
    let loads = RecurringList::new(home, move || questions.get().map(|asked| asked.recurring).unwrap_or_default());

    let parts = (
        profile::doubt(home),
        block(
            "columns",
            (
                live(move || usage::shares(home, breakdown.read().as_ref())),
                block("stack", (months, when(move || home.summary().appliances.is_some(), move || inventory(home)))),
            ),
        ),
        profile::card(home),
        when(
            move || !runs.is_empty(),
            move || card(t!("appliances-check"), (note(t!("appliances-check-hint")), runs.view())),
        ),
        when(
            move || !loads.is_empty(),
            move || card(t!("appliances-recurring"), (note(t!("appliances-recurring-hint")), loads.view())),
        ),
        live(move || teaching::history(home)),
        teaching::name_suggestions(home),
    );
    block("stack", parts)
}

fn inventory(home: OpenHome) -> AnyView {
    let field = |words, prompt: Prompt| {
        teaching::name_field(home, words, Draft::default(), move |name| Statement::Typed(prompt.clone(), name), |_| {})
    };
    let add = field([t!("appliances-i-have"), t!("appliances-add")], Prompt::Add);
    let rule_out = field([t!("appliances-i-have-no"), t!("appliances-rule-out")], Prompt::RuleOut);
    card(t!("appliances-inventory"), (text(t!("appliances-inventory-hint")), block("row", (add, rule_out))))
}
