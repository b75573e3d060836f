//! Each study and training command, for a few steps on made-up data.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use flate2::write::GzEncoder;
use itertools::Itertools;
use jiff::Timestamp;
use tempfile::TempDir;

use crate::run::{Folder, Outcome};

/// 1 January 2024.
const START: usize = 1_704_067_200;

/// On for about `length` of every `period` minutes, a little differently each time.
fn cycling(minute: usize, period: usize, length: usize, watts: usize) -> usize {
    let run = minute / period;
    if (5..5 + length + run % 2).contains(&(minute % period)) { watts + run * 7 % 11 } else { 0 }
}

/// A home with a fridge, a kettle and a dryer.
fn minute_table(days: usize) -> String {
    let rows = (0..days * 1440).map(|minute| {
        let appliances = [(67, 24, 90), (331, 2, 2850), (997, 60, 2200)];
        let watts = appliances.map(|(period, length, watts)| cycling(minute, period, length, watts));
        format!("{},{},{}\n", START + 60 * minute, 120 + watts.iter().sum::<usize>(), watts.iter().format(","))
    });
    format!("unix_ts,mains_w,fridge_w,kettle_w,tumble_dryer_w\n{}", rows.format(""))
}

/// A home that is busy in the evenings.
fn hourly_table(days: usize) -> String {
    let rows = (0..days * 24).map(|hour| {
        let usual = if (18..22).contains(&(hour % 24)) { 1.5 } else { 0.3 };
        let time = Timestamp::from_second((START + 3600 * hour) as i64).unwrap();
        format!("{time},{:.3}\n", usual * (0.8 + (hour * hour % 41) as f32 / 100.0))
    });
    format!("timestamp,kwh\n{}", rows.format(""))
}

/// A data folder.
struct Data(TempDir);

