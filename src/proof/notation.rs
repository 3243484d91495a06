//! Writes sums, fractions and square roots as a mathematician would.

use num_integer::Integer;

/// What is left of a number when every square factor is divided out.
pub fn square_free_part(mut number: i64) -> i64 {
    let mut factor = 2;
    while factor * factor <= number {
        while number % (factor * factor) == 0 {
            number /= factor * factor;
        }
        factor += 1;
    }
    number
}

/// Writes (whole + multiple·√radicand)/denominator in its lowest terms.
pub fn surd(whole: i64, multiple: i64, radicand: i64, denominator: i64) -> String {
    let kept = square_free_part(radicand);
    let multiple = multiple * (radicand / kept).isqrt();
    let root = format!("√{kept}");
    let mut terms = [(whole, ""), (multiple, root.as_str())];
    if whole < 0 {
        terms.reverse();
    }
    fraction(&terms, denominator)
}

/// Writes a sum of terms over a denominator, in its lowest terms.
pub fn fraction(terms: &[(i64, &str)], denominator: i64) -> String {
    let factor = terms.iter().fold(denominator, |gcd, term| term.0.gcd(&gcd));
    let terms: Vec<(i64, &str)> = terms.iter().map(|&(c, name)| (c / factor, name)).collect();
    let numerator = sum_of_terms(&terms);
    match denominator / factor {
        1 => numerator,
        lowest if numerator.contains(' ') => format!("({numerator})/{lowest}"),
        lowest => format!("{numerator}/{lowest}"),
    }
}

/// Writes a sum of coefficients times names, as in `2n − 1`. A constant has the empty name.
pub fn sum_of_terms(terms: &[(i64, &str)]) -> String {
    let mut text = String::new();
    for &(coefficient, name) in terms.iter().filter(|term| term.0 != 0) {
        text += match (text.is_empty(), coefficient < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        if coefficient.abs() != 1 || name.is_empty() {
            text += &coefficient.abs().to_string();
        }
        text += name;
    }
    if text.is_empty() { "0".into() } else { text }
}
