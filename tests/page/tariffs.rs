//! Entering and comparing tariffs, key by key. The made-up home uses 105 kWh in two weeks of January 2024.

use std::fs;
use std::ops::Range;

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::browser::Page;
use crate::driver::Browser;
use crate::meter;

const ENTER: char = '\u{e007}';

impl Page {
    /// The Costs view, with a tariff of this shape just started.
    async fn with_shape(shape: &str) -> Self {
        let page = Self::with_home().await;
        page.press("Costs").await;
        page.press(shape).await;
        page
    }

    /// 30p by day and 10p at night, which comes to £28.56.
    async fn with_day_and_night() -> Self {
        let page = Self::with_shape("Day and night").await;
        page.fill("Day price", "0.30").await;
        page.fill("Night price", "0.10").await;
        page.sees("£28.56").await;
        page
    }

    async fn fill(&self, label: &str, text: &str) {
        self.type_keys(label, &format!("{text}{ENTER}")).await;
    }

    async fn holds(&self, label: &str, value: &str) {
        self.until(&format!("document.querySelector(`[aria-label='{label}']`)?.value === '{value}'")).await;
    }

    async fn choose(&self, label: &str, option: &str) {
        self.field(label).await.select_by_label(option).await.unwrap();
    }

    /// Gives a file to the tariff's own file button. It is there for as long as the folder is kept.
    async fn give(&self, content: &str) -> TempDir {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("file.txt");
        fs::write(&path, content).unwrap();
        self.find("//*[@class='tariffs']//input[@type='file']").await.send_keys(path.to_str().unwrap()).await.unwrap();
        folder
    }
}

/// The keys for the parts of a date or time. WebKit moves from one part to the next only on an arrow key.
fn keys(parts: &str) -> String {
    parts.replace(' ', if Browser::under_test() == Browser::WebKit { "\u{e014}" } else { "" })
}

