//! Trying other equipment. The home uses 500 W throughout 2023, which is 4,380 kWh.

use crate::browser::Page;

const RIGHT_ARROW: &str = "\u{e014}";

impl Page {
    /// The What if view, at 30p by day and 10p at night.
    async fn what_if(page: Self) -> Self {
        let start: jiff::Timestamp = "2023-01-01T00:00Z".parse().unwrap();
        let rows = (0..8760).map(|hour| format!("{},500\n", start + jiff::SignedDuration::from_hours(hour)));
        page.pick("meter.csv", format!("timestamp,power_w\n{}", rows.collect::<String>())).await;
        page.reaches("done").await;
        page.run("location.hash = '#/costs'").await;
        page.press("Day and night").await;
        page.enter("Day price", "0.30").await;
        page.enter("Night price", "0.10").await;
        page.run("location.hash = '#/what-if'").await;
        page.sees("The new panels would make about").await;
        page
    }
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn results_come_from_defaults_and_follow_a_slider() {
    let page = Page::what_if(Page::on_phone().await).await;
    page.sees("£6,000").await;
    page.field("Size").await.send_keys(&RIGHT_ARROW.repeat(10)).await.unwrap();
    page.sees("£7,500").await;
    page.enter("Installer's yield", "4500").await;
    page.sees("would make about 4,500\u{a0}kWh a year").await;
    page.sees("Until then, export counts as unpaid").await;
    page.enter("Export price per kWh", "0.30").await;
    // Each of the 4,500 kWh is now worth about the day price, and the first year is the best.
    page.sees("£1,300").await;
    page.until("!document.body.innerText.includes('counts as unpaid')").await;
    assert_eq!(page.value("document.documentElement.scrollWidth <= innerWidth").await, true);
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_battery_has_a_best_size_once_it_is_cheap_enough() {
    let page = Page::what_if(Page::open().await).await;
    page.press("Solar panels").await;
    page.press("Battery").await;
    page.enter("Price for each kWh", "900").await;
    page.sees("no size is likely to pay for itself").await;
    page.enter("Price for each kWh", "300").await;
    // The 17 dear hours use 8.5 kWh, which takes 9 in store.
    page.press("Use 9 kWh").await;
    page.sees("£4,200").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_car_is_first_tried_without_the_suggested_panels() {
    let page = Page::what_if(Page::on_phone().await).await;
    page.press("Electric car").await;
    page.sees("There seems to be room").await;
    page.until("!document.body.innerText.includes('The new panels')").await;
    page.press("Solar panels").await;
    page.sees("Solar panels + Electric car").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn changes_combine_and_scenarios_are_saved_with_the_home() {
    let page = Page::what_if(Page::open().await).await;
    page.press("Try another scenario").await;
    page.press("Heat pump").await;
    page.press("Electric car").await;
    page.enter("Name of this scenario", "No more fuel").await;
    page.sees("where petrol or diesel costs £1,200.").await;
    page.enter("Main fuse or breaker", "25").await;
    page.sees("the readings leave only about 22 A to spare").await;
    page.sees("Solar panels + Heat pump + Electric car").await;

    page.remember().await;
    page.reopen_remembered().await;
    page.run("location.hash = '#/what-if'").await;
    page.press("No more fuel").await;
    page.sees("only about 22 A to spare").await;
}
