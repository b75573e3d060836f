use std::fs::{self, File};
use std::io::Write;

use flate2::write::GzEncoder;

use super::*;

const MINUTES: usize = 3 * 1440;
const START: usize = 1_333_263_600;

/// An appliance that is on for `length` of every `period` minutes, a little differently each time.
fn cycling(minute: usize, period: usize, length: usize, watts: usize) -> usize {
    let run = minute / period;
    if (5..5 + length + run % 3).contains(&(minute % period)) { watts + run * 7 % 11 } else { 0 }
}

fn quick_study(data: &Path) -> Result<(Summary, String), StudyError> {
    let out = tempfile::tempdir().unwrap();
    let summary = run(data, None, Effort::QUICK, &Folder::create(out.path())?, &|_| {})?;
    for plot in ["durations", "convergence-paper", "convergence-ours"] {
        assert!(fs::read_to_string(out.path().join(format!("{plot}.svg")))?.starts_with("<svg"));
    }
    Ok((summary, fs::read_to_string(out.path().join("labels.md"))?))
}

#[test]
fn the_quick_study_reports_every_model_on_a_minute_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("home.csv.gz");
    let mut table = GzEncoder::new(File::create(&path).unwrap(), <_>::default());
    writeln!(table, "unix_ts,fridge_w,tumble_dryer_w,tv_w").unwrap();
    for minute in 0..MINUTES {
        let watts = [(48, 12, 130), (216, 40, 4500), (180, 90, 200)]
            .map(|(period, length, watts)| cycling(minute, period, length, watts));
        writeln!(table, "{},{}", START + 60 * minute, watts.iter().format(",")).unwrap();
    }
    table.finish().unwrap();

    let (summary, report) = quick_study(&path).unwrap();
    assert_eq!((summary.accuracy, summary.macro_f1), (1.0, 1.0));
    assert!(report.contains("| Dryer | 20 | 4505 | 41 |") && report.contains("no reactive power"), "{report}");
    for model in trial::MACHINES.into_iter().chain(trial::RIVALS) {
        let rows =
            report.lines().filter(|line| line.starts_with(&format!("| {} |", model.name())) && line.contains('±'));
        assert_eq!(rows.count(), 4, "{model:?}");
    }
}

#[test]
fn data_without_the_appliances_is_refused_with_their_names() {
    let refusal = quick_study(tempfile::tempdir().unwrap().path()).unwrap_err().to_string();
    assert!(refusal.contains("fridge_w or Electricity_FGE.csv"), "{refusal}");
}
