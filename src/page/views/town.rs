//! Choosing the home's town, and the link to its weather.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::format;
use meterlens::text::solar::weather_address;
use meterlens_core::profile::Town;
use meterlens_jobs::requests;

use crate::state::OpenHome;
use crate::widgets::{block, button, card, live, note, text};

/// The picker, for a view whose figures depend on the place.
pub fn view(home: OpenHome) -> AnyView {
    card(t!("town-title"), picker(home))
}

pub fn picker(home: OpenHome) -> AnyView {
    let (typed, town) = (RwSignal::new(String::new()), Memo::new(move |_| home.settings().profile.town));
    let (found, guess) = (home.query(move || requests::FindTowns(typed.get())), home.query(requests::GuessPlace));
    let choose = move |town: Option<Town>| {
        let words = town.as_ref().map_or_else(|| t!("town-forgotten"), |town| t!("town-changed", town = &town.name));
        typed.set(String::new());
        home.change(words, |settings| settings.profile.town = town);
    };

    let status = live(move || match (town.get(), guess.get()) {
        (Some(town), _) => Some(text(t!("town-chosen", town = town.name))),
        (None, Some(Some(_))) => Some(text(t!("town-guessed", zone = home.summary().zone.replace('_', " ")))),
        (None, guess) => guess.map(|_| text(t!("town-unknown"))),
    });
    let field = view! {
        <label class="field">
            <span>{t!("town-label")}</span>
            <input
                type="search"
                name="town"
                autocomplete="off"
                spellcheck="false"
                placeholder=t!("town-placeholder")
                prop:value=move || typed.get()
                on:input=move |event| typed.set(event_target_value(&event))
            />
        </label>
    };
    let matches = live(move || {
        let towns = found.get().unwrap_or_default();
        let is_unlisted = towns.is_empty() && typed.read().trim().chars().count() > 2;
        let choice = |town: Town| button("", town.name.clone(), move || choose(Some(town.clone())));
        (block("row", towns.into_iter().map(choice).collect_view()), is_unlisted.then(|| note(t!("town-none-found"))))
    });
    let chosen = live(move || {
        town.get().map(|town| {
            let summary = home.summary();
            let address = weather_address(town.place, summary.clock.dates(summary.period));
            let link = view! { <a href=address target="_blank" rel="noreferrer">{t!("town-weather-link")}</a> };
            let forget = button("quiet", t!("town-forget"), move || choose(None));
            (block("row", (link, forget)), note(t!("town-weather-note")))
        })
    });
    let matches = view! { <div aria-live="polite">{matches}</div> };
    block("stack", (status, field, matches, chosen, note(format::paragraph([t!("town-private"), t!("town-credit")]))))
}
