//! The code that follows in the background, while it is slow to come or does not come.

use crate::browser::Page;
use crate::meter;

async fn without_late_parts() -> Page {
    let page = Page::blank().await;
    page.site.host().held_file = Some("worker_late.wasm");
    page.visit(&page.site.url()).await;
    page
}

/// With two weeks of half-hours at 500 W.
async fn audited_without_late_parts() -> Page {
    let page = without_late_parts().await;
    let row = |half_hour: i64| format!("{},500\n", 1_704_067_200 + 1800 * half_hour);
    page.pick("meter.csv", format!("timestamp,power_w\n{}", (0..14 * 48).map(row).collect::<String>())).await;
    page.sees("168\u{a0}kWh").await;
    page.reaches("done").await;
    page.enter("Price per kWh", "0.2").await;
    page.sees("£33.60").await;
    page
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn another_view_waits_for_them() {
    let page = audited_without_late_parts().await;
    page.show("Timeline").await;
    page.until("document.querySelector('main progress') && !document.querySelector('canvas')").await;
    page.site.stop_holding();
    page.until("document.querySelector('.chart:not(.waiting)')").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_file_in_another_encoding_waits_for_them() {
    let page = without_late_parts().await;
    let text = format!("\u{feff}{}", meter::file(0..14));
    page.pick("meter.csv", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).await;
    page.reaches("working").await;
    page.site.stop_holding();
    page.sees("105\u{a0}kWh").await;
    page.reaches("done").await;
}

#[tokio::test]
#[ignore = "needs the built site and a browser"]
async fn a_view_that_failed_to_come_says_so_and_comes_when_opened_again() {
    let page = audited_without_late_parts().await;
    page.show("Timeline").await;
    page.site.host().is_down = true;
    page.site.stop_holding();
    page.sees("This view could not be loaded").await;

    page.site.host().is_down = false;
    page.show("Overview").await;
    page.sees("£33.60").await;
    page.show("Timeline").await;
    page.until("document.querySelector('.chart:not(.waiting)')").await;
}
