//! Small dealings with the browser.

use js_sys::Array;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, Url};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = meterlens, js_name = sampleHome)]
    pub async fn sample_home() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = meterlens, js_name = removeOfflineCopy)]
    pub async fn remove_offline_copy() -> Result<(), JsValue>;
}

/// Fires when the system switches between light and dark, since a canvas does not repaint itself.
#[derive(Clone, Copy)]
pub struct Theme(Trigger);

impl Theme {
    pub fn watch() -> Self {
        let changed = Trigger::new();
        if let Ok(Some(dark)) = window().match_media("(prefers-color-scheme: dark)") {
            let notify = Closure::<dyn Fn()>::new(move || changed.notify()).into_js_value();
            dark.set_onchange(Some(notify.unchecked_ref()));
        }
        Self(changed)
    }

    pub fn track(self) {
        self.0.track();
    }
}

pub fn files(list: Option<FileList>) -> Vec<File> {
    list.map(|list| (0..list.length()).filter_map(|index| list.get(index)).collect()).unwrap_or_default()
}

/// Calls `on_drop` with files that are dropped anywhere on the page. The result is whether some are over it now.
pub fn accept_drops(on_drop: impl Fn(Vec<File>) + 'static) -> ReadSignal<bool> {
    let (dragging, set_dragging) = signal(false);
    window_event_listener(ev::dragover, move |event| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            set_dragging.set(true);
        }
    });
    window_event_listener(ev::dragleave, move |event| set_dragging.set(event.related_target().is_some()));
    window_event_listener(ev::drop, move |event| {
        set_dragging.set(false);
        let dropped = files(event.data_transfer().and_then(|data| data.files()));
        if !dropped.is_empty() {
            event.prevent_default();
            on_drop(dropped);
        }
    });
    dragging
}

/// Offers `content` as a download.
pub fn save_as(name: &str, content: &Blob) -> Result<(), JsValue> {
    // Without a type, some browsers guess one and change the name's ending.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_blob_sequence_and_options(&Array::of1(content), &options)?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), std::time::Duration::from_secs(60));
    Ok(())
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}
