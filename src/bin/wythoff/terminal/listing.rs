//! Writes a list or a table of numbers as text, CSV, JSON or npy. It goes row by row, so a list
//! of any length needs only a small buffer.

use std::io::{self, Write};

use serde_json::Value;
use wythoff::Natural;

use crate::failure::{Failure, Result};
use crate::terminal::encoder::{self, Entry};
use crate::terminal::format::Format;
use crate::terminal::json;
use crate::terminal::output::Output;

/// Writes this large go straight to the file, and still fit the cache.
const CHUNK_BYTES: usize = 1 << 18;
/// A long row is encoded in parts, so that the buffer stays small.
const PART_ENTRIES: usize = 1 << 14;

const PAST_NPY: &str =
    "this list reaches 2^64, and npy holds no number that large; use --format csv, or --json";

/// The rows of a block for [`Listing::small_rows`].
pub const BLOCK_ROWS: usize = 256;

#[derive(Clone, Copy)]
pub enum Shape {
    /// One number in each row, and no inner array in JSON or npy.
    Numbers { count: u64 },
    /// `width` numbers in each row.
    Rows { count: u64, width: u64 },
    /// Grundy values. Text is aligned, with the piles along the edges, and npy is narrow.
    Table { rows: u64, columns: u64 },
}

impl Shape {
    pub fn pairs(count: u64) -> Self {
        Self::Rows { count, width: 2 }
    }
}

enum Encoding {
    /// A line for each row, with this byte between its entries.
    Separated(u8),
    /// Columns of this `width`, after a row number that is `label` wide.
    Aligned {
        label: usize,
        width: usize,
    },
    Binary {
        bytes: usize,
        signed: bool,
    },
    Json(json::LongArray),
}

/// Writes nothing before the first row, so that refused work leaves no output.
pub struct Listing {
    output: Output,
    buffer: Vec<u8>,
    shape: Shape,
    encoding: Encoding,
    rows_done: u64,
}

impl Listing {
    /// In JSON, the list is the value of `key`, after the members of the object `head`.
    ///
    /// `largest` bounds the entries. It is called only if the format needs it: a table is aligned
    /// by it, and it decides the type of an array.
    pub fn start(
        output: Output,
        shape: Shape,
        largest: impl FnOnce() -> Natural,
        head: &Value,
        key: &str,
    ) -> Result<Self> {
        let mut buffer = Vec::new();
        let encoding = match (output.format(), shape) {
            (Format::Json, _) => Encoding::Json(json::LongArray::open(&mut buffer, head, key)?),
            (Format::Csv, _) => Encoding::Separated(b','),
            (Format::Npy, _) => start_npy(&mut buffer, shape, largest)?,
            (_, Shape::Table { rows, .. }) => Encoding::Aligned {
                label: rows.saturating_sub(1).to_string().len(),
                width: largest().to_string().len() + 1,
            },
            _ => Encoding::Separated(b' '),
        };
        Ok(Self {
            output,
            buffer,
            shape,
            encoding,
            rows_done: 0,
        })
    }

    #[inline(always)]
    pub fn row(&mut self, entries: &[impl Entry]) -> io::Result<()> {
        match self.encoding {
            Encoding::Separated(separator) => {
                for (at, &entry) in entries.iter().enumerate() {
                    encoder::push_decimal(&mut self.buffer, entry);
                    let last = at + 1 == entries.len();
                    self.buffer.push(if last { b'\n' } else { separator });
                    self.spill()?;
                }
                Ok(())
            }
            Encoding::Aligned { label, width } => self.aligned_row(entries, label, width),
            Encoding::Binary { bytes, signed } => self.binary_row(entries, bytes, signed),
            Encoding::Json(ref mut array) => {
                array.separate(&mut self.buffer)?;
                self.json_row(entries)
            }
        }
    }

    /// Writes the rows that `fill` gives in machine words, until it gives none.
    pub fn small_rows<const WIDTH: usize>(
        &mut self,
        block: &mut [[u64; WIDTH]],
        mut fill: impl FnMut(&mut [[u64; WIDTH]]) -> usize,
    ) -> io::Result<()> {
        while let count @ 1.. = fill(block) {
            if let Encoding::Separated(separator) = self.encoding {
                encoder::push_lines(&mut self.buffer, &block[..count], separator);
                self.spill()?;
            } else {
                block[..count].iter().try_for_each(|row| self.row(row))?;
            }
        }
        Ok(())
    }

