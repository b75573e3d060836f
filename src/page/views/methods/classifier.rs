//! PCA, sparrow search and the extreme learning machine, on this home's runs.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::{appliance, format};
use meterlens_appliances::{Appliance, PaperSettings, Workings};
use meterlens_audit::EnergyByMethod;
use meterlens_jobs::requests;
use meterlens_learn::{Confusion, FitError};

use crate::chart::{Chart, Colour, Mark, Unit, still_chart};
use crate::form::{Edit, field, tick};
use crate::state::OpenHome;
use crate::widgets::{block, card, cells, live, note, table, text};
use crate::words;

pub fn view(home: OpenHome, settings: RwSignal<PaperSettings>) -> AnyView {
    let energies = home.query(requests::EnergiesByMethod);
    let workings = home.query(move || requests::Classifier(settings.get()));
    let content = live(move || match workings.get() {
        Some(Ok(workings)) => shown(home, workings),
        Some(Err(error)) if home.summary().appliances.is_some() => card(
            "",
            text(if error == FitError::OneClass { t!("methods-too-few-runs") } else { t!("methods-runs-alike") }),
        ),
        _ => card("", text(t!("methods-training"))),
    });
    let parts = (
        block("stack prose", (text(t!("methods-classifier")), note(t!("methods-paper-labels")))),
        live(move || energies.get().map(|energies| card(t!("methods-beside"), beside_default(energies)))),
        card(t!("methods-own-runs"), (text(t!("methods-own-runs-meaning")), live(move || form(settings)))),
        content,
    );
    block("stack", parts)
}

fn beside_default(energies: Option<Vec<EnergyByMethod>>) -> AnyView {
    let Some(energies) = energies else { return text(t!("methods-no-events")) };
    let row = |row: &EnergyByMethod| {
        cells([appliance::title(&row.appliance), format::rough_kwh(row.by_default), format::rough_kwh(row.by_paper)])
    };
    let headings = [t!("methods-appliance"), t!("methods-by-default"), t!("methods-by-paper")];
    (table(t!("methods-beside"), headings, energies.iter().map(row).collect()), note(t!("methods-beside-meaning")))
        .into_any()
}

fn form(settings: RwSignal<PaperSettings>) -> AnyView {
    let edit = Edit::new(settings.get(), move |changed: PaperSettings| settings.set(changed.within_limits()));
    let fields = (
        field(&t!("methods-variance-kept"), edit.part(|settings| &mut settings.variance_percent)),
        field(&t!("methods-hidden-units"), edit.part(|settings| &mut settings.hidden_units)),
        field(&t!("methods-sparrows"), edit.part(|settings| &mut settings.sparrows)),
        field(&t!("methods-iterations"), edit.part(|settings| &mut settings.iterations)),
    );
    (block("fields", fields), tick(&t!("methods-with-shape"), edit.part(|settings| &mut settings.with_shape)))
        .into_any()
}

fn loadings(workings: &Workings) -> AnyView {
    let headings =
        [t!("methods-feature")].into_iter().chain((1..=workings.kept_components).map(|number| number.to_string()));
    let row = |(key, weights): &(String, Vec<f32>)| {
        let weights = weights.iter().take(workings.kept_components).map(|&weight| format::decimal(weight.into(), 2));
        cells([t!("methods-feature-name", key = key.as_str())].into_iter().chain(weights))
    };
    card(t!("methods-loadings"), table(t!("methods-loadings"), headings, workings.loadings.iter().map(row).collect()))
}

fn shown(home: OpenHome, mut workings: Workings) -> AnyView {
    let (summary, loadings) = (home.summary(), loadings(&workings));
    let [own, plain] = [workings.confusion.accuracy(), workings.plain_accuracy].map(format::percent);
    workings.points.sort_by(|a, b| a.place[0].total_cmp(&b.place[0]));
    let plane = Chart::over_numbers(
        Unit::Plain(t!("methods-first-component")),
        workings.points.iter().map(|point| point.place[0].into()),
        Unit::Plain(t!("methods-second-component")),
    );
    let plane = workings.appliances.iter().enumerate().fold(plane, |chart, (class, one)| {
        let heights = workings.points.iter().map(|point| if point.class == class { point.place[1] } else { f32::NAN });
        chart.layer(appliance::title(one), words::own_colour(&summary, one), Mark::Dots, heights.collect())
    });

    let components = workings.components.iter().enumerate().map(|(index, component)| {
        let number = index + 1;
        let name = if index < workings.kept_components {
            t!("methods-component-kept", number = number)
        } else {
            number.to_string()
        };
        cells([
            name,
            format::decimal(component.variance.into(), 2),
            format::percent(component.share.into()),
            format::percent(component.cumulative_share.into()),
        ])
    });
    let iterations = (0..workings.convergence.len()).map(|iteration| iteration as f64);
    let search =
        Chart::over_numbers(Unit::Plain(t!("methods-iteration")), iterations, Unit::Plain(t!("methods-squared-error")))
            .layer(t!("methods-best-so-far"), Colour::MAIN, Mark::Line, workings.convergence);

    let charts = (
        card("", still_chart(t!("methods-plane"), plane)),
        card("", (still_chart(t!("methods-search"), search), note(t!("methods-search-meaning")))),
    );
    let headings = [t!("methods-component"), t!("methods-variance"), t!("methods-share"), t!("methods-running-share")];
    let parts = (
        card("", text(t!("methods-against-plain", own = own, plain = plain))),
        block("columns", charts),
        confusion(
            t!("methods-confusion-answered"),
            &workings.appliances,
            &workings.answered_confusion,
            t!("methods-confusion-answered-meaning"),
        ),
        confusion(
            t!("methods-confusion-all"),
            &workings.appliances,
            &workings.confusion,
            t!("methods-confusion-all-meaning"),
        ),
        card(t!("methods-variance"), table(t!("methods-variance"), headings, components.collect())),
        loadings,
    );
    block("stack", parts)
}

fn confusion(title: String, appliances: &[Appliance], confusion: &Confusion, remark: String) -> Option<AnyView> {
    confusion.counts.iter().flatten().any(|&count| count > 0).then_some(())?;
    let names = || appliances.iter().map(appliance::title);
    let headings = [t!("methods-confusion-corner")].into_iter().chain(names());
    let rows = names()
        .zip(&confusion.counts)
        .map(|(name, counts)| cells([name].into_iter().chain(counts.iter().map(u32::to_string))));
    let scores = t!(
        "methods-confusion-scores",
        share = format::percent(confusion.accuracy()),
        score = format::decimal(confusion.macro_f1(), 2),
    );
    Some(card(&title, (table(&title, headings, rows.collect()), note(format::paragraph([scores, remark])))))
}
