//! The `meterlens` command: results go to standard output, progress to standard error.

mod appliances;
mod bill;
mod forecast;
mod household;
mod input;
mod inspect;
mod reading;
mod report;
mod solar;
mod study;
mod tariff;
#[cfg(feature = "train")]
mod train;
mod what_if;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use meterlens::t;
use meterlens_core::Progress;

/// The system's allocator gives the networks' large buffers back after each use, and must then fault them in again.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about = t!("command-about"))]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = t!("command-about-inspect"))]
    Inspect(input::Input),
    #[command(about = t!("command-about-study"))]
    #[command(subcommand)]
    Study(study::Command),
    #[command(about = t!("command-about-appliances"))]
    Appliances(appliances::Arguments),
    #[command(about = t!("command-about-forecast"))]
    Forecast(forecast::Arguments),
    #[command(about = t!("money-command-about"))]
    Bill(bill::Arguments),
    #[command(about = t!("solar-about"))]
    Solar(input::Input),
    #[command(about = t!("what-if-about"))]
    WhatIf(what_if::Arguments),
    #[command(about = t!("report-about"))]
    Report(report::Arguments),
    #[command(about = t!("command-about-train"))]
    #[cfg(feature = "train")]
    #[command(subcommand)]
    Train(train::Command),
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The input needs an answer or cannot be used.
    #[error("{0}")]
    Refused(Box<dyn Error>),
    #[error("{}", t!("command-not-written", reason = .0.to_string()))]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn refused(cause: impl Into<Box<dyn Error>>) -> Self {
        Self::Refused(cause.into())
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            remark(format_args!("meterlens: {failure}"));
            ExitCode::from(if matches!(failure, Failure::Refused(_)) { 2 } else { 1 })
        }
    }
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Inspect(input) => inspect::run(&input),
        Command::Study(command) => study::run(command),
        Command::Appliances(arguments) => appliances::run(&arguments),
        Command::Bill(arguments) => bill::run(&arguments),
        Command::Solar(input) => solar::run(&input),
        Command::WhatIf(arguments) => what_if::run(&arguments),
        Command::Report(arguments) => report::run(&arguments),
        Command::Forecast(arguments) => forecast::run(arguments),
        #[cfg(feature = "train")]
        Command::Train(command) => train::run(command),
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it carries on if that is full or closed.
pub fn remark(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Runs `job` under a progress bar, which only a terminal shows.
pub fn with_progress<T>(label: &str, job: impl FnOnce(Progress) -> T) -> T {
    const TICKS: u64 = 1000;
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%").expect("the template is valid");
    let bar = ProgressBar::new(TICKS).with_style(style).with_message(label.to_owned());
    let result = job(&|share| bar.set_position((share * TICKS as f32) as u64));
    bar.finish_and_clear();
    result
}
