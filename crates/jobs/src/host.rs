//! The worker's end: it holds one home, and answers each request in turn.

use std::io::{self, Write};

use meterlens_appliances::network::{Estimate, Task};
use meterlens_audit::{Audit, Compression, Estimated, Home, MeterFile, Metered, Settings, Summary, TASKS_SHARE};
use meterlens_core::late;
use serde::{Deserialize, Serialize};

use crate::requests::Request;
use crate::{Base, Blob, Encoded, Fault, Job, Loaded, Message, Plan, Snapshot};

/// How far a job has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobProgress {
    /// From 0 to 1.
    pub done: f32,
    /// The error of a network that is training.
    pub loss: Option<f32>,
}

pub struct Host {
    home: Option<Home>,
    audit: Option<Audit>,
    /// The networks' results that came with a saved home, until the appliances are asked for.
    restored: Option<Estimated>,
    on_update: Box<dyn Fn(JobProgress)>,
}

impl Host {
    pub fn new(on_update: impl Fn(JobProgress) + 'static) -> Self {
        Self { home: None, audit: None, restored: None, on_update: Box::new(on_update) }
    }

    /// The reply is a `Result` of the job's own reply and a [`Fault`].
    pub fn answer(&mut self, request: Message) -> Message {
        self.answer_unless_early(request).unwrap_or_else(|| refusal(Fault::Unavailable))
    }

    /// None if the request needs the [`late`] parts, and they have not come. It may be asked again.
    pub fn answer_unless_early(&mut self, request: Message) -> Option<Message> {
        let reply = match request.decode::<Request>() {
            Ok(request) if !late::are_present() && self.labels_with_late_parts(&request) => return None,
            request => request.and_then(|request| request.answer(self)),
        };
        (!late::take_missed()).then(|| reply.unwrap_or_else(refusal))
    }

    /// Answers a job as if it had come from the page.
    pub fn run<J: Job>(&mut self, job: J) -> Result<J::Reply, Fault> {
        self.answer(Message::encode(&job.into())?).decode()?
    }

    pub(crate) fn home(&self) -> Result<&Home, Fault> {
        self.home.as_ref().ok_or(Fault::NoHome)
    }

    pub(crate) fn audit(&self) -> Result<&Audit, Fault> {
        self.audit.as_ref().ok_or(Fault::NoHome)
    }

    pub(crate) fn report(&self, done: f32) {
        self.update(JobProgress { done, loss: None });
    }

    pub(crate) fn update(&self, update: JobProgress) {
        (self.on_update)(update);
    }

    pub(crate) fn load(&mut self, Plan { base, edits }: Plan) -> Result<Loaded, Fault> {
        let (mut home, cache) = base.open()?;
        let count = edits.len();
        let unedited = matches!(base, Base::Saved(_) if count > 0).then(|| Snapshot::of(&home, &cache)).transpose()?;
        for (index, edit) in edits.into_iter().enumerate() {
            let progress = |done| self.report((index as f32 + done) / count as f32);
            edit.apply(&mut home, &progress).map_err(|error| Fault::Edit { index, error })?;
        }
        home.is_sample |= matches!(base, Base::New { is_sample: true, .. });

        let joined = home.join()?;
        let snapshot = match base {
            Base::Snapshot(unchanged) if count == 0 => unchanged,
            _ => Snapshot::of(&home, &cache)?,
        };
        let metered = Metered::new(joined.readings).with_profile(&home.settings.profile);
        let audit = metered.audit_totals(home.settings.clone());
        let loaded = Loaded {
            snapshot,
            unedited,
            summary: audit.summary(),
            files: home.files().iter().map(MeterFile::summary).collect(),
            is_sample: home.is_sample,
            lacks_phases: joined.lacks_phases,
        };
        (self.home, self.audit, self.restored) = (Some(home), Some(audit), metered.restore(&cache));
        Ok(loaded)
    }

    pub(crate) fn tasks(&self) -> Result<Vec<Encoded<Task>>, Fault> {
        let tasks = if self.restored.is_some() { Vec::new() } else { self.audit()?.metered().tasks() };
        tasks.iter().map(Encoded::new).collect()
    }

    pub(crate) fn find_appliances(&mut self, estimates: Option<Vec<Encoded<Estimate>>>) -> Result<Summary, Fault> {
        let restored = self.restored.take();
        let (metered, settings) = self.audit().map(|audit| (audit.metered(), audit.settings().clone()))?;
        let estimated = match (restored, estimates) {
            (Some(restored), _) => restored,
            (None, Some(estimates)) => {
                let estimates = estimates.iter().map(Encoded::decode).collect::<Result<_, _>>()?;
                metered.with_estimates(estimates).map_err(|_| Fault::Undecodable)?
            }
            (None, None) => metered.estimate(&|done| self.report(done * TASKS_SHARE)),
        };
        let audit = estimated.audit(settings, &|done| self.report(TASKS_SHARE + done * (1.0 - TASKS_SHARE)));
        Ok(self.audit.insert(audit).summary())
    }

    pub(crate) fn apply(&mut self, settings: Settings) -> Result<Summary, Fault> {
        self.audit = self.audit.take().map(|audit| audit.with_settings(settings));
        self.audit().map(Audit::summary)
    }

    pub(crate) fn save(&self, settings: Settings) -> Result<Blob, Fault> {
        let mut home = self.home()?.clone();
        home.settings = settings;
        self.write(|audit, out| home.save(&audit.cache(), Compression::Small, out))
    }

    pub(crate) fn write(&self, write: impl FnOnce(&Audit, &mut dyn Write) -> io::Result<()>) -> Result<Blob, Fault> {
        let audit = self.audit()?;
        Blob::write(|out| write(audit, out)).map_err(|_| Fault::NoRoom)
    }
}

fn refusal(fault: Fault) -> Message {
    Message::encode(&Err::<(), _>(fault)).unwrap_or_default()
}
