//! Every appliance, and the questions whose answers would improve them most.

use leptos::prelude::*;

use super::{teaching, usage};
use crate::app::session::Session;
use crate::app::widgets::{block, card, live, note, text};
use crate::appliances::Answer;
use crate::readings::Step;
use crate::worker::requests;

pub fn view(session: Session) -> AnyView {
    let breakdown = session.query(move || requests::Breakdown(session.period()));
    let months = usage::energy_chart(session, "Month by month", Some(Step::Month));
    let questions = session.query(requests::Questions);

    let to_check = move || {
        let runs = questions.get().map(|questions| questions.to_check).filter(|runs| !runs.is_empty())?;
        Some(card(
            "Check a few runs",
            (
                note("These teach Meterlens the most. Skip any that you cannot remember."),
                teaching::runs(session, &runs),
            ),
        ))
    };
    let recurring = move || {
        let groups = questions.get().map(|questions| questions.recurring).filter(|groups| !groups.is_empty())?;
        Some(card(
            "Do you recognise these?",
            (
                note("These unexplained runs keep coming back. Give them any name that you like."),
                teaching::recurring(session, &groups),
            ),
        ))
    };
    let own = (
        text("Add an appliance and then mark a few of its runs on the timeline, or rule one out."),
        block(
            "row",
            (
                teaching::name_field("I have a…", "Add", move |appliance| session.teach(Answer::Add { appliance })),
                teaching::name_field("I have no…", "Rule out", move |appliance| {
                    session.teach(Answer::Absent { appliance })
                }),
            ),
        ),
    );
    let parts = (
        block(
            "columns",
            (
                live(move || usage::shares(session, breakdown.read().as_ref())),
                block("stack", (months, card("What is in your home?", own))),
            ),
        ),
        live(to_check),
        live(recurring),
        live(move || teaching::history(session)),
        teaching::frame(session),
    );
    block("stack", parts)
}
