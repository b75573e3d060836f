//! What surrounds every view: the top bar, the navigation and the date range.

mod dates;
mod focus;
mod navigation;

use leptos::prelude::*;
use meterlens::t;
use meterlens_session::SaveState;

use super::browser::{self, Adopted, Theme};
use super::icons::Icon;
use super::language::Language;
use super::route::Route;
use super::samples::Sample;
use super::state::{OpenHome, State};
use super::widgets::{block, button, file_button, icon_button, live};
use super::{status, views};

pub fn page(language: Language) -> impl IntoView {
    provide_context(Theme::watch());
    focus::keep();
    let state @ State { home, loader, .. } = State::start(language);
    views::Experiments::provide(home);
    views::LateViews::provide();
    let route = Route::watch();
    let has_home = Memo::new(move |_| home.is_open());
    browser::listen_for_files(move |files| loader.add_files(files));
    browser::listen_for_samples(move |key| _ = Sample::of_key(&key).map(|sample| loader.open_sample(sample)));
    let [brand, picker, welcome] = ["brand", "language-picker", "welcome"].map(Adopted::find);
    document().get_element_by_id("first-screen").inspect(|screen| screen.remove());
    // Without a home, every view that needs one is the welcome.
    let shown = Memo::new(move |_| {
        Some(route.get()).filter(|route| has_home.get() || matches!(route, Route::Homes | Route::About))
    });
    announce_navigation(shown, language);

    let bar = move || live(move || has_home.get().then(|| (navigation::sections(route), home_actions(state))));
    let content = move |shown: Option<Route>| match shown {
        Some(route) => block("stack", (navigation::heading(home, &route), views::show(state, route))),
        None => views::welcome(state, welcome),
    };
    let main = move || {
        // Keyed, so that no view inherits another's elements.
        let view =
            view! { <For each=move || [shown.get()] key=|shown| shown.as_ref().map(Route::href) children=content /> };
        (status::messages(state, route), view).into_any()
    };
    view! {
        <header class="top">{brand.view()} {language.worded(bar)} {picker.view()}</header>
        <main data-audit=move || status::state_name(home, loader)>{language.worded(main)}</main>
    }
}

/// A new view gets the tab's title, and the focus and scroll position that a new page would.
fn announce_navigation(shown: Memo<Option<Route>>, language: Language) {
    Effect::new(move || {
        language.track();
        document().set_title(
            &shown.get().map_or_else(|| t!("home-tab-title"), |route| t!("home-tab-title-of", view = route.label())),
        );
    });
    let start_at_the_top = || {
        focus::to_heading();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    Effect::watch(move || shown.track(), move |(), _, _| request_animation_frame(start_at_the_top), false);
}

fn undo(home: OpenHome) -> AnyView {
    let can_undo = Memo::new(move |_| home.can_undo());
    live(move || can_undo.get().then(|| icon_button(Icon::UNDO, t!("home-undo-last"), move || home.undo())))
}

fn home_actions(State { home, loader, saver, .. }: State) -> AnyView {
    let keeping = live(move || {
        let state = match saver.state.get() {
            SaveState::NotRemembered => return button("", t!("home-remember"), move || saver.remember()),
            SaveState::Saving => t!("home-saving"),
            SaveState::Saved => t!("home-saved"),
            SaveState::Failed(_) => t!("home-not-saved"),
        };
        view! { <a class="note" href=Route::Homes.href()>{state}</a> }.into_any()
    });
    let add = file_button("", t!("home-add-files"), move |files| loader.add_files(files));
    block("row actions", (undo(home), keeping, add))
}
