//! Splits two numbers that a person has typed or pasted as one text.

use crate::error::{Cause, Error};
use crate::fold::fold_full_width;

/// Splits a typed pair such as `10 15`, `3、0`, `3;5`, `[3, 5]` or `(10^100 + 7, 5)` into two texts for
/// [`Natural::from_expression`](crate::Natural::from_expression), without working them out.
///
/// A semicolon separates the two, or else one comma. Otherwise commas and blanks all do. Nothing
/// within brackets separates, so `min(1, 2) 3` is a pair.
///
/// ```
/// assert_eq!(wythoff::split_pair("（１０，2^3 + 7）")?, ["10", "2^3 + 7"]);
/// # Ok::<(), wythoff::Error>(())
/// ```
///
/// # Errors
/// [`Syntax`](crate::ErrorKind::Syntax) unless there are two parts. The cause is
/// [`DigitGroups`](Cause::DigitGroups) for a text that can only be one number, such as `1,000`.
pub fn split_pair(text: &str) -> Result<[String; 2], Error> {
    let text = fold_full_width(text);
    let text = without_brackets(text.trim()).trim();
    if has_digit_groups(text) {
        let message = "write a number with no commas between its digits";
        return Err(Error::syntax(message).because(Cause::DigitGroups));
    }
    two_parts(text, |c| c == ';')
        .or_else(|| two_parts(text, |c| c == ','))
        .or_else(|| two_parts(text, |c| c == ',' || c.is_whitespace()))
        .map(|parts| parts.map(String::from))
        .ok_or_else(|| Error::syntax("expected two numbers"))
}

/// Splits the text at the separators that stand outside brackets, if that gives two parts.
fn two_parts(text: &str, is_separator: fn(char) -> bool) -> Option<[&str; 2]> {
    let mut depth = 0_usize;
    let separates = |c: char| {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && is_separator(c)
    };
    let parts = text.split(separates).map(str::trim);
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).take(3).collect();
    parts.try_into().ok()
}

/// Drops brackets that hold the whole text, which those of `(1+2) (3)` do not.
fn without_brackets(text: &str) -> &str {
    let between = |open: char, close: char| text.strip_prefix(open)?.strip_suffix(close);
    let inside = between('(', ')').or_else(|| between('[', ']'));
    let deepen = |depth: usize, c: char| match c {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    };
    inside
        .filter(|inside| inside.chars().try_fold(0, deepen) == Some(0))
        .unwrap_or(text)
}

/// `100,200` is a pair, but nobody writes one as `1,000` or `1,200,300`.
fn has_digit_groups(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(',') else {
        return false;
    };
    text.chars().all(|c| c == ',' || c.is_ascii_digit())
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(',').all(|group| group.len() == 3)
        && (rest.starts_with('0') || rest.contains(','))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_is_split_however_it_is_typed() {
        for typed in [
            "3 0",
            "3,0",
            "3、0",
            " ( 3 , 0 ) ",
            "（３　０）",
            "3,,0",
            "3 0,",
            "3;0",
            "[3, 0]",
            "［３；０］",
        ] {
            assert_eq!(split_pair(typed).unwrap(), ["3", "0"], "{typed}");
        }
        assert_eq!(split_pair("100,200").unwrap(), ["100", "200"]);
        assert_eq!(split_pair("(1+2) (3)").unwrap(), ["(1+2)", "(3)"]);
        assert_eq!(split_pair("((1 + 2), 3)").unwrap(), ["(1 + 2)", "3"]);
        assert_eq!(split_pair("min(1, 2) 3").unwrap(), ["min(1, 2)", "3"]);
    }

    #[test]
    fn one_number_is_never_a_pair() {
        for typed in ["1,000", "１２，０５０", "1,234,567"] {
            let cause = split_pair(typed).unwrap_err().cause();
            assert_eq!(cause, Some(Cause::DigitGroups), "{typed}");
        }
        for typed in ["", "7", "1 + 2", "1,2,3", "1;2;3", "(7)", "min(1, 2)"] {
            assert_eq!(split_pair(typed).unwrap_err().cause(), None, "{typed}");
        }
    }
}
