//! Turns the bytes of a file into text. Every reader of files goes through this module.
//!
//! The encoding is never guessed. A file is UTF-8 unless it starts with a byte-order mark that
//! says otherwise, or the user names its encoding.

use std::io::Read;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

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
/// [`Syntax`](ErrorKind::Syntax) for an unknown label, and for bytes that are not text in the
/// encoding, with their [`place`](Error::place). [`Read`](ErrorKind::Read) if `input` fails.
pub fn read_text(input: impl Read, encoding: Option<&str>) -> Result<String, Error> {
    let encoding = encoding.map(encoding_named).transpose()?;
    let mut bytes = Vec::new();
    decode(input, encoding)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::reading(&error))?;
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        not_text().at(place_after(&String::from_utf8_lossy(valid)))
    })?;
    match text.split_once(char::REPLACEMENT_CHARACTER) {
        Some((valid, _)) if encoding.is_some() => Err(not_text().at(place_after(valid))),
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

/// The place of the character that follows `text`.
pub(crate) fn place_after(text: &str) -> Place {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    Place {
        line: 1 + text.matches('\n').count() as u64,
        column: 1 + last_line.chars().count() as u64,
    }
}
