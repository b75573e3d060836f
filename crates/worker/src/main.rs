//! The page's Web Worker. It answers each request in turn: with its progress as it goes, and then with the reply.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Uint8Array;
use meterlens_jobs::{Host, JobProgress, Message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// Painting every update would take time from the job.
const PAUSE_MS: f64 = 150.0;

/// The requests that wait, behind one that needs the late parts.
struct Queue {
    host: Host,
    requests: VecDeque<Message>,
    are_late_parts_coming: bool,
}

impl Queue {
    fn answer(&mut self) {
        while let Some(request) = self.requests.front().cloned() {
            let reply = if self.are_late_parts_coming {
                self.host.answer_unless_early(request)
            } else {
                Some(self.host.answer(request))
            };
            let Some(reply) = reply else { return };
            self.requests.pop_front();
            post(&reply.into());
        }
    }
}

/// A panic reaches the page as the worker's `error` event.
fn main() {
    console_error_panic_hook::set_once();
    let last_update = Cell::new(0.0);
    let host = Host::new(move |update: JobProgress| {
        let now = js_sys::Date::now();
        if update.loss.is_some() || now - last_update.get() >= PAUSE_MS {
            last_update.set(now);
            _ = Message::encode(&update).map(|update| post(&Uint8Array::from(&update.bytes[..])));
        }
    });
    let queue = Rc::new(RefCell::new(Queue { host, requests: VecDeque::new(), are_late_parts_coming: true }));
    let waiting = queue.clone();
    spawn_local(async move {
        let first_attempt = provide_late_parts().await;
        waiting.borrow_mut().are_late_parts_coming = false;
        waiting.borrow_mut().answer();
        if first_attempt.is_err() {
            // A request that needs them is refused, until the page has fetched them after all.
            _ = provide_late_parts().await;
        }
    });
    let on_message = move |event: MessageEvent| {
        queue.borrow_mut().requests.push_back(event.data().into());
        queue.borrow_mut().answer();
    };
    scope().set_onmessage(Some(Closure::<dyn FnMut(_)>::new(on_message).into_js_value().unchecked_ref()));
}

#[wasm_split(late, fallible)]
fn provide_late_parts() -> Result<(), SplitLoaderError> {
    meterlens_jobs::provide_late_parts();
    Ok(())
}

fn post(message: &JsValue) {
    scope().post_message(message).expect("bytes and blobs can always be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
