//! Tariffs and bills.

use meterlens_audit as audit;
use meterlens_core::readings::{Kwh, Period};
use meterlens_import as import;
use meterlens_money as money;

use crate::Blob;

jobs! { Money, |host|
    ReadPriceList(name: String, file: Blob, choices: import::PriceChoices) -> Result<Vec<(Period, f64)>, import::PriceError> =
        import::read_prices(&name, file.reader(), host.home()?.zone(), &choices);
    ReadTariffs(file: Blob) -> Result<Vec<money::Tariff>, money::PlanError> = money::read_tariffs(file.reader());
    WriteTariff(tariff: money::Tariff) -> Blob = host.write(|_, out| money::write_tariff(tariff, out))?;
    Compare() -> Result<money::Comparison, money::CompareError> = host.audit()?.compare();
    ExpectedPrices(energies: Vec<(Period, Kwh)>) -> Option<Vec<f64>> = host.audit()?.expected_prices(&energies);
    ExportBills(period: Period, words: audit::export::BillWords) -> Blob =
        host.write(|audit, out| audit.export_bills(period, &words, out))?;
    Export(table: audit::export::Table, period: Period) -> Blob = host.write(|audit, out| audit.export(table, period, out))?;
    Tariffs(period: Period) -> audit::Tariffs = host.audit()?.tariffs(period);
    Bill(period: Period) -> Option<money::Bill> = host.audit()?.bill(period);
}
