//! One module for each view.

mod about;
mod appliance;
mod appliances;
mod costs;
mod data;
mod export;
mod findings;
mod forecast;
mod homes;
mod late;
mod methods;
mod overview;
mod patterns;
mod plan;
mod profile;
pub mod reading;
mod solar;
mod teaching;
mod timeline;
mod town;
mod typical_year;
mod usage;
mod welcome;
mod what_if;

use leptos::prelude::AnyView;

pub use appliance::title as appliance_title;
pub use data::zone_picker;
pub use homes::entry_title;
pub use late::LateViews;
pub use methods::Experiments;
pub use welcome::view as welcome;

use super::route::Route;
use super::state::State;

pub fn show(state: State, route: Route) -> AnyView {
    match route {
        Route::Overview => overview::view(state.home, state.loader),
        _ => LateViews::show(state, route),
    }
}

fn show_any(State { home, loader, saver, .. }: State, route: Route) -> AnyView {
    match route {
        Route::Overview => overview::view(home, loader),
        Route::Appliances => appliances::view(home),
        Route::Appliance(key) => appliance::view(home, &key),
        Route::Timeline => timeline::view(home),
        Route::Forecast => forecast::view(home),
        Route::Costs => costs::view(home),
        Route::WhatIf => what_if::view(home),
        Route::Findings => findings::view(home),
        Route::Patterns => patterns::view(home),
        Route::Solar => solar::view(home),
        Route::Data => data::view(home, loader, saver),
        Route::Export => export::view(home),
        Route::Methods => methods::view(home),
        Route::Homes => homes::view(home, loader, saver),
        Route::About => about::view(),
    }
}
