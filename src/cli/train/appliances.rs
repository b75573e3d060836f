//! `meterlens train appliances` and `meterlens train score-appliances`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use itertools::Itertools;

use crate::appliances::network::{KINDS, Scale, UNet, Weights};
use crate::cli::Failure;
use crate::learn::weights;
use crate::train::appliances::{Data, Portion, Training, bundled_steps, evaluate};

/// How many times a training reports and saves.
const CHECKPOINTS: usize = 20;

#[derive(Args)]
struct Source {
    /// A folder that holds appliances/, load/ and uci/.
    data: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The networks to work on.
    #[arg(long, value_delimiter = ',', default_value = "minute,five-minutes,quarter-hour")]
    scales: Vec<Scale>,
}

#[derive(Args)]
pub struct Train {
    #[command(flatten)]
    source: Source,
    /// The weights file to write. If it exists, its other networks are kept.
    #[arg(long)]
    out: PathBuf,
    /// Training steps for each network [default: as for the bundled ones]
    #[arg(long)]
    steps: Option<usize>,
}

#[derive(Args)]
pub struct Score {
    #[command(flatten)]
    source: Source,
    /// A weights file [default: the bundled one]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Mixed homes at each step.
    #[arg(long, default_value_t = 200)]
    homes: usize,
}

impl Train {
    pub fn run(self) -> Result<(), Failure> {
        let data = Data::read(&self.source.data).map_err(Failure::refused)?;
        for &scale in &self.source.scales {
            let (library, steps) = (data.library(Portion::Learnt, scale), self.steps.unwrap_or(bundled_steps(scale)));
            let mut training = Training::new(&library, steps, self.source.seed);
            for step in 1..=steps {
                training.step();
                if step % steps.div_ceil(CHECKPOINTS) == 0 || step == steps {
                    let ratios = KINDS.iter().zip(training.matching_ratios());
                    let ratios = ratios.map(|(kind, ratio)| format!("{} {ratio:.2}", kind.key())).format(", ");
                    eprintln!("{scale:?} {step}/{steps}: {ratios}");
                    save(&training.network, scale, &self.out)?;
                }
            }
        }
        Ok(())
    }
}

impl Score {
    pub fn run(self) -> Result<(), Failure> {
        let file = self.weights.map(fs::read).transpose().map_err(Failure::refused)?;
        let stored = file.as_deref().map_or(Ok(Weights::bundled()), parse)?;
        let Source { data, seed, scales } = self.source;
        let data = Data::read(&data).map_err(Failure::refused)?;
        let mut table = csv::Writer::from_writer(io::stdout());
        for score in evaluate(&data, &stored, &scales, self.homes, seed).map_err(Failure::refused)? {
            table.serialize(score).map_err(io::Error::from)?;
        }
        Ok(table.flush()?)
    }
}

fn save(network: &UNet, scale: Scale, path: &Path) -> Result<(), Failure> {
    let bytes = weights::to_bytes(network).map_err(io::Error::other)?;
    let before = path.exists().then(|| fs::read(path)).transpose()?;
    let mut stored = before.as_deref().map_or(Ok(Weights::default()), parse)?;
    stored.0[scale as usize] = &bytes;
    Ok(fs::write(path, postcard::to_stdvec(&stored).map_err(io::Error::other)?)?)
}

fn parse(file: &[u8]) -> Result<Weights<'_>, Failure> {
    postcard::from_bytes(file).map_err(|_| Failure::refused("that is not a file of appliance weights"))
}
