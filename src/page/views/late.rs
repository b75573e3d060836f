//! The views beyond the overview, which the site fetches in the background.

use leptos::prelude::*;
use leptos::task::spawn_local;
use meterlens::t;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::route::Route;
use crate::state::State;
use crate::widgets::{caution, live};

type Show = fn(State, Route) -> AnyView;

#[derive(Clone, Copy)]
pub struct LateViews(RwSignal<Arrival>);

#[derive(Clone, Copy)]
enum Arrival {
    Coming,
    Failed,
    Here(Show),
}

impl LateViews {
    pub fn provide() {
        let views = Self(RwSignal::new(Arrival::Coming));
        views.fetch();
        provide_context(views);
    }

    /// After a failure, each visit to a view tries again.
    pub(super) fn show(state: State, route: Route) -> AnyView {
        let views: Self = expect_context();
        match views.0.get_untracked() {
            Arrival::Here(show) => return show(state, route),
            Arrival::Failed => views.fetch(),
            Arrival::Coming => {}
        }
        live(move || match views.0.get() {
            Arrival::Coming => view! { <progress aria-label=t!("first-screen-starting") /> }.into_any(),
            Arrival::Failed => caution(t!("home-view-unavailable")),
            Arrival::Here(show) => untrack(|| show(state, route.clone())),
        })
    }

    fn fetch(self) {
        self.0.set(Arrival::Coming);
        spawn_local(async move { self.0.set(load().await.map_or(Arrival::Failed, Arrival::Here)) });
    }
}

#[wasm_split(late, fallible)]
fn load() -> Result<Show, SplitLoaderError> {
    Ok(super::show_any)
}
