//! The few things most worth doing.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::findings::Wording;
use meterlens::text::format::TemperatureScale;
use meterlens::text::plan as wording;
use meterlens_audit::findings::{Action, Advice};
use meterlens_core::appliance::{Appliance, Kind};
use meterlens_jobs::requests;

use super::findings::badge;
use crate::route::Route;
use crate::state::OpenHome;
use crate::widgets::{block, card, link, live, note, text};

pub fn view(home: OpenHome) -> AnyView {
    let plan = home.query(requests::Plan);
    let content = move || {
        // Most actions rest on the appliances, so a plan made before them would be replaced as it is read.
        let Some(plan) = plan.get().filter(|_| home.summary().appliances.is_some()) else {
            return text(t!("findings-looking"));
        };
        let actions = plan.actions.iter().map(|one| view! { <li>{action(home, one)}</li> }).collect_view();
        let actions = (!plan.actions.is_empty()).then(|| view! { <ol class="plan">{actions}</ol> });
        (actions, wording::remark(&plan, !home.settings().tariffs.is_empty()).map(note)).into_any()
    };
    card(t!("plan-title"), live(content))
}

fn action(home: OpenHome, action: &Action) -> AnyView {
    let scale = TemperatureScale::of_zone(&home.summary().zone);
    let Wording { title, explanation, worth } = wording::action(action, &home.clock(), &home.currency(), scale);
    let route_of = |appliance: &Appliance| Route::Appliance(home.summary().shown_as(appliance).key().to_owned());
    let page_of = |appliance| link(&route_of(appliance), t!("plan-see-appliance"));
    let more = match &action.advice {
        Advice::SwitchTariff { .. } => link(&Route::Costs, t!("plan-see-tariffs")),
        Advice::MoveLoad { appliance, .. } | Advice::CheckAppliance { appliance, .. } => page_of(appliance),
        Advice::TurnThermostat { used, .. } => page_of(&used.appliance),
        Advice::CutAlwaysOn { .. } => link(&route_of(&Kind::AlwaysOn.into()), t!("plan-see-evidence")),
        Advice::Buy(_) => link(&Route::WhatIf, t!("plan-see-what-if")),
        Advice::CheckPanels { .. } => link(&Route::Findings, t!("plan-see-evidence")),
    };
    block("", (block("heading", (view! { <h3>{title}</h3> }, worth.map(badge))), note(explanation), more))
}
