//! What the page can ask of its worker, and the [`Host`] that answers.
//!
//! A job is a type that names its reply. Large content travels beside the encoded job as [`Blob`]s, which are fields
//! like any other. Only those know the browser, so the rest is tested natively.

mod blob;
mod fault;
mod host;
mod late;
mod load;
mod message;
pub mod requests;
mod warm_up;

pub use blob::Blob;
pub use fault::{EditError, Fault};
pub use host::{Host, JobProgress};
pub use late::provide_late_parts;
pub use load::{Base, FileEdit, Loaded, NewFile, Plan, Snapshot};
pub use message::{Encoded, Message};
pub use requests::Job;
