//! Code and models that the usual audit does without, so that the site can fetch them in the background.
//!
//! A crate reaches them only through a table of [`Parts`]. With the feature `late-parts`, a WebAssembly build names
//! those tables in one function alone, and the site's builder moves all that only it leads to into a module of its own.

use std::any::Any;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

const ARE_SEPARATE: bool = cfg!(all(feature = "late-parts", target_arch = "wasm32"));

static PROVIDED: OnceLock<Vec<&'static AnyParts>> = OnceLock::new();
static WAS_MISSED: AtomicBool = AtomicBool::new(false);

pub type AnyParts = dyn Any + Send + Sync;

/// One crate's table.
pub trait Parts: Any + Send + Sync + Sized {
    /// Calling this links them all.
    fn linked() -> &'static Self;

    /// None while they have yet to be provided. That is noted for [`take_missed`].
    fn get() -> Option<&'static Self> {
        if !ARE_SEPARATE {
            return Some(Self::linked());
        }
        let found = PROVIDED.get().and_then(|tables| tables.iter().find_map(|table| table.downcast_ref()));
        WAS_MISSED.fetch_or(found.is_none(), Ordering::Relaxed);
        found
    }

    /// For work that cannot fail, and is therefore not begun until they [`are_present`].
    fn present() -> &'static Self {
        Self::get().expect("the worker waits for the late parts")
    }
}

/// Takes every crate's table. Only the first call counts.
pub fn provide(tables: Vec<&'static AnyParts>) {
    PROVIDED.get_or_init(|| tables);
}

pub fn are_present() -> bool {
    !ARE_SEPARATE || PROVIDED.get().is_some()
}

/// Whether anything has had to do without them since the last call.
pub fn take_missed() -> bool {
    WAS_MISSED.swap(false, Ordering::Relaxed)
}
