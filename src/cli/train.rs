//! `meterlens train`: makes the bundled models.

mod appliances;
mod forecast;

use clap::Subcommand;

use super::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Train the appliance networks on a data folder.
    Appliances(appliances::Train),
    /// Score appliance networks on the homes, months and devices that training sets aside, as CSV.
    ScoreAppliances(appliances::Score),
    /// Train the bundled forecaster on a folder of whole homes.
    Forecast(forecast::Arguments),
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Appliances(arguments) => arguments.run(),
        Command::ScoreAppliances(arguments) => arguments.run(),
        Command::Forecast(arguments) => forecast::run(arguments),
    }
}
