//! Forecasts: what they rest on, how they fared, and why there is none.

use std::ops::RangeInclusive;

use meterlens_forecast::paper::{Resolution, Settings, TrainingError};
use meterlens_forecast::{Estimate, ForecastError, MIN_DAYS, Method, Outlook, Record};

use super::format;
use crate::t;

/// The band that the real figure should fall in four times in five.
pub fn likely(estimate: Estimate) -> String {
    t!("forecast-likely", low = format::number(format::rough(estimate.p10.0)), high = format::rough_kwh(estimate.p90))
}

/// What the forecast was made from.
pub fn basis(outlook: &Outlook) -> String {
    if outlook.uses_temperature {
        t!("forecast-basis-with-weather", days = outlook.history_days)
    } else {
        t!("forecast-basis", days = outlook.history_days)
    }
}

/// A caution about the later months, if they need one.
pub fn unseen_seasons(outlook: &Outlook) -> Option<String> {
    let words =
        || if outlook.uses_climate { t!("forecast-seasons-from-climate") } else { t!("forecast-unseen-seasons") };
    (!outlook.seasons_seen).then(words)
}

/// A remark that the network was set aside, if it was.
pub fn fallback(method: Method) -> Option<String> {
    (method != Method::Network).then(|| t!("forecast-fallback"))
}

/// How past forecasts compare with a simple mean, and how often their band held.
pub fn record(record: &Record) -> String {
    let (days, error) = (record.days.len(), format::rough_kwh(record.rmse));
    let held = format::percent(record.band_held.into());
    let (size, band) = if record.hours.is_some() {
        (t!("forecast-error-hourly", days = days, error = error), t!("forecast-held-hourly", share = held))
    } else {
        (t!("forecast-error-daily", days = days, error = error), t!("forecast-held-daily", share = held))
    };
    let comparison = match record.rmse.0 / record.seven_day_rmse.0 {
        f64::INFINITY => t!("forecast-mean-was-exact"),
        ratio @ ..0.995 => t!("forecast-beats-mean", share = format::percent(1.0 - ratio)),
        ratio @ 1.005.. => t!("forecast-trails-mean", share = format::percent(ratio - 1.0)),
        _ => t!("forecast-equals-mean"),
    };
    format::paragraph([size, comparison, band])
}

/// Why there is no forecast.
pub fn error(error: ForecastError) -> String {
    match error {
        ForecastError::TooLittleHistory { days, needed_days } => {
            t!("forecast-too-little-history", days = days, needed = needed_days)
        }
        ForecastError::ExportOnly => t!("forecast-export-only"),
        ForecastError::NoHours => t!("forecast-no-hours"),
        ForecastError::OutsideHorizon => t!("forecast-outside-horizon"),
        // As `--from` takes them.
        ForecastError::ReplayOutsideReadings { first, last } => {
            t!("forecast-replay-outside", days = MIN_DAYS, first = first.to_string(), last = last.to_string())
        }
        _ => t!("forecast-failed"),
    }
}

/// Why the published network cannot be trained.
pub fn training_error(error: TrainingError) -> String {
    let range = |range: RangeInclusive<usize>| format::range(range.start().to_string(), range.end().to_string());
    match error {
        TrainingError::TooLittleHistory { by, found, needed } => match by {
            Resolution::Hour => t!("forecast-too-few-hours", found = found, needed = needed),
            Resolution::Day => t!("forecast-too-few-days", found = found, needed = needed),
            Resolution::Month => t!("forecast-too-few-months", found = found, needed = needed),
        },
        TrainingError::NoHours => t!("forecast-no-hours"),
        TrainingError::BadSettings => t!(
            "forecast-bad-settings",
            layers = range(Settings::LAYERS),
            units = range(Settings::UNITS),
            steps = range(Settings::STEPS),
            epochs = range(Settings::EPOCHS),
        ),
        _ => t!("forecast-failed"),
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use meterlens_core::readings::Kwh;

    use super::*;

    #[test]
    fn the_record_says_which_method_erred_less() {
        let told = |rmse, seven_day_rmse| {
            let [rmse, seven_day_rmse] = [rmse, seven_day_rmse].map(Kwh);
            record(&Record { hours: None, days: Vec::new(), rmse, seven_day_rmse, band_held: 0.75 })
        };
        assert!(told(1.6, 2.0).contains("1.6\u{a0}kWh. That is 20% less than"));
        assert!(told(2.5, 2.0).contains("That is 25% more than"));
        assert!(told(0.0, 0.0).contains("the same") && told(0.1, 0.0).contains("no error at all"));
        assert!(told(2.0, 2.0).contains("held on 75% of the days"));
    }

    #[test]
    fn one_day_of_readings_is_singular() {
        let told = |days| error(ForecastError::TooLittleHistory { days, needed_days: 7 });
        assert_eq!(told(1), "A forecast needs 7 days of readings, and there is 1.");
        assert_eq!(told(3), "A forecast needs 7 days of readings, and there are 3.");
    }
}
