//! `meterlens solar`: what the panels produced and the home used, as CSV.

use std::io::{self, BufWriter};

use meterlens::text::solar as words;
use meterlens_audit::export;
use meterlens_solar::{AccountError, Basis};

use super::household::needed_place;
use super::input::{Input, Loaded};
use super::{Failure, remark};

pub fn run(input: &Input) -> Result<(), Failure> {
    let Loaded { metered, settings, .. } = input.load()?;
    let (grid, account) = (&metered.readings().grid, metered.solar());
    // A missing or guessed place is mentioned only where it matters.
    if account.map_or_else(|error| error == AccountError::NoPlace, |account| account.basis != Basis::Measured) {
        needed_place(&settings.profile, grid.zone())?;
    }
    let account = account.map_err(|error| Failure::refused(words::error(error)))?;
    words::summary(account, metered.readings()).into_iter().for_each(remark);
    let columns = [("production_w", Some(&account.production)), ("consumption_w", Some(&account.consumption))];
    Ok(export::columns(grid, &columns, BufWriter::new(io::stdout().lock()))?)
}
