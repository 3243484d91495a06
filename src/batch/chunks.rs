//! Cuts an input into chunks that can be read independently of each other.
//!
//! A *chunk* holds whole lines. Where line breaks mean nothing, it may instead hold part of one very
//! long line, so that memory stays bounded.

use std::io::{self, Read};

use memchr::{memchr3, memrchr2};

use crate::error::{Error, Limit};
use crate::text::is_line_end;

/// The most bytes that are read at once. A chunk and its numbers then stay in a core's L2 cache.
const READ_SIZE: usize = 128 << 10;

/// The longest line that is held whole. Offsets in a chunk then fit 31 bits.
const MAX_LINE: usize = 1 << 30;

/// A line of up to this length may be a single case, of three of the longest numbers.
const LONGEST_CASE: usize = 32 << 20;

/// A buffer that holds one chunk after another.
#[derive(Default)]
pub struct Chunk {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The length of the input up to the end of this chunk.
    pub bytes_read: u64,
}

/// The source of an input's chunks.
pub struct Chunks<R> {
    input: R,
    /// Whether a long line may be cut between two numbers.
    pub may_cut_lines: bool,
    /// What was read past the end of the previous chunk.
    leftover: Vec<u8>,
    last_byte: u8,
    bytes_read: u64,
    has_ended: bool,
}

impl Chunk {
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }
}

impl<R: Read> Chunks<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            may_cut_lines: false,
            leftover: Vec::new(),
            last_byte: b'\n',
            bytes_read: 0,
            has_ended: false,
        }
    }

    /// Fills `chunk`, or returns false at the end of the input. The last line is given a line end
    /// if it has none.
    ///
    /// It never waits for more input once it holds a whole line, so a typed line is answered at once.
    pub fn next(&mut self, chunk: &mut Chunk) -> Result<bool, Error> {
        if self.has_ended {
            return Ok(false);
        }
        let buffer = &mut chunk.buffer;
        let mut filled = self.leftover.len();
        grow(buffer, filled);
        buffer[..filled].copy_from_slice(&self.leftover);
        let end = loop {
            grow(buffer, filled + READ_SIZE);
            let added = self.read(&mut buffer[filled..filled + READ_SIZE])?;
            if added == 0 {
                self.has_ended = true;
                if filled == 0 && is_line_end(self.last_byte) {
                    return Ok(false);
                }
                buffer[filled] = b'\n';
                filled += 1;
                break filled;
            }
            // After a full read more is probably waiting, so we avoid parting a CR from its LF.
            let unsure = usize::from(added == READ_SIZE && buffer[filled + added - 1] == b'\r');
            let unsearched = filled.saturating_sub(1);
            filled += added;
            if let Some(at) = memrchr2(b'\n', b'\r', &buffer[unsearched..filled - unsure]) {
                break unsearched + at + 1;
            }
            if self.may_cut_lines
                && let Some(at) = cut_in_line(&buffer[..filled], added)
            {
                break at;
            }
            if filled > MAX_LINE {
                let cause = format!("this line is longer than {} GiB", MAX_LINE >> 30);
                return Err(Error::limit_exceeded(Limit::Length, cause));
            }
        };
        self.leftover.clear();
        self.leftover.extend_from_slice(&buffer[end..filled]);
        // The two halves of a CRLF are one line end, even in different chunks.
        chunk.start = usize::from(self.last_byte == b'\r' && buffer[0] == b'\n');
        chunk.end = end;
        chunk.bytes_read = self.bytes_read;
        self.last_byte = buffer[end - 1];
        Ok(true)
    }

    fn read(&mut self, room: &mut [u8]) -> Result<usize, Error> {
        loop {
            match self.input.read(room) {
                Ok(added) => {
                    self.bytes_read += added as u64;
                    return Ok(added);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::reading(&error)),
            }
        }
    }
}

fn grow(buffer: &mut Vec<u8>, length: usize) {
    static ZEROS: [u8; 4096] = [0; 4096];
    while buffer.len() < length {
        buffer.extend_from_slice(&ZEROS);
    }
}

/// Where to cut an unfinished line, of which `added` bytes are new, if it is long enough to need it.
///
/// The rest must read the same as a line of its own. So the cut comes just before a number that
/// cannot be the `000` of `1,000`, in a line with no comment, bracket or quotation.
fn cut_in_line(line: &[u8], added: usize) -> Option<usize> {
    if line.len() < READ_SIZE {
        return None;
    }
    // Two enormous piles are judged fastest if they stay in one chunk.
    let reach = if line.len() < LONGEST_CASE {
        1024
    } else {
        added
    };
    let can_cut_before = |at: &usize| match line[at - 1] {
        b' ' | b'\t' => line[*at].is_ascii_digit(),
        b',' | b';' | b'|' => matches!(line[*at], b'1'..=b'9'),
        _ => false,
    };
    let cut = (1..line.len()).rev().take(reach).find(can_cut_before)?;
    let is_plain = |part: &[u8]| {
        part.is_ascii()
            && memchr3(b'#', b'"', b'\'', part).is_none()
            && memchr3(b'(', b'[', b'{', part).is_none()
    };
    // A line that cannot be cut is asked about after every read, and its first parts show why.
    line.chunks(16 << 10).all(is_plain).then_some(cut)
}
