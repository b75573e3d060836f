//! `meterlens train tutor` and `meterlens train score-tutor`.

use std::path::PathBuf;
use std::{fs, io};

use clap::Args;

use super::common::{Source, Trial, is_checkpoint, print_table};
use crate::appliances::tutor::Tutor;
use crate::cli::Failure;
use crate::learn::weights;
use crate::train::appliances::Portion;
use crate::train::appliances::tutor::{BUNDLED_STEPS, Neighbourhood, Training, evaluate};

#[derive(Args)]
pub struct Train {
    #[command(flatten)]
    source: Source,
    /// The weights file to write.
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = BUNDLED_STEPS)]
    steps: usize,
}

#[derive(Args)]
pub struct Score {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    trial: Trial,
}

impl Train {
    pub fn run(self) -> Result<(), Failure> {
        let homes = Neighbourhood::new(&self.source.read()?, Portion::Learnt);
        let mut training = Training::new(homes, self.steps, self.source.seed);
        for step in 1..=self.steps {
            training.step();
            if is_checkpoint(step, self.steps) {
                eprintln!("{step}/{}: matching ratio {:.3}", self.steps, training.matching_ratio());
                fs::write(&self.out, weights::to_bytes(&training.tutor().0).map_err(io::Error::other)?)?;
            }
        }
        Ok(())
    }
}

impl Score {
    pub fn run(self) -> Result<(), Failure> {
        let file = self.trial.weights()?;
        let tutor = Tutor::load(file.as_deref().unwrap_or(Tutor::BUNDLED)).map_err(Failure::refused)?;
        let homes = Neighbourhood::new(&self.source.read()?, Portion::SetAside);
        print_table(evaluate(&homes, &tutor, self.trial.homes, self.source.seed))
    }
}