/// The same cells in every hour of some days of January.
fn prices(headings: &str, days: Range<u8>, cells: &str) -> String {
    let rows = days.flat_map(|day| (0..24).map(move |hour| format!("2024-01-{day:02} {hour:02}:00,{cells}\n")));
    format!("Time,{headings}\n{}", rows.collect::<String>())
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn day_and_night_with_a_standing_charge_takes_eight_actions_on_a_phone() {
    let page = Page::on_phone().await;
    page.pick("meter.csv", meter::file(0..14)).await;
    page.reaches("done").await;
    page.press("Costs").await;
    page.press("Day and night").await;
    // Each of these is two actions: a tap on the field, and the typing.
    page.fill("Day price", "0.30").await;
    page.fill("Night price", "0.10").await;
    page.fill("Standing charge", "0.5").await;
    page.sees("£35.56").await;
    assert_eq!(page.value("document.documentElement.scrollWidth <= innerWidth").await, true);
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn times_and_dates_are_what_was_typed() {
    let page = Page::with_day_and_night().await;
    page.press("Exact times, tiers and more").await;
    page.fill("From", &keys("11 30 P")).await;
    page.holds("From", "23:30").await;
    page.sees("£28.14").await;

    page.fill("Last day of the bill", &keys("01 12 2024")).await;
    page.holds("Last day of the bill", "2024-01-12").await;
    page.sees("£24.12").await;
    // The dates above every view count after a pause too.
    page.choose("Date range", "Choose dates…").await;
    page.type_keys("First day", &keys("01 10 2024")).await;
    page.sees("£10.05").await;
    page.holds("First day", "2024-01-10").await;
    page.holds("Last day", "2024-01-14").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_number_being_typed_outlasts_the_results_of_the_one_before() {
    let page = Page::with_shape("Day and night").await;
    page.type_keys("Day price", "0.3\u{e004}0.1000\u{e004}").await;
    page.sees("£28.56").await;
    page.holds("Night price", "0.1000").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn pence_are_fixed_in_one_click() {
    let page = Page::with_day_and_night().await;
    for (label, pence, fix) in [("Night price", "20", "Use £0.20"), ("Standing charge", "50", "Use £0.50")] {
        page.fill(label, pence).await;
        page.sees("Is it in pence?").await;
        page.press(fix).await;
    }
    page.sees("£37.03").await;
    page.sees("£ a day").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_thousand_is_read_as_the_page_writes_it() {
    let page = Page::with_shape("Tiers").await;
    for (label, text) in [("Tier 1 up to", "1,000"), ("Tier 1 price", "0.1"), ("Price above that", "0,9")] {
        page.fill(label, text).await;
    }
    page.holds("Price above that", "0.9").await;
    page.holds("Tier 1 up to", "1000").await;
    page.sees("£10.50").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn dragging_over_the_week_changes_the_hours() {
    let page = Page::with_day_and_night().await;
    page.run("document.querySelector('.week-grid').scrollIntoView({ block: 'center' })").await;
    let area = page.value("document.querySelector('.week-grid').getBoundingClientRect().toJSON()").await;
    let [left, top, width, height] = ["left", "top", "width", "height"].map(|side| area[side].as_f64().unwrap());
    let to = |hour: f64, day: f64| PointerAction::MoveTo {
        duration: None,
        x: (left + width * hour / 24.0).round(),
        y: (top + height * (day + 0.5) / 7.0).round(),
    };
    let button = MOUSE_BUTTON_LEFT;
    let drag = [to(9.25, 0.0), PointerAction::Down { button }, to(11.75, 4.0), PointerAction::Up { button }];
    page.client
        .perform_actions(drag.into_iter().fold(MouseActions::new("mouse".into()), InputSource::then))
        .await
        .unwrap();
    // On ten working days, the kiln's 4.35 kWh are 20p cheaper.
    page.sees("£19.86").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn another_kind_of_price_and_a_removal_can_be_undone() {
    let page = Page::with_day_and_night().await;
    page.press("Exact times, tiers and more").await;
    page.choose("Kind of price", "One price").await;
    page.sees("Changed the kind of price.").await;
    page.press("Undo").await;
    page.holds("Night price", "0.10").await;

    page.press("Close").await;
    page.press("Remove this tariff").await;
    page.sees("Choose what your bill looks like").await;
    page.press("Undo").await;
    page.sees("£28.56").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn price_files_are_asked_about_and_add_up() {
    let page = Page::with_shape("Dynamic prices").await;
    let _first = page.give(&prices("North,South", 1..8, "10,20")).await;
    page.press("South (around 20)").await;
    page.sees("What unit are they in?").await;
    page.press("Pence per kWh, so £0.20 a kWh").await;
    page.sees("What comes on top").await;
    page.press("They are already included").await;
    page.sees("£10.50 or more").await;

    let _second = page.give(&prices("GBP/MWh", 8..15, "400")).await;
    page.sees("336 prices").await;
    page.until("/£31.50(?! or more)/.test(document.body.innerText)").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn market_prices_are_compared_only_with_their_fees() {
    let page = Page::with_shape("One price").await;
    page.fill("Price per kWh", "0.3").await;
    page.press("Compare with another tariff").await;
    page.sees("Choose what it looks like").await;
    page.press("Dynamic prices").await;
    page.sees("The file needs a time").await;
    let _file = page.give(&prices("p/kWh", 1..15, "8")).await;
    page.sees("First say what network fees").await;
    page.press("Add fees and tax").await;
    page.sees("Enter the prices of “Dynamic prices”").await;
    page.fill("Network fees and levies, per kWh", "0.2").await;
    page.fill("Tax to add", "5").await;
    page.sees("Too close to call").await;
    page.sees("Scaled to a year from 14 days").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_real_bills_amounts_stay_with_their_lines() {
    let page = Page::with_shape("One price").await;
    page.fill("Price per kWh", "0.2").await;
    page.choose("Add a charge or a credit", "Discount").await;
    page.fill("Discount", "10").await;
    page.sees("-£2.10").await;
    page.fill("Your bill’s amount for Discount", "2.10").await;
    page.sees("Agrees").await;

    page.choose("Add a charge or a credit", "Credit on use").await;
    page.holds("Your bill’s amount for Credit on use", "").await;
    page.holds("Your bill’s amount for Discount", "2.10").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn bills_are_exported_for_the_dates_shown() {
    let page = Page::with_day_and_night().await;
    page.choose("Date range", "Last 7 days").await;
    page.show("Export").await;
    page.sees("£14.29").await;
    page.press("Bills (CSV)").await;
    let csv = String::from_utf8(page.downloaded("meterlens-bills.csv").await).unwrap();
    assert!(csv.ends_with("2024-01-08T00:00:00+00:00,2024-01-15T00:00:00+00:00,Total,,,14.29,GBP\n"), "{csv}");
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_saved_tariff_opens_again() {
    let page = Page::with_day_and_night().await;
    page.press("Save to a file").await;
    let mut file: Value = serde_json::from_slice(&page.downloaded("meterlens-tariff.json").await).unwrap();
    file["charges"][0]["price"] = json!(0.2);
    page.press("Compare with another tariff").await;
    let _file = page.give(&file.to_string()).await;
    page.sees("“Day and night 2” is cheapest").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_meter_files_costs_are_offered_as_a_tariff() {
    let page = Page::open().await;
    let file = prices("Usage (kWh),Cost", 1..15, "0.5,£0.14").replace("18:00,0.5,£0.14", "18:00,2,£0.56");
    page.pick("meter.csv", file).await;
    page.reaches("done").await;
    page.press("Use the prices in my file").await;
    page.sees("which cost £").await;
    page.press("Costs").await;
    page.press("Remove this tariff").await;
    page.sees("Choose what your bill looks like").await;
    page.press("Use the prices in my file").await;
    page.holds("Price per kWh", "0.28").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn the_charts_and_the_forecast_switch_to_money() {
    let page = Page::with_day_and_night().await;
    page.press("Overview").await;
    page.press("Money").await;
    page.press("Table").await;
    page.until("document.querySelector('.card table')?.innerText.includes('£')").await;
    page.show("Forecast").await;
    page.sees("Standing and demand charges are not in it").await;
    page.press("Table").await;
    page.until("document.querySelector('.card table')?.innerText.includes('£2.04')").await;
}