impl Data {
    fn with(files: &[(&str, String)]) -> Self {
        let data = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| data.write(name, text));
        data
    }

    /// Packed as its name says.
    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut file = File::create(&path).unwrap();
        match Path::new(name).extension().unwrap().to_str() {
            Some("gz") => GzEncoder::new(file, flate2::Compression::fast()).write_all(text.as_bytes()),
            Some("xz") => lzma_rs::xz_compress(&mut text.as_bytes(), &mut file),
            _ => file.write_all(text.as_bytes()),
        }
        .unwrap();
    }

    /// Runs the command in the folder.
    fn run(&self, line: &str) -> Outcome {
        let mut command = Folder::with(&[]).command(&line.split(' ').collect_vec());
        command.current_dir(self.0.path()).output().unwrap().into()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

/// A figure of the line of JSON that a study ends with.
fn figure(outcome: Outcome, key: &str) -> f64 {
    serde_json::from_str::<serde_json::Value>(&outcome.printed()).unwrap()[key].as_f64().unwrap()
}

#[test]
fn the_labelling_study_tells_a_fridge_from_a_dryer() {
    let data = Data::with(&[("home.csv.gz", minute_table(8))]);
    assert!(figure(data.run("study labels home.csv.gz --out results --quick"), "accuracy") > 0.95);
    assert!(data.read("results/labels.md").starts_with(b"# "));
}

#[test]
fn the_forecasting_study_scores_hours_and_refuses_a_few_days() {
    let data =
        Data::with(&[("home.csv", hourly_table(20)), ("short.csv", hourly_table(3)), ("empty.csv", String::new())]);
    assert!((0.01..1.0).contains(&figure(data.run("study forecast home.csv --out results --quick"), "hour_rmse")));
    assert!(data.read("results/forecast.md").starts_with(b"# "));
    assert!(data.run("study forecast short.csv --out results --quick").refusal().contains("12"));
    assert_eq!(data.run("study forecast empty.csv --out results").refusal(), data.run("inspect empty.csv").refusal());
}

#[cfg(feature = "train")]
mod train {
    use super::*;

    fn training_data() -> Data {
        let index = "home,interval_min,labels\nhue-house01,60,\nhue-house02,60,\nhue-house06,60,\n";
        let uci = "Date;Time;Global_active_power;;;;Sub_1;Sub_2;Sub_3\n";
        Data::with(&[
            ("appliances/train/refit-2.csv.gz", minute_table(6)),
            ("appliances/train/ukdale-1.csv.gz", minute_table(4)),
            ("appliances/plugs/eco-1.csv.gz", minute_table(2).replace("mains_w", "other_w")),
            (
                "uci/household_power_consumption.txt.xz",
                uci.to_owned() + &"16/12/2006;17:24:00;0.4;;;;0;0;0\n".repeat(60),
            ),
            ("load/index.csv", index.into()),
            ("load/train/hue-house01.csv.gz", hourly_table(70)),
            ("load/train/hue-house02.csv.gz", hourly_table(40)),
            ("load/test/hue-house06.csv.gz", hourly_table(40)),
        ])
    }

    /// The cell of a table in the row that starts with `row`.
    fn cell(table: &str, separator: char, row: &str, column: usize) -> f64 {
        let line = table.lines().find(|line| line.starts_with(row)).unwrap_or_else(|| panic!("no {row} in {table}"));
        line.split(separator).nth(column).unwrap().trim().parse().unwrap()
    }

    #[test]
    fn a_seed_gives_one_appliance_network_which_can_be_scored() {
        let data = training_data();
        for out in ["first", "second"] {
            let outcome = data.run(&format!("train appliances . --scales five-minutes --steps 2 --out {out}"));
            assert!(
                outcome.stderr.contains("such as ampds-year") && outcome.stderr.contains("step 2 of 2"),
                "{outcome:?}"
            );
        }
        assert!(data.read("first/five-minutes.bin") == data.read("second/five-minutes.bin"));
        data.run("train appliances . --scales five-minutes --steps 2 --second-stage --out second").printed();
        assert!(data.read("first/five-minutes.bin") != data.read("second/five-minutes.bin"));

        let kettle = |options: &str| {
            let scores = data.run(&format!("train score-appliances . --homes 1 --scales {options}")).printed();
            cell(&scores, ',', "kettle,", 5)
        };
        assert!(kettle("five-minutes --weights first") < kettle("five-minutes"));
        let untrained = data.run("train score-appliances . --scales minute --weights first").refusal();
        assert!(untrained.contains("minute.bin"), "{untrained}");
        let other = data.run("train score-big-loads . --weights first/five-minutes.bin").refusal();
        assert!(other.contains("other inputs or outputs"), "{other}");
    }

    #[test]
    fn a_seed_gives_one_big_load_network_and_a_region_can_be_left_out() {
        let data = training_data();
        let trained = |options: &str| {
            assert_eq!(data.run(&format!("train big-loads . --steps 30 --out new.bin {options}")).printed(), "");
            data.read("new.bin")
        };
        assert!(trained("--seed 1") == trained("--seed 1") && trained("--seed 1") != trained("--without britain"));
        let scores = data.run("train score-big-loads . --homes 2 --weights new.bin --region north_america").printed();
        assert!(scores.lines().any(|line| line.starts_with("ev_charging,60,")), "{scores}");
    }

    #[test]
    fn the_few_shot_network_is_trained_and_scored_under_either_name() {
        let data = training_data();
        assert_eq!(data.run("train tutor . --steps 2 --out new.bin").printed(), "");
        let scores = data.run("train score-few-shot . --homes 0 --weights new.bin").printed();
        assert!(cell(&scores, ',', "1,real,kettle,", 5) > 0.3, "{scores}");
        assert!(
            data.run("train score-tutor . --weights load/index.csv").refusal().contains("not a file of this model")
        );
    }

    #[test]
    fn the_forecaster_is_trained_validated_and_reported() {
        let data = training_data();
        assert_eq!(data.run("train forecast load --steps 2 --only days --out .").printed(), "");
        assert!(meterlens_forecast::training::Ensemble::Days.load(&data.read("days.bin")).is_ok());
        for options in ["--steps 2 --validate", "--report"] {
            let report = data.run(&format!("train forecast load {options}")).printed();
            assert!(
                report.starts_with("A day ahead in 1 homes") && cell(&report, '|', "| Next 7 days", 2) == 1.0,
                "{report}"
            );
        }
        let other_model = data.run("train score-few-shot . --weights days.bin").refusal();
        assert!(other_model.contains("differ at cell.level.watts"), "{other_model}");
    }

    #[test]
    fn the_run_classifier_knows_kettles_in_another_source() {
        let data = training_data();
        let scores = data.run("train runs . --out new.bin").printed();
        assert!(scores.starts_with("kind,runs,guessed,right\n") && !data.read("new.bin").is_empty());
        assert!(cell(&scores, ',', "kettle,", 3) > 0.5 * cell(&scores, ',', "kettle,", 1), "{scores}");
    }

    #[test]
    fn the_report_scores_labels_teaching_and_forecasts() {
        let data = Data::with(&[
            ("appliances/test/refit-20.csv.gz", minute_table(40)),
            ("load/day-ahead/hue-house06.csv.gz", hourly_table(40)),
        ]);
        let report = data.run("train report .").printed();
        let [by_minute, by_half_hour] = [3, 4].map(|column| cell(&report, '|', "| kettle", column));
        assert!(by_minute > 0.6 && by_half_hour < by_minute, "{report}");
        assert!(cell(&report, '|', "| refit-20, tumble_dryer", 3) > 0.9, "{report}");
        assert!(report.contains("A day ahead in 1 homes"), "{report}");
    }

    #[test]
    fn unlisted_files_and_test_homes_are_never_trained_on() {
        for (name, cause) in [("refit-99", "not listed"), ("refit-20", "for testing only")] {
            let data = training_data();
            data.write(&format!("appliances/train/{name}.csv.gz"), &minute_table(1));
            let refusal = data.run("train appliances . --steps 1 --out new.bin").refusal();
            assert!(refusal.contains(name) && refusal.contains(cause), "{refusal}");
        }
    }
}
