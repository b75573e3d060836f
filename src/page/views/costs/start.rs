//! The ways to a new tariff: one price, a shape, a file, or the costs in the meter file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rust_decimal::Decimal;
use web_sys::File;

use super::editor::{outside_link, price_fix};
use crate::form::{Edit, input};
use crate::route::Route;
use crate::state::OpenHome;
use crate::widgets::{block, button, details, file_button, link, live, note, text};
use meterlens::t;
use meterlens::text::{format, money as words};
use meterlens_core::readings::{Scope, Step};
use meterlens_jobs::{Blob, requests};
use meterlens_money::{Bands, Charge, Country, Currency, Flow, PriceKind, Shape, Tariff};

const OPENEI: &str = "https://apps.openei.org/USURDB/";
const AUSTRALIAN_PLANS: &str = "https://www.aer.gov.au/energy-product-reference-data";

/// The one field that turns kWh into money; or, once it is filled in, what seems wrong with the tariff.
pub fn first_price(home: OpenHome) -> Option<AnyView> {
    if let Some(tariff) = home.settings().tariffs.first() {
        return doubt(home, tariff);
    }
    if home.summary().scope == Scope::ExportOnly {
        return None;
    }
    let currency = currency(home);
    let prompt = t!("money-first-price", currency = currency.code(), example = format::decimal(0.28, 2));
    let unit = words::price_unit(&currency, PriceKind::Kwh);
    let price = Edit::new(None, move |price: Option<Decimal>| {
        let tariff = price.map(|price| Tariff::flat(t!("money-first-name"), currency.clone(), price));
        home.edit(|settings| settings.tariffs.extend(tariff));
    });
    Some(block("message price", (text(prompt), block("measure", (input(&t!("money-price"), price), note(unit))))))
}

/// Beside that field, the prices that the meter file gives.
pub fn prices_in_file(home: OpenHome) -> AnyView {
    // The search reads every file again. So it waits for the appliances, and skips the long files of energy monitors.
    let is_wanted = Memo::new(move |_| {
        let summary = home.summary();
        home.settings().tariffs.is_empty() && summary.appliances.is_some() && summary.step >= Step::Minutes(15)
    });
    let found = tariff_from_costs(home, move || is_wanted.get());
    live(move || {
        let tariff = found.get().filter(|_| is_wanted.get())?;
        Some(offer(move || home.edit(|settings| settings.tariffs.push(tariff.clone()))))
    })
}

fn offer(accept: impl Fn() + 'static) -> AnyView {
    block("message screen-only", (text(t!("money-suggested")), button("primary", t!("money-suggested-use"), accept)))
}

fn tariff_from_costs(home: OpenHome, is_wanted: impl Fn() -> bool + Send + Sync + 'static) -> RwSignal<Option<Tariff>> {
    let found = RwSignal::new(None);
    // It reads every file again, so it is not asked at each change of a price.
    let wanted = Memo::new(move |_| is_wanted().then(|| (currency(home), home.summary().period)));
    Effect::new(move || {
        let Some((currency, _)) = wanted.get() else { return };
        let job = requests::TariffFromCosts(t!("money-suggested-name"), currency);
        spawn_local(async move { _ = found.try_set(home.ask(job).await.flatten()) });
    });
    found
}

/// The one field for export, until the tariff prices it. Without that, a battery looks better than it is, and panels worse.
pub fn export_price(home: OpenHome) -> Option<AnyView> {
    let tariff = home.settings().tariffs.into_iter().next().filter(|tariff| !tariff.pays_for_export())?;
    let price = Edit::new(None, move |price: Option<Decimal>| {
        let Some(price) = price else { return };
        home.edit(|settings| settings.tariffs[0].add_throughout(&Charge::energy(Flow::Export, Bands::flat(price))));
    });
    let unit = note(words::price_unit(&tariff.currency, PriceKind::Kwh));
    let field = block("measure", (input(&t!("money-first-export-label"), price), unit));
    Some(block("message price", (text(t!("money-first-export-price")), field)))
}

fn doubt(home: OpenHome, tariff: &Tariff) -> Option<AnyView> {
    let change = link(&Route::Costs, t!("money-change-tariff"));
    if let Err(error) = tariff.check() {
        return Some(block("message caution", (text(words::tariff_error(&error)), change)));
    }
    let price = tariff.price_in_hundredths()?;
    let (name, currency) = (tariff.name.clone(), tariff.currency.clone());
    if *tariff != Tariff::flat(name.clone(), currency.clone(), price) {
        return Some(block("message caution", (text(words::in_hundredths(price, &currency)), change)));
    }
    let fix =
        move |price| home.edit(|settings| settings.tariffs[0] = Tariff::flat(name.clone(), currency.clone(), price));
    price_fix(&tariff.currency, PriceKind::Kwh, Edit::new(price, fix))
}

