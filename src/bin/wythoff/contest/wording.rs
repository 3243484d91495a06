//! Phrases that the reports share.

/// `1 case`, `2 cases`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
