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
mod methods;
mod overview;
mod patterns;
mod teaching;
mod timeline;
mod usage;

use leptos::prelude::AnyView;

pub use appliance::by_key as appliance_by_key;
pub use data::preview;
pub use homes::{remembered, save_to_file};

use super::route::Route;
use super::session::Session;

pub fn show(session: Session, route: Route) -> AnyView {
    match route {
        Route::Overview => overview::view(session),
        Route::Appliances => appliances::view(session),
        Route::Appliance(key) => appliance::view(session, &key),
        Route::Timeline => timeline::view(session),
        Route::Forecast => forecast::view(session),
        Route::Costs => costs::view(session),
        Route::Findings => findings::view(session),
        Route::Patterns => patterns::view(session),
        Route::Data => data::view(session),
        Route::Export => export::view(session),
        Route::Methods => methods::view(session),
        Route::Homes => homes::view(session),
        Route::About => about::view(),
    }
}