    fn json_row(&mut self, entries: &[impl Entry]) -> io::Result<()> {
        let is_array = !matches!(self.shape, Shape::Numbers { .. });
        self.buffer.extend(is_array.then_some(b'['));
        for (at, &entry) in entries.iter().enumerate() {
            self.buffer.extend((at > 0).then_some(b','));
            self.buffer.push(b'"');
            encoder::push_decimal(&mut self.buffer, entry);
            self.buffer.push(b'"');
            self.spill()?;
        }
        self.buffer.extend(is_array.then_some(b']'));
        self.spill()
    }

    fn aligned_row(
        &mut self,
        entries: &[impl Entry],
        label: usize,
        width: usize,
    ) -> io::Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        if self.rows_done == 0 {
            write!(self.output, "{:label$} |", "")?;
            for column in 0..entries.len() {
                write!(self.output, "{column:width$}")?;
            }
            write!(self.output, "\n{:-<label$}-+", "")?;
            for _ in entries {
                write!(self.output, "{:-<width$}", "")?;
            }
            writeln!(self.output)?;
        }
        encoder::push_aligned(&mut self.buffer, self.rows_done, label);
        self.buffer.extend_from_slice(b" |");
        for entry in entries {
            encoder::push_aligned(&mut self.buffer, entry.word(), width);
            self.spill()?;
        }
        self.buffer.push(b'\n');
        self.rows_done += 1;
        Ok(())
    }

    fn binary_row(&mut self, entries: &[impl Entry], bytes: usize, signed: bool) -> io::Result<()> {
        if !entries.iter().all(|entry| entry.fits(signed)) {
            let message = "a number is too large for this npy array; use --format csv, or --json";
            return Err(io::Error::other(message));
        }
        entries.chunks(PART_ENTRIES).try_for_each(|part| {
            match bytes {
                2 => encoder::push_binary::<2>(&mut self.buffer, part),
                4 => encoder::push_binary::<4>(&mut self.buffer, part),
                _ => encoder::push_binary::<8>(&mut self.buffer, part),
            }
            self.spill()
        })
    }

    /// Hands the buffer to the output once it is full.
    #[inline]
    fn spill(&mut self) -> io::Result<()> {
        if self.buffer.len() >= CHUNK_BYTES {
            self.output.write_all(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        if let Encoding::Json(array) = self.encoding {
            array.close(&mut self.buffer)?;
        }
        self.output.write_all(&self.buffer)?;
        self.output.finish()
    }
}

/// The largest pile in a list of `count` positions, as far as it decides the type of an array.
///
/// `larger_piles` gives the larger pile of each position, after a number of positions to skip.
pub fn largest_pile<Piles: Iterator<Item = Natural>>(
    count: u64,
    has_rules: bool,
    mut larger_piles: impl FnMut(u64) -> Piles,
) -> Natural {
    let mut largest_from = |skipped| {
        // A list may be longer than `count`, which stops at 2^64 - 1.
        let piles = larger_piles(skipped).take((count - skipped) as usize);
        piles.max().unwrap_or_default()
    };
    let last = largest_from(count.saturating_sub(1));
    // Under other rules the last position need not be the largest, which matters only near 2^63.
    let is_close = last
        .to_u64()
        .is_some_and(|last| (1 << 56..1 << 63).contains(&last));
    if is_close && has_rules {
        largest_from(0)
    } else {
        last
    }
}

/// Writes the header of a NumPy array, and says how its entries are stored.
///
/// The type is signed, so that differences of entries come out right, unless only `uint64` is wide
/// enough. A list is always 64 bits wide, and a table is as narrow as its values allow.
fn start_npy(
    buffer: &mut Vec<u8>,
    shape: Shape,
    largest: impl FnOnce() -> Natural,
) -> Result<Encoding> {
    let (tuple, is_empty) = match shape {
        Shape::Numbers { count } => (format!("({count},)"), count == 0),
        Shape::Rows { count, width } => (format!("({count}, {width})"), count == 0),
        Shape::Table { rows, columns } => (format!("({rows}, {columns})"), false),
    };
    let largest = if is_empty {
        Some(0)
    } else {
        largest().to_u64()
    };
    let largest = largest.ok_or_else(|| Failure::new(PAST_NPY))?;
    let bytes = match shape {
        Shape::Table { .. } if i16::try_from(largest).is_ok() => 2,
        Shape::Table { .. } if i32::try_from(largest).is_ok() => 4,
        _ => 8,
    };
    let signed = i64::try_from(largest).is_ok();
    let kind = if signed { 'i' } else { 'u' };
    let fields =
        format!("{{'descr': '<{kind}{bytes}', 'fortran_order': False, 'shape': {tuple}, }}");
    // Version 1.0, then the length that makes the data start at byte 128.
    buffer.extend_from_slice(b"\x93NUMPY\x01\x00\x76\x00");
    writeln!(buffer, "{fields:117}")?;
    Ok(Encoding::Binary { bytes, signed })
}
