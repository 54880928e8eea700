//! The stored form of a game's steps.
//!
//! A step is three lines of JSON (the log entry, the scene and the bookkeeping), then the saved
//! game. Each is much like the one before, so a row of the log holds it under LZ4 with the previous
//! step as the dictionary. A finished game is packed into one record under zstd: every log entry,
//! an empty line, and every scene.

use std::{
    io::{self, BufRead, BufReader, Write},
    iter,
    sync::Arc,
};

use lz4_flex::block;
use serde::{Serialize, de::DeserializeOwned};
use twister_rules::{Game, Scene};

use super::table::{StepEvents, StepWithScene};
use crate::{
    store::error::StoreError,
    util::{
        codec::{CodecError, add_checksum, check_checksum},
        json,
    },
};

type Result<T> = std::result::Result<T, StoreError>;

/// The first byte of a row and of a record.
const FORMAT: u8 = 1;
/// Far above any real step. It keeps a forged row from claiming all the memory.
const LARGEST_STEP: usize = 1 << 24;
/// Beyond this many steps, a record is worth compressing tightly, at seven times the work.
const LONG_GAME: usize = 600;

const ENTRY: usize = 0;
const SCENE: usize = 1;
const BOOKKEEPING: usize = 2;
const GAME: usize = 3;

/// One encoded step. The default is the empty one before the first.
#[derive(Clone, Default)]
pub struct StoredStep(Arc<[u8]>);

/// All the steps of a game.
pub enum StoredSteps {
    /// The rows of the log, each with its step's number, in order.
    Rows(Vec<(i64, Vec<u8>)>),
    Packed(Vec<u8>),
}

impl StoredStep {
    pub fn new(
        entry: &StepEvents,
        scene: &Scene<impl Serialize, impl Serialize>,
        bookkeeping: &impl Serialize,
        game: &Game,
    ) -> Self {
        let mut step = Vec::with_capacity(8192);
        json::write(&mut step, entry);
        step.push(b'\n');
        json::write(&mut step, scene);
        step.push(b'\n');
        json::write(&mut step, bookkeeping);
        step.push(b'\n');
        step.extend_from_slice(&game.save());
        Self(step.into())
    }

    pub fn entry(&self) -> Result<StepEvents> {
        parse(self.line(ENTRY))
    }

    pub fn scene(&self) -> Result<Scene> {
        parse(self.line(SCENE))
    }

    pub fn decode(&self) -> Result<StepWithScene> {
        Ok(StepWithScene { entry: self.entry()?, scene: self.scene()? })
    }

    pub(crate) fn bookkeeping<C: DeserializeOwned>(&self) -> Result<C> {
        parse(self.line(BOOKKEEPING))
    }

    pub fn game(&self) -> &[u8] {
        &self.0[self.start_of(GAME)..]
    }

    pub(crate) fn to_row(&self, last: &Self) -> Vec<u8> {
        add_checksum(FORMAT, &block::compress_prepend_size_with_dict(&self.0, &last.0))
    }

    fn from_row(row: &[u8], last: &Self) -> Result<Self> {
        let (size, row) = block::uncompressed_size(body(row)?).map_err(StoreError::record)?;
        let step = block::decompress_with_dict(row, size.min(LARGEST_STEP), &last.0);
        Ok(Self(step.map_err(StoreError::record)?.into()))
    }

    /// With its line end.
    fn line(&self, number: usize) -> &[u8] {
        &self.0[self.start_of(number)..self.start_of(number + 1)]
    }

    fn start_of(&self, line: usize) -> usize {
        let mut starts =
            iter::once(0).chain(memchr::memchr_iter(b'\n', &self.0).map(|end| end + 1));
        starts.nth(line).unwrap_or(self.0.len())
    }
}

impl StoredSteps {
    /// Drops the steps that follow a missing one, since each is read through the one before.
    /// Returns how many are left of a log.
    pub(crate) fn cut_at_gap(&mut self) -> Option<u32> {
        let Self::Rows(rows) = self else { return None };
        let whole = (1..).zip(&*rows).take_while(|(expected, (seq, _))| seq == expected).count();
        rows.truncate(whole);
        Some(whole as u32)
    }

    /// Slow, so it belongs on a blocking thread.
    pub fn each(&self, mut read: impl FnMut(&StoredStep) -> Result<()>) -> Result<()> {
        match self {
            Self::Rows(rows) => {
                let mut step = StoredStep::default();
                for (expected, (seq, row)) in (1..).zip(rows) {
                    if *seq != expected {
                        return Err(StoreError::Record(format!("step {expected} is missing")));
                    }
                    step = StoredStep::from_row(row, &step)?;
                    read(&step)?;
                }
            }
            Self::Packed(record) => {
                let mut lines =
                    BufReader::new(zstd::Decoder::with_buffer(body(record)?)?).split(b'\n');
                let entries =
                    lines.by_ref().take_while(|line| !line.as_ref().is_ok_and(Vec::is_empty));
                for entry in entries.collect::<io::Result<Vec<_>>>()? {
                    let scene = lines.next().transpose()?.unwrap_or_default();
                    read(&StoredStep([entry, scene].join(&b'\n').into()))?;
                }
            }
        }
        Ok(())
    }

    /// The record of a finished game. It is slow too, though nothing is parsed on the way.
    pub(crate) fn pack(&self) -> Result<Vec<u8>> {
        let is_long = matches!(self, Self::Rows(rows) if rows.len() > LONG_GAME);
        let level = if is_long { 9 } else { 3 };
        let (mut entries, mut scenes) = (Vec::new(), zstd::Encoder::new(Vec::new(), level)?);
        self.each(|step| {
            entries.extend_from_slice(step.line(ENTRY));
            Ok(scenes.write_all(step.line(SCENE))?)
        })?;
        entries.push(b'\n');
        // Two frames in a row read as one.
        Ok(add_checksum(
            FORMAT,
            &[zstd::bulk::compress(&entries, level)?, scenes.finish()?].concat(),
        ))
    }
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T> {
    serde_json::from_slice(line).map_err(StoreError::record)
}

fn body(stored: &[u8]) -> Result<&[u8]> {
    match check_checksum(stored)? {
        (FORMAT, body) => Ok(body),
        _ => Err(CodecError::UnknownFormat.into()),
    }
}
