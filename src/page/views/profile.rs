//! A few optional answers about the home, and the question about a load that may be a car.

use jiff::SignedDuration;
use leptos::prelude::*;
use meterlens::t;
use meterlens::text::appliance as words;
use meterlens_appliances::{Doubt, Kind};
use meterlens_core::profile::Equipment;
use meterlens_core::readings::Period;
use meterlens_jobs::requests;

use crate::chart::{Chart, ChartView, Colour, Mark, Unit};
use crate::state::OpenHome;
use crate::widgets::{self, block, button, details, live, note, text};

const ASKED: [Equipment; 7] = [
    Equipment::Appliance(Kind::Heating),
    Equipment::Appliance(Kind::Cooling),
    Equipment::Appliance(Kind::WaterHeating),
    Equipment::Appliance(Kind::EvCharging),
    Equipment::Appliance(Kind::PoolPump),
    Equipment::Solar,
    Equipment::Battery,
];
/// The picture of a doubtful load reaches this far to each side of one run.
const AROUND: SignedDuration = SignedDuration::from_hours(30);
const PICTURE_COLUMNS: usize = 320;

/// Nothing until the appliances have been found.
pub fn card(home: OpenHome) -> AnyView {
    let is_ready = Memo::new(move |_| home.summary().appliances.is_some());
    live(move || is_ready.get().then(|| block("card screen-only", profile(home))))
}

/// Nothing unless a load may be a car.
pub fn doubt(home: OpenHome) -> AnyView {
    let doubt = Memo::new(move |_| home.summary().doubt.clone());
    live(move || doubt.get().map(|doubt| question(home, &doubt)))
}

fn profile(home: OpenHome) -> AnyView {
    let is_open = Memo::new(move |_| ASKED.iter().any(|&equipment| home.settings().profile.owns(equipment).is_none()));
    let accept = move || {
        let suggested = home.summary().suggested.clone();
        home.change(t!("profile-accepted"), |settings| {
            for equipment in ASKED {
                let owned = settings.profile.owns(equipment).unwrap_or(suggested.contains(&equipment));
                settings.profile.set(equipment, Some(owned));
            }
        });
    };
    let content = (
        note(t!("profile-hint")),
        block("profile", ASKED.map(|equipment| row(home, equipment))),
        super::town::picker(home),
        live(move || is_open.get().then(|| block("row", button("", t!("profile-accept"), accept)))),
    );
    details(t!("profile-title"), content)
}

/// Pressing an answer again takes it back.
fn row(home: OpenHome, equipment: Equipment) -> AnyView {
    let said = Memo::new(move |_| home.settings().profile.owns(equipment));
    let suggested = Memo::new(move |_| said.get().is_none().then(|| home.summary().suggested.contains(&equipment)));
    let answer = move |owned: bool, label: String| {
        let press = move |_| {
            let answer = Some(owned).filter(|_| said.get_untracked() != Some(owned));
            home.edit(|settings| settings.profile.set(equipment, answer));
        };
        let is_pressed = move || (said.get() == Some(owned)).to_string();
        view! { <button type="button" class:suggested=move || suggested.get() == Some(owned) aria-pressed=is_pressed on:click=press>{label}</button> }
    };
    let hint = move || {
        suggested.get().map(|owned| if owned { t!("profile-suggested-yes") } else { t!("profile-suggested-no") })
    };
    let title = t!("profile-equipment", key = equipment.key());
    view! {
        <div role="group" aria-label=title.clone()>
            <span>{title.clone()} <small class="note">{hint}</small></span>
            {answer(true, t!("profile-yes"))}
            {answer(false, t!("profile-no"))}
        </div>
    }
    .into_any()
}

fn question(home: OpenHome, doubt: &Doubt) -> AnyView {
    let (run, rival) = (doubt.example, doubt.rival);
    let around = Period { start: run.start - AROUND, end: run.end + AROUND };
    let stack =
        home.query(move || requests::Watts(around.overlap(home.summary().period).unwrap_or(run), PICTURE_COLUMNS));
    let chart = Memo::new(move |_| {
        let stack = stack.get()?;
        let total = |column: usize| stack.layers.iter().map(|(_, watts)| watts[column]).sum();
        let watts = (0..stack.periods.len()).map(total).collect();
        let chart = Chart::over_time(home.clock(), stack.periods.iter().copied(), Unit::Watts);
        Some(chart.layer(t!("doubt-meter"), Colour::MAIN, Mark::Stacked, watts).highlight([run]))
    });
    let answer = move |is_car: bool| {
        home.change(t!("doubt-answered"), |settings| {
            settings.profile.set(Kind::EvCharging, Some(is_car));
            rival.filter(|_| !is_car).inspect(|&rival| settings.profile.set(rival, Some(true)));
        });
    };
    let answers = (
        button("primary", t!("doubt-answer-car"), move || answer(true)),
        button("primary", words::doubt_rival(doubt), move || answer(false)),
    );
    let content = (
        text(words::doubt_load(doubt)),
        view! { <ChartView title=t!("doubt-picture") chart /> },
        text(words::doubt_question(doubt)),
        block("row", answers),
    );
    block("screen-only", widgets::card(t!("doubt-heading"), content))
}
