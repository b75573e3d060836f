//! What was read and assumed, and the controls to change it.

use jiff::Span;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::chart::{Chart, ChartView, Colour, Mark, Unit};
use crate::app::form::{Edit, choice, select};
use crate::app::format::{self, When};
use crate::app::session::{Open, Session};
use crate::app::widgets::{block, button, card, caution, cells, details, facts, live, note, table, text};
use crate::audit::Added;
use crate::import::{
    self, Choices, Column, Content, DateOrder, DecimalMark, PreviewRow, Report, Role, Stamps, Understood, WEATHER_HINT,
};
use crate::worker::requests;

const ROLES: [(Role, &str); 10] = [
    (Role::Time, "Time"),
    (Role::Import, "Drawn from the grid"),
    (Role::Export, "Sent to the grid"),
    (Role::Net, "Drawn minus sent"),
    (Role::Consumption, "Used in the home"),
    (Role::Production, "Solar production"),
    (Role::Circuit, "One circuit"),
    (Role::Reactive, "Reactive power"),
    (Role::Temperature, "Temperature"),
    (Role::Ignored, "Not used"),
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl, js_name = supportedValuesOf)]
    fn supported_values_of(key: &str) -> Vec<String>;
}

pub fn view(session: Session) -> AnyView {
    let files = live(move || {
        let open = session.open()?;
        let reports = &session.summary().reports;
        let is_new = |report: &Report| open.files.iter().any(|file| file.reports.contains(report));
        let saved = reports
            .iter()
            .filter(|report| !is_new(report))
            .map(|report| card(report.file.clone(), (account(session, report), note("Kept with the saved home."))));
        let added = open.files.iter().enumerate().map(|(index, file)| file_card(session, &open, index, file));
        Some(block("stack", added.chain(saved).collect_view()))
    });
    block(
        "stack",
        (
            card("", (calendar(session), live(move || session.open().map(|open| zone(session, &open))))),
            files,
            card("Add the weather", text(WEATHER_HINT)),
        ),
    )
}

/// A square for each day, in columns of weeks.
fn calendar(session: Session) -> AnyView {
    let coverage = session.query(requests::Coverage);
    let chart = Memo::new(move |_| {
        let (coverage, clock) = (coverage.get()?, session.clock());
        let first = clock.civil(coverage.first()?.0).date();
        let before = first.weekday().to_monday_zero_offset();
        let shares: Vec<_> =
            std::iter::repeat_n(f32::NAN, before as usize).chain(coverage.iter().map(|&(_, share)| share)).collect();
        let mondays =
            first.saturating_sub(Span::new().days(before)).series(Span::new().weeks(1)).take(shares.len().div_ceil(7));
        let weeks = mondays.map(|monday| clock.days(monday, monday.saturating_add(Span::new().days(6))));
        Some((0..7).fold(Chart::over_time(clock.clone(), weeks, Unit::Percent), |chart, day| {
            chart.layer(
                &format::weekday_name(day),
                Colour::MAIN,
                Mark::Heat,
                shares.iter().copied().skip(day as usize).step_by(7).collect(),
            )
        }))
    });
    view! { <ChartView title="How much of each day has readings" chart /> }.into_any()
}

fn zone(session: Session, open: &Open) -> AnyView {
    let zone = session.summary().zone.clone();
    if open.recipe.saved.is_some() {
        return text(format!("This home's time zone is {zone}."));
    }
    let mut zones = supported_values_of("timeZone");
    if !zones.contains(&zone) {
        zones.insert(0, zone.clone());
    }
    let edit = Edit::new(zone, move |zone| session.reread(|recipe| recipe.zone = zone));
    block(
        "row",
        choice("The home's time zone", edit, zones.into_iter().map(|zone| (zone.clone(), zone.replace('_', " ")))),
    )
}

