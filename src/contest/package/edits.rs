//! Keeps what a setter has written when a package is generated again.
//!
//! A statement is made of *parts*, such as the rules and the limits. A comment in the file, the
//! *record*, gives the length and the fingerprint of each part as it was generated. A part that is
//! found unchanged is replaced, wherever it now stands. Everything else is the setter's, and stays.
//!
//! In `problem.yaml` the keys that we write are replaced, and all other lines stay.

use super::markup::Markup;
use crate::contest::suite::fingerprint;

const RECORD_START: &str = "Edit freely. wythoff rewrites only the parts that still match:";

/// Gives the text of a statement with these `parts`, and warnings about what could not be updated.
pub fn revise_statement(
    earlier: Option<&str>,
    parts: &[String],
    markup: Markup,
) -> (String, Vec<String>) {
    let marks: Vec<_> = parts
        .iter()
        .map(|part| mark(&Vec::from_iter(part.lines())))
        .collect();
    let record = format!("{RECORD_START} {}", marks.join(" "));
    let Some(earlier) = earlier.filter(|text| !text.trim().is_empty()) else {
        let text = format!("{}\n\n{}\n", parts.join("\n\n"), markup.comment(&record));
        return (text, Vec::new());
    };
    let Some((_, after_start)) = earlier.rsplit_once(RECORD_START) else {
        let warning = "it was kept as it is, and may be out of date, since it has no record of which parts \
                       were generated. To get a new one, move it away and generate the package again";
        return (earlier.into(), vec![warning.into()]);
    };
    let is_past_marks = |c: char| !c.is_ascii_hexdigit() && !"/ ".contains(c);
    let old_marks = after_start.split(is_past_marks).next().unwrap_or_default();
    let old_record = format!("{RECORD_START}{}", old_marks.trim_end());
    let text = earlier.replace(&old_record, &record);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<&str> = text.lines().collect();
    let old_marks = old_marks.split(' ').filter_map(|word| {
        let (length, _) = word.split_once('/')?;
        Some((
            word,
            length.parse::<usize>().ok().filter(|&length| length > 0)?,
        ))
    });
    let mut warnings = Vec::new();
    for ((old_mark, length), (new_mark, part)) in old_marks.zip(marks.iter().zip(parts)) {
        if old_mark == new_mark {
            continue;
        }
        match lines.windows(length).position(|window| mark(window) == old_mark) {
            Some(start) => drop(lines.splice(start..start + length, part.lines())),
            None => warnings.push(format!(
                "a part that you edited was kept, but the problem has changed there. Make it agree with this:\n{part}"
            )),
        }
    }
    (lines.join("\n") + "\n", warnings)
}

/// How the record knows a part. Spaces at the ends of lines do not count, since editors drop them.
fn mark(lines: &[&str]) -> String {
    let trimmed: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    format!(
        "{}/{:08x}",
        lines.len(),
        fingerprint(&trimmed.join("\n")) as u32
    )
}

/// Gives the keys of `older` the values that `newer` has for them, and adds its other keys. Where a
/// key holds a block of keys in both, those are merged in the same way.
pub fn merge_yaml(older: &str, newer: &str) -> String {
    let mut merged = entries(older);
    for entry in entries(newer) {
        match merged
            .iter_mut()
            .find(|old| key(old).is_some() && key(old) == key(&entry))
        {
            Some(old) => *old = merge_entry(old, entry),
            None => merged.push(entry),
        }
    }
    merged.concat()
}

fn merge_entry(older: &str, newer: String) -> String {
    let Some((head, new_block)) = newer.split_once(":\n") else {
        return newer;
    };
    let (_, value) = older.split_once(':').unwrap_or_default();
    let old_block = match value.trim_start().strip_prefix('{') {
        // The keys stand between braces, as in `limits: {code: 64, memory: 512}`.
        Some(braced) => {
            let keys = braced.split('}').take(1).flat_map(|keys| keys.split(','));
            keys.map(|key| format!("  {}\n", key.trim())).collect()
        }
        None => value.split_once('\n').unwrap_or_default().1.to_owned(),
    };
    // The setter's editor may have indented the block in its own way.
    let indent = " ".repeat(indentation(&old_block).max(1));
    let new_lines = new_block
        .lines()
        .map(|line| format!("{indent}{}\n", line.trim_start()));
    let new_block: String = new_lines.collect();
    format!("{head}:\n{}", merge_yaml(&old_block, &new_block))
}

/// Splits a block into its keys, each with the lines within it, and the lines between them.
fn entries(block: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    let mut rest = block;
    for line in block.split_inclusive('\n') {
        let tidy = format!("{}\n", line.trim_end());
        match entries.last_mut() {
            Some(entry) if indentation(rest) > indentation(block) => *entry += &tidy,
            _ => entries.push(tidy),
        }
        rest = &rest[line.len()..];
    }
    entries
}

fn key(entry: &str) -> Option<&str> {
    let (key, _) = entry.lines().next()?.split_once(':')?;
    Some(key.trim())
}

/// That of the first line which is neither blank nor a comment.
fn indentation(text: &str) -> usize {
    let is_content = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('#');
    let line = text.lines().find(is_content).unwrap_or_default();
    line.len() - line.trim_start().len()
}
