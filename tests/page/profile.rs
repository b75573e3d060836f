//! What the household says about its home.

use crate::browser::Page;

const HAS_CAR: &str = "!!document.querySelector('main a[href$=ev_charging]')";
const ASKS: &str = "document.body.innerText.includes('Is that a car, or')";

fn noise(day: i64, purpose: i64) -> i64 {
    (day * 7919 + purpose * 104_729).pow(2) % 1009
}

/// Ten weeks of half-hours from `first_day`, with 7 kW more in those of each day that `is_on` picks.
fn home(first_day: &str, is_on: impl Fn(i64, i64) -> bool) -> String {
    let start: jiff::Timestamp = format!("{first_day}T00:00Z").parse().unwrap();
    let rows = (0..70 * 48).map(|index| {
        let (day, slot) = (index / 48, index % 48);
        let living = 140 + noise(day, slot) / if (34..45).contains(&slot) { 1 } else { 8 };
        let time = start + jiff::SignedDuration::from_mins(30 * index);
        format!("{time},{}\n", living + 7000 * i64::from(is_on(day, slot)))
    });
    format!("timestamp,power_w\n{}", rows.collect::<String>())
}

/// It charges on about one evening in three.
fn home_with_a_car() -> String {
    home("2023-05-02", |day, slot| {
        let start = 33 + noise(day, 90) % 8;
        noise(day, 91) < 350 && (start..start + 3 + noise(day, 92) % 5).contains(&slot)
    })
}

/// Two to six hours of every winter night, as storage heaters or a car on a timer would draw.
fn home_with_a_night_load() -> String {
    home("2023-01-01", |day, slot| (1..5 + noise(day, 92) % 8).contains(&slot))
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_load_that_may_be_a_car_is_asked_about_and_follows_the_answer() {
    let page = Page::open().await;
    page.pick("meter.csv", home_with_a_night_load()).await;
    page.reaches("done").await;
    page.sees("on most days, from about 12:30").await;
    page.until(ASKS).await;

    page.press("A car").await;
    page.until(&format!("!{ASKS} && {HAS_CAR}")).await;
    page.sees("Car charging").await;

    page.find("//*[contains(@class, 'toast')]//button[.='Undo']").await.click().await.unwrap();
    page.until(ASKS).await;
    page.run("document.querySelectorAll('main .card .row .primary')[1].click()").await;
    page.until(&format!("!{ASKS} && !{HAS_CAR}")).await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_car_that_the_household_lacks_is_gone_also_after_a_restart() {
    let page = Page::open().await;
    page.pick("meter.csv", home_with_a_car()).await;
    page.reaches("done").await;
    page.until(HAS_CAR).await;

    page.press("About your home").await;
    page.find("//div[@role='group'][contains(@aria-label, ' car')]/button[2]").await.click().await.unwrap();
    page.until(&format!("!{HAS_CAR}")).await;

    page.remember().await;
    page.reopen_remembered().await;
    page.sees("Standby and fridges").await;
    assert_eq!(page.value(HAS_CAR).await, false);
}