/// That of the household's own tariff, or else of its country.
fn currency(home: OpenHome) -> Currency {
    home.settings().tariffs.first().map_or_else(|| country(home).currency(), |tariff| tariff.currency.clone())
}

pub fn country(home: OpenHome) -> Country {
    Country::of_zone(&home.summary().zone)
}

/// The choices for a new tariff.
#[derive(Clone, Copy)]
pub struct Start {
    home: OpenHome,
    /// The place of the tariff that is shown; None while another is being started.
    shown: RwSignal<Option<usize>>,
    /// From a file that holds several.
    candidates: RwSignal<Vec<Tariff>>,
    suggested: RwSignal<Option<Tariff>>,
}

impl Start {
    pub fn new(home: OpenHome, shown: RwSignal<Option<usize>>) -> Self {
        let suggested = tariff_from_costs(home, move || shown.get().is_none() || home.settings().tariffs.is_empty());
        Self { home, shown, candidates: RwSignal::default(), suggested }
    }

    pub fn view(self) -> AnyView {
        let tariffs = self.home.settings().tariffs;
        let adds = move |class, label: String, tariff: Tariff| button(class, label, move || self.add(tariff.clone()));
        let suggested = self.suggested.get().filter(|found| tariffs.iter().all(|tariff| tariff.name != found.name));
        let suggested = suggested.map(|tariff| offer(move || self.add(tariff.clone())));
        let shapes =
            country(self.home).shapes().into_iter().map(|shape| adds("", words::shape(shape), self.blank(shape)));
        let copy = tariffs.first().map(|own| adds("", t!("money-copy", name = own.name.as_str()), own.clone()));
        let candidates =
            self.candidates.get().into_iter().map(|tariff| adds("", tariff.name.clone(), tariff)).collect::<Vec<_>>();
        let candidates =
            (!candidates.is_empty()).then(|| block("stack", (text(t!("money-which-plan")), block("row", candidates))));
        let sources = (
            outside_link(OPENEI, t!("money-where-openei")),
            outside_link(AUSTRALIAN_PLANS, t!("money-where-cdr")),
            note(t!("money-where-own")),
        );
        let parts = (
            suggested,
            text(if tariffs.is_empty() { t!("money-start") } else { t!("money-start-another") }),
            block("shapes", shapes.collect_view()),
            block("row", (file_button("", t!("money-open-file"), move |files| self.open(files)), copy)),
            candidates,
            details(t!("money-where-files"), sources),
        );
        block("stack", parts)
    }

    pub fn open(self, files: Vec<File>) {
        spawn_local(async move {
            for file in files {
                let name = file.name();
                match self.home.ask(requests::ReadTariffs(Blob::for_worker(file.into()).await)).await {
                    Some(Ok(mut found)) if found.len() == 1 => self.add(found.remove(0)),
                    Some(Ok(found)) => _ = (self.candidates.try_set(found), self.shown.try_set(None)),
                    Some(Err(error)) => self.home.tell(words::plan_error(&name, &error)),
                    None => return,
                }
            }
        });
    }

    fn blank(self, shape: Shape) -> Tariff {
        let energy = Charge::energy(Flow::Import, country(self.home).pricing(shape, words::band_role));
        let (currency, per) = (currency(self.home), country(self.home).standing_per());
        Tariff::new(words::shape(shape), currency, vec![energy, Charge::standing(Decimal::ZERO, per)])
    }

    /// Under a name that no other has.
    fn add(self, mut tariff: Tariff) {
        let others = untrack(|| self.home.settings()).tariffs;
        let usual = Some(tariff.name.clone()).filter(|name| !name.is_empty()).unwrap_or_else(|| t!("money-first-name"));
        let numbered = (2..).map(|number| t!("money-numbered-name", name = usual.as_str(), number = number));
        let mut names = [usual.clone()].into_iter().chain(numbered);
        tariff.name = names.find(|name| others.iter().all(|other| other.name != *name)).unwrap_or_default();
        self.home.edit(|settings| settings.tariffs.push(tariff));
        _ = (self.candidates.try_set(Vec::new()), self.shown.try_set(Some(others.len())));
    }
}