fn file_card(session: Session, open: &Open, index: usize, file: &Added) -> AnyView {
    let choices = Edit::new(file.choices.clone(), move |choices| {
        session.reread(|recipe| recipe.files[index].choices = Some(choices))
    });
    let tables = file.reports.iter().take(20).map(|report| {
        let name = (file.reports.len() > 1).then(|| view! { <h3>{report.file.clone()}</h3> });
        block("stack", (name, account(session, report)))
    });
    let mut columns: Vec<_> = file.reports.iter().flat_map(|report| &report.columns).collect();
    let mut seen = std::collections::BTreeSet::new();
    columns.retain(|column| seen.insert(&column.name));
    let rows = columns.into_iter().take(100).map(|column| column_row(column, &choices)).collect();
    let changes =
        (block("words", table("Columns", &["Column", "Read as", "Unit", "Values"], rows)), assumptions(&choices));

    let is_alone = open.files.len() == 1 && open.recipe.saved.is_none();
    let remove = (!is_alone).then(|| {
        block(
            "row",
            button("quiet danger", "Take this file out", move || {
                session.reread(|recipe| _ = recipe.files.remove(index))
            }),
        )
    });
    card(
        open.recipe.files[index].name.clone(),
        (tables.collect_view(), details("Change how it is read", changes), preview(session, &file.preview), remove),
    )
}

fn account(session: Session, report: &Report) -> AnyView {
    let clock = session.clock();
    let used = report.columns.iter().filter(|column| !matches!(column.role, Role::Time | Role::Ignored)).take(12).map(
        |column| {
            let role =
                ROLES.iter().find(|(role, _)| *role == column.role).map_or("", |(_, name)| name).to_ascii_lowercase();
            let unit = column.unit.map(|unit| format!(", in {unit}")).unwrap_or_default();
            let unit = if column.role == Role::Reactive { unit.replace('W', "var") } else { unit };
            let remarks =
                [(column.unit_inferred, " (assumed from the values)"), (column.cumulative, ", as a running total")];
            format!(
                "“{}” is {role}{unit}{}",
                column.name,
                remarks.map(|(applies, remark)| if applies { remark } else { "" }).concat()
            )
        },
    );
    let interval = if report.interval_seconds < 60 {
        format::count(report.interval_seconds as usize, "second")
    } else {
        format::step(report.step)
    };
    let edge = if report.stamps == Stamps::Start { "start" } else { "end" };
    let zone =
        if report.own_zone { "in the file's own time zone".into() } else { format!("on the clock in {}", report.zone) };
    let order = report
        .date_order
        .and_then(|order| ORDERS.iter().find(|(known, _)| *known == order))
        .map(|(_, name)| format!("; {}", name.to_ascii_lowercase()));
    let [start, end] = [report.period.start, report.period.end].map(|time| format::time(&clock, time, When::Moment));

    let mut lines = vec![("Covers", format!("{start} to {end}")), ("Readings", format!("One every {interval}"))];
    let totals = [("Drawn", report.import), ("Sent", report.export)];
    lines.extend(
        totals.into_iter().filter_map(|(name, total)| Some((name, format!("{} kWh", format::decimal(total?.0, 2))))),
    );
    lines.push(("Columns", used.collect::<Vec<_>>().join("; ")));
    lines.push(("Times", format!("Mark the {edge} of each reading, {zone}{}", order.unwrap_or_default())));
    let counts = [("Missing", report.missing_intervals), ("Estimated", report.estimated_intervals)];
    lines.extend(
        counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(name, count)| (name, format::count(count as usize, "reading"))),
    );
    lines.extend(report.skipped.iter().map(|skipped| {
        let first = skipped.first_line.map(|line| format!(", from line {line}")).unwrap_or_default();
        (
            "Skipped",
            format!(
                "{}: {}{first}",
                format::capitalised(skipped.reason.describe()),
                format::decimal(skipped.count as f64, 0)
            ),
        )
    }));
    lines.extend(
        report.left_out.iter().take(10).map(|name| ("Left out", format!("{name}, which gave no electricity readings"))),
    );

    // Another file may have made up for a missing phase or a missing import.
    let is_made_good = matches!(report.content, Content::OnePhase(_) | Content::ExportOnly)
        && session.summary().scope == crate::readings::Scope::WholeHome;
    (report.content.advice().filter(|_| !is_made_good).map(caution), facts(lines)).into_any()
}

