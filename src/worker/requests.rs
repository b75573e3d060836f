//! Everything that the page can ask of the worker: each job's arguments, its reply, and the call that answers it.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::host::Host;
use super::rehearsal;
use crate::appliances::{self, Appliance, Run, Workings};
use crate::audit::export::Table;
use crate::audit::{self, Added, OpenError, Settings, Summary};
use crate::findings::{self, BeforeAfterError, Finding};
use crate::forecast::paper::{self, Resolution, Trained, TrainingError, WaveletParts};
use crate::forecast::{ForecastError, Outlook};
use crate::import::{self, Choices};
use crate::money;
use crate::readings::{Period, Step};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    /// `index` counts the job's meter files.
    #[error("{error}")]
    File { index: usize, error: Box<import::Error> },
    #[error("That saved home could not be opened: {0}")]
    Saved(OpenError),
    #[error("That file holds only weather. Add your meter file, and the two will be joined")]
    OnlyWeather,
    #[error("“{0}” is not a time zone that Meterlens knows")]
    Zone(String),
    #[error("The file could not be made: {0}")]
    Output(String),
    #[error("The calculation stopped unexpectedly, perhaps for lack of memory. Your labels and tariffs are intact")]
    Crashed,
    #[error("The part of Meterlens that does the calculations could not be loaded. Check your connection")]
    Unavailable,
    #[error("The calculation was cancelled")]
    Cancelled,
}

/// Where a home's readings come from. The job's blobs are the saved home, if there is one, and then the files.
#[derive(Serialize, Deserialize)]
pub struct Sources {
    pub has_saved_home: bool,
    /// A saved home keeps its own.
    pub zone: String,
    pub files: Vec<(String, Option<Choices>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Loaded {
    pub summary: Summary,
    /// As the saved home has them.
    pub settings: Settings,
    pub files: Vec<Added>,
}

pub trait Job: Into<Request> + 'static {
    type Reply: DeserializeOwned;
}

macro_rules! jobs {
    (|$host:ident| $($(#[$doc:meta])* $job:ident($($argument:ident: $type:ty),*) -> $reply:ty = $answer:expr;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($job($job),)*
        }

        impl Request {
            pub(super) fn answer(self, $host: &mut Host) -> Result<postcard::Result<Vec<u8>>, Fault> {
                match self {
                    $(Self::$job($job($($argument),*)) => Ok(postcard::to_stdvec(&Ok::<$reply, Fault>($answer))),)*
                }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Serialize, Deserialize)]
            pub struct $job($(pub $type),*);

            impl Job for $job {
                type Reply = $reply;
            }

            impl From<$job> for Request {
                fn from(job: $job) -> Self {
                    Self::$job(job)
                }
            }
        )*
    };
}

jobs! { |host|
    Rehearse() -> Option<()> = rehearsal::run();
    /// Comes before any job that needs a home.
    Load(sources: Sources) -> Loaded = host.load(sources)?;
    /// Gives a blob for each piece of the networks' work.
    Tasks() -> () = host.give(&host.audit()?.tasks())?;
    /// Turns such a blob into its estimate. Any worker can, with or without a home.
    Estimate() -> () = host.estimate()?;
    /// Takes the blobs of all of the estimates, or none.
    FindAppliances() -> Summary = host.find_appliances()?;
    Apply(settings: Settings) -> Summary = host.change(|audit| audit.apply(settings))?;
    ReadPrices(name: String) -> Vec<(Period, f64)> = host.read_prices(&name)?;
    Save() -> () = host.write(|audit, out| audit.save(out))?;
    Export(table: Table, period: Period) -> () = host.write(|audit, out| audit.export(table, period, out))?;

    Breakdown(period: Period) -> audit::Breakdown = host.audit()?.breakdown(period);
    Watts(period: Period, columns: usize) -> audit::Stack = host.audit()?.watts(period, columns);
    Energy(period: Period, step: Option<Step>) -> audit::Stack = host.audit()?.energy(period, step);
    Patterns(period: Period) -> audit::Patterns = host.audit()?.patterns(period);
    Coverage() -> Vec<(Timestamp, f32)> = host.audit()?.coverage();

    Habits(appliance: Appliance, period: Period) -> Option<audit::Habits> = host.audit()?.habits(&appliance, period);
    LargestRuns(period: Period, most: usize) -> Vec<Run> = host.audit()?.largest_runs(period, most);
    Questions() -> audit::Questions = host.audit()?.questions();

    Forecast() -> Result<Outlook, ForecastError> = host.audit()?.outlook().cloned();
    Recent(step: Step, count: usize) -> audit::Totals = host.audit()?.recent(step, count);
    Coming() -> Result<audit::Coming, ForecastError> = host.audit()?.coming();

    Tariffs(period: Period) -> audit::Tariffs = host.audit()?.tariffs(period);
    Bill(period: Period) -> Option<money::Bill> = host.audit()?.bill(period);
    Findings(period: Period) -> Vec<Finding> = host.audit()?.findings(period);
    BeforeAfter(date: Date, appliance: Option<Appliance>) -> Result<findings::BeforeAfter, BeforeAfterError> =
        host.audit()?.before_and_after(date, appliance.as_ref());

    Classifier() -> Result<Workings, String> =
        appliances::workings(host.audit()?.readings(), host.audit()?.labels(), &Host::report).map_err(|e| e.to_string());
    Wavelet(by: Resolution) -> Result<WaveletParts, TrainingError> = paper::wavelet_parts(host.audit()?.readings(), by);
    Train(settings: paper::Settings) -> Result<Trained, TrainingError> =
        paper::train(host.audit()?.readings(), settings, &Host::report_loss);
}
