//! Turns the bytes of a file into text, and finds its lines. Every reader of files goes through
//! this module. A line ends with LF, CRLF or CR.
//!
//! The encoding is never guessed. A file is UTF-8 unless it starts with a byte-order mark that
//! says otherwise, or the user names its encoding.

use std::io::Read;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memrchr2};

use crate::error::{Error, Place, bilingual};
use crate::quote::quote;

/// Reads the whole of `input` as text, without its byte-order mark.
///
/// A byte-order mark decides the encoding. Without one, it is the `encoding` with this WHATWG
/// label, such as `gbk` or `big5`, and otherwise UTF-8.
///
/// ```
/// assert_eq!(wythoff::read_text(&b"\xff\xfe1\0 \x002\0"[..], None)?, "1 2");
/// assert_eq!(wythoff::read_text(&b"\xa3\xb1"[..], Some("gbk"))?, "１");
/// let refusal = wythoff::read_text(&b"1 2\n3 \xa3\xb1"[..], None).unwrap_err();
/// assert_eq!(refusal.place().map(|place| place.to_string()), Some("2:3".into()));
/// # Ok::<(), wythoff::Error>(())
/// ```
///
/// # Errors
/// [`Syntax`](crate::ErrorKind::Syntax) for an unknown label, and for bytes that are not text in the
/// encoding, with their [`place`](Error::place). [`Read`](crate::ErrorKind::Read) if `input` fails.
pub fn read_text(input: impl Read, encoding: Option<&str>) -> Result<String, Error> {
    let encoding = encoding.map(encoding_named).transpose()?;
    let mut bytes = Vec::new();
    decode(input, encoding)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::reading(&error))?;
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        not_text().at(Place::START.after(valid))
    })?;
    match text.split_once(char::REPLACEMENT_CHARACTER) {
        Some((valid, _)) if encoding.is_some() => {
            Err(not_text().at(Place::START.after(valid.as_bytes())))
        }
        _ => Ok(text),
    }
}

/// The stream behind [`read_text`], for a file that is too long to hold.
///
/// The caller must check the result. UTF-8 passes through as it is, so that it costs nothing, and
/// in any other encoding U+FFFD stands for bytes that mean nothing.
pub(crate) fn decode(input: impl Read, encoding: Option<&'static Encoding>) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .bom_override(true)
        .strip_bom(true)
        .utf8_passthru(encoding.is_none())
        .build(input)
}

/// The encoding that has this WHATWG label.
pub(crate) fn encoding_named(label: &str) -> Result<&'static Encoding, Error> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let cause = "is not a known encoding; give a WHATWG label such as gbk, big5 or shift_jis";
        Error::syntax(format!("{} {cause}", quote(label)))
    })
}

/// The error for bytes that are not text in the encoding that is being read.
pub(crate) fn not_text() -> Error {
    Error::syntax(bilingual!(
        "these bytes are not text in the expected encoding; save the file as UTF-8, or name its \
         encoding, such as --encoding gbk, --encoding shift_jis or --encoding windows-1252",
        "这些字节不是所用编码的合法文本；请把文件另存为 UTF-8，或指定它的编码，例如 --encoding gbk"
    ))
}

#[cfg(feature = "batch")]
pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Where the line that holds the offset `at` starts.
pub(crate) fn line_start(text: &[u8], at: usize) -> usize {
    memrchr2(b'\n', b'\r', &text[..at]).map_or(0, |end| end + 1)
}

/// Where the line that holds the offset `at` ends, before its LF, CRLF or CR.
#[cfg(feature = "batch")]
pub(crate) fn line_end(text: &[u8], at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |length| at + length)
}

/// Where the next line starts, given the `end` of this one.
#[inline]
#[cfg(feature = "batch")]
pub(crate) fn next_line(text: &[u8], end: usize) -> usize {
    match text[end..] {
        [] => end,
        [b'\r', b'\n', ..] => end + 2,
        _ => end + 1,
    }
}

pub(crate) fn count_line_ends(text: &[u8]) -> u64 {
    let line_feeds = memchr_iter(b'\n', text).count();
    let lone_returns = memchr(b'\r', text).map_or(0, |_| {
        let pairs = text.iter().zip(&text[1..]);
        let inner = pairs.filter(|&(&this, &next)| (this == b'\r') & (next != b'\n'));
        inner.count() + usize::from(text.ends_with(b"\r"))
    });
    (line_feeds + lone_returns) as u64
}

impl Place {
    /// The place that is reached by passing over `text` from here.
    pub(crate) fn after(self, text: &[u8]) -> Place {
        let (lines, last_line) = text.split_at(line_start(text, text.len()));
        let characters = if last_line.is_ascii() {
            last_line.len()
        } else {
            String::from_utf8_lossy(last_line).chars().count()
        };
        let first_column = if lines.is_empty() { self.column } else { 1 };
        Place {
            line: self.line + count_line_ends(lines),
            column: first_column + characters as u64,
        }
    }
}