const ORDERS: [(DateOrder, &str); 3] = [
    (DateOrder::DayFirst, "The day comes first"),
    (DateOrder::MonthFirst, "The month comes first"),
    (DateOrder::YearFirst, "The year comes first"),
];

fn column_row(column: &Column, choices: &Edit<Choices>) -> Vec<AnyView> {
    use import::Unit::{Celsius, Fahrenheit, Kw, Kwh, Mwh, W, Wh};
    let name = column.name.clone();
    let choice = choices.part(move |choices| choices.columns.entry(name.clone()).or_default());
    let role = select(
        &format!("What {} is", column.name),
        choice.part(|choice| &mut choice.role).via(column.role, Some),
        ROLES,
    );
    if matches!(column.role, Role::Time | Role::Ignored) {
        return vec![column.name.clone().into_any(), role, ().into_any(), ().into_any()];
    }
    let units: &[_] = if column.role == Role::Temperature { &[Celsius, Fahrenheit] } else { &[W, Kw, Wh, Kwh, Mwh] };
    let unit = choice.part(|choice| &mut choice.unit).via(column.unit, |unit| unit);
    let kinds = [(false, "Each interval's own"), (true, "A running total")];
    vec![
        column.name.clone().into_any(),
        role,
        select(&format!("Unit of {}", column.name), unit, units.iter().map(|&unit| (Some(unit), unit.to_string()))),
        select(
            &format!("Values of {}", column.name),
            choice.part(|choice| &mut choice.cumulative).via(column.cumulative, Some),
            kinds,
        ),
    ]
}

fn assumptions(choices: &Edit<Choices>) -> AnyView {
    fn or_found<T: Copy + PartialEq + 'static>(label: &str, edit: Edit<Option<T>>, options: &[(T, &str)]) -> AnyView {
        choice(
            label,
            edit,
            [(None, "Work it out")].into_iter().chain(options.iter().map(|&(value, name)| (Some(value), name))),
        )
    }
    let fields = (
        or_found("Dates", choices.part(|choices| &mut choices.date_order), &ORDERS),
        or_found(
            "Times mark",
            choices.part(|choices| &mut choices.stamps),
            &[(Stamps::Start, "The start"), (Stamps::End, "The end")],
        ),
        or_found(
            "Times are on",
            choices.part(|choices| &mut choices.clock),
            &[(import::Clock::Local, "The home's clock"), (import::Clock::Utc, "UTC")],
        ),
        or_found(
            "Decimals follow",
            choices.part(|choices| &mut choices.decimal_mark),
            &[(DecimalMark::Point, "A point"), (DecimalMark::Comma, "A comma")],
        ),
    );
    block("fields", fields)
}

/// A file's first rows, each with what it was taken for.
pub fn preview(session: Session, rows: &[PreviewRow]) -> AnyView {
    let clock = session.clock();
    let is_read = rows.iter().any(|row| matches!(row.understood, Understood::Reading { .. }));
    let row = |row: &PreviewRow| {
        let understood = match row.understood {
            Understood::Headings => "Headings".into(),
            Understood::Reading { period, import_watts, export_watts } => {
                let flows = [(import_watts, "drawn"), (export_watts, "sent")]
                    .into_iter()
                    .filter_map(|(watts, flow)| Some(format!(", {} {flow}", format::watts(watts?.into()))));
                format::time(&clock, period.start, When::Moment) + &flows.collect::<String>()
            }
            Understood::Skipped(_) => "Skipped".into(),
            Understood::NotYet => String::new(),
        };
        cells(
            [Some(row.line.to_string()), is_read.then_some(understood), Some(row.cells.join("  |  "))]
                .into_iter()
                .flatten(),
        )
    };
    let headings: &[_] = if is_read { &["Line", "Read as", "In the file"] } else { &["Line", "In the file"] };
    block(
        "words note",
        (!rows.is_empty()).then(|| table("The file's first rows", headings, rows.iter().map(row).collect())),
    )
}
