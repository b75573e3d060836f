//! The readers for all but delimited text in UTF-8.

use std::io::{BufRead, Read};

use meterlens_core::late::Parts;

use crate::series::RawReadings;
use crate::source::{self, Source, Unpacker, Visit};
use crate::standards::green_button;
use crate::{Damage, Problem};

type Unzip = fn(&Unpacker, &str, &mut dyn Source, usize, Visit) -> Result<(), Problem>;

pub struct LateParts {
    pub(crate) zip: Unzip,
    pub(crate) xls: fn(&str, &mut dyn Read, Visit) -> Result<(), Problem>,
    pub(crate) json: fn(&str, &mut dyn Read, Visit) -> Result<(), Problem>,
    pub(crate) markup_table: fn(&str, &mut dyn BufRead, Visit) -> Result<(), Problem>,
    pub(crate) green_button: fn(&mut dyn BufRead, &mut RawReadings) -> Result<(), Problem>,
    pub(crate) transcoded: for<'a> fn(&[u8], &'a mut dyn Read) -> Box<dyn Read + 'a>,
}

impl Parts for LateParts {
    fn linked() -> &'static Self {
        static PARTS: LateParts = LateParts {
            zip: Unpacker::zip,
            xls: source::xls,
            json: source::json,
            markup_table: source::markup_table,
            green_button: green_button::read,
            transcoded: source::transcoded,
        };
        &PARTS
    }
}

pub(crate) fn readers() -> Result<&'static LateParts, Problem> {
    LateParts::get().ok_or(Damage::Bytes.into())
}
