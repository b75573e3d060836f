//! `meterlens train`: makes the bundled models.

mod appliances;

use clap::Subcommand;

use super::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Train the appliance networks on a data folder.
    Appliances(appliances::Train),
    /// Score appliance networks on the homes, months and devices that training sets aside, as CSV.
    ScoreAppliances(appliances::Score),
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Appliances(arguments) => arguments.run(),
        Command::ScoreAppliances(arguments) => arguments.run(),
    }
}
