//! `meterlens train`: makes the bundled models.

mod appliances;
mod common;
mod forecast;
mod runs;
mod tutor;

use clap::Subcommand;

use super::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Train the appliance networks on a data folder.
    Appliances(appliances::Train),
    /// Score appliance networks on the homes, months and devices that training sets aside, as CSV.
    ScoreAppliances(appliances::Score),
    /// Train the tutor, which finds an appliance from a few labelled runs, on the bundled networks' splits.
    Tutor(tutor::Train),
    /// Score teaching on the homes, months and devices that training sets aside, as CSV.
    ScoreTutor(tutor::Score),
    /// Train the bundled forecaster on a folder of whole homes.
    Forecast(forecast::Arguments),
    /// Train the classifier of unexplained runs, and score it on homes that it has not seen, as CSV.
    Runs(runs::Arguments),
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Appliances(arguments) => arguments.run(),
        Command::ScoreAppliances(arguments) => arguments.run(),
        Command::Tutor(arguments) => arguments.run(),
        Command::ScoreTutor(arguments) => arguments.run(),
        Command::Forecast(arguments) => forecast::run(arguments),
        Command::Runs(arguments) => runs::run(arguments),
    }
}
