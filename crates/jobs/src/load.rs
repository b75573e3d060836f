//! Making a home from what the page holds.

use std::io::Read;

use meterlens_audit::{Cache, Compression, FileSummary, Home, Settings, Summary};
use meterlens_core::Progress;
use meterlens_core::readings::{Period, parse_zone};
use meterlens_import::Choices;
use serde::{Deserialize, Serialize};

use crate::{Blob, EditError, Fault, late};

/// A home, and changes to make to its files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub base: Base,
    pub edits: Vec<FileEdit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Base {
    /// An empty home. A sample takes the files of this one plan, and no others.
    New {
        zone: String,
        settings: Box<Settings>,
        is_sample: bool,
    },
    /// A saved file, which may be on the user's disk.
    Saved(Blob),
    Snapshot(Snapshot),
}

/// All that the user has given, at one moment. It depends on none of their files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// A saved home. Its own settings do not count, so that a new answer need not write it again.
    pub files: Blob,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileEdit {
    Add(NewFile),
    /// `file` counts the home's files.
    Remove {
        file: usize,
    },
    Reread {
        file: usize,
        choices: Choices,
    },
    SetZone(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewFile {
    pub name: String,
    pub content: Blob,
    /// None until the user has a say.
    pub choices: Option<Choices>,
    /// The user has said that it is this home's, whatever the other files give for its days.
    pub overrules: bool,
}

impl NewFile {
    pub fn new(name: String, content: Blob) -> Self {
        Self { name, content, choices: None, overrules: false }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Loaded {
    pub snapshot: Snapshot,
    /// A saved home as it was before the plan's edits, if there were any.
    pub unedited: Option<Snapshot>,
    pub summary: Summary,
    pub files: Vec<FileSummary>,
    pub is_sample: bool,
    /// The time that is left out until the other phases' files come.
    pub lacks_phases: Option<Period>,
}

impl Base {
    pub(crate) fn open(&self) -> Result<(Home, Cache), Fault> {
        match self {
            Self::New { zone, settings, .. } => {
                let mut home = Home::new(parse_zone(zone).map_err(|_| Fault::Zone(zone.clone()))?);
                home.settings.clone_from(settings);
                Ok((home, Cache::default()))
            }
            Self::Saved(file) => Ok((late::parts()?.open_home)(file)?),
            Self::Snapshot(Snapshot { files, settings }) => {
                let (mut home, cache) = (late::parts()?.open_home)(files)?;
                home.settings = settings.clone();
                Ok((home, cache))
            }
        }
    }
}

impl Snapshot {
    pub(crate) fn of(home: &Home, cache: &Cache) -> Result<Self, Fault> {
        let files = Blob::write(|out| home.save(cache, Compression::None, out)).map_err(|_| Fault::NoRoom)?;
        Ok(Self { files, settings: home.settings.clone() })
    }
}

impl FileEdit {
    pub(crate) fn apply(self, home: &mut Home, progress: Progress) -> Result<(), EditError> {
        match self {
            Self::Add(_) if home.is_sample => Err(EditError::Sample),
            Self::Add(NewFile { name, content, choices, overrules }) => {
                let is_gone = || content.reader().read(&mut [0]).is_err();
                let file = home.read(&name, content.reader(), choices, progress);
                let file = file.map_err(|error| if is_gone() { EditError::Gone } else { EditError::File(error) })?;
                if let Some(other) = home.contradicted_by(&file).filter(|_| !overrules) {
                    return Err(EditError::Contradicts(other.name().to_owned()));
                }
                home.add(file);
                Ok(())
            }
            Self::Remove { file } => home.remove(file).map(drop).map_err(EditError::File),
            Self::Reread { file, choices } => home.reread(file, choices, progress).map_err(EditError::File),
            Self::SetZone(name) => {
                home.set_zone(parse_zone(&name).map_err(|_| EditError::Zone(name))?, progress).map_err(EditError::File)
            }
        }
    }
}
