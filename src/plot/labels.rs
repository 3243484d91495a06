//! Writes the words around the board: the title, the legend and the numbers on a scale.

use textwrap::core::display_width;

use super::board::{CENTRE, LEFT};
use super::canvas::{Anchor, Canvas, Colour, Rect};
use crate::explain::{Language, say};
use crate::rules::Variant;

pub const LABEL_SIZE: f64 = 19.0;
pub const LEGEND_Y: f64 = 82.0;

/// The width of a column of text, in ems, with a little to spare.
const COLUMN: f64 = 0.56;
/// The signs in a condition are wider than letters.
const TITLE_COLUMN: f64 = 0.66;
const TITLE_WIDTH: f64 = 1060.0;
/// The characters of a title that are drawn. The SVG's own title keeps them all.
const MAX_TITLE: usize = 110;

/// An entry of the legend.
pub enum Key {
    Cell(Colour, String),
    Line(Colour, String),
}

/// A blank picture, headed by its subject and the rules.
pub fn titled(subject: &str, variant: &Variant, language: Language) -> Canvas {
    let mut title = if let Some(game) = variant.game() {
        let d = rounded(&game.max_diff().to_string());
        say!(
            language,
            "{subject}: Wythoff’s game, d {d}",
            "{subject}：威佐夫博弈，d {d}"
        )
    } else {
        let rules = variant.rules().unwrap_or_default();
        say!(
            language,
            "{subject} under the rules {rules}",
            "{subject}：规则 {rules}"
        )
    };
    let mut ending = String::new();
    if variant.is_misere() {
        ending = say!(language, ", misère", "，反常规则");
    }
    let mut canvas = Canvas::new(&(title.clone() + &ending), language);
    if let Some((cut, _)) = title.char_indices().nth(MAX_TITLE) {
        title.replace_range(cut.., "…");
    }
    title += &ending;
    let fitting = TITLE_WIDTH / (display_width(&title) as f64 * TITLE_COLUMN);
    let size = fitting.min(27.0);
    if let Some(reading) = variant.reading(language) {
        canvas.text(&title, (CENTRE, 24.0), size, Anchor::Middle);
        canvas.text(&reading, (CENTRE, 54.0), 17.0, Anchor::Middle);
    } else {
        canvas.text(&title, (CENTRE, 38.0), size, Anchor::Middle);
    }
    canvas
}

/// What a symbol equals, or about equals if the number is long.
fn rounded(digits: &str) -> String {
    match digits.len() {
        ..=12 => format!("= {digits}"),
        length => format!(
            "≈ {}.{}×10{}",
            &digits[..1],
            &digits[1..3],
            superscript(length - 1)
        ),
    }
}

/// A row of swatches and their meanings, above the board.
pub fn legend(canvas: &mut Canvas, keys: impl IntoIterator<Item = Key>) {
    let mut left = LEFT;
    for key in keys {
        let (height, colour, label) = match key {
            Key::Cell(colour, label) => (18.0, colour, label),
            Key::Line(colour, label) => (3.0, colour, label),
        };
        canvas.boxes([Rect::around((left + 9.0, LEGEND_Y), 18.0, height)], colour);
        canvas.text(&label, (left + 28.0, LEGEND_Y), LABEL_SIZE, Anchor::Start);
        left += 48.0 + display_width(&label) as f64 * COLUMN * LABEL_SIZE;
    }
}

/// Round numbers from 0 to `most`, with their labels.
pub fn ticks(most: u64) -> impl Iterator<Item = (u64, String)> {
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let most_ticks = match most {
        ..=26 => most,
        27..100_000 => 10,
        _ => 6,
    };
    let step = steps.find(|step| most / step <= most_ticks);
    let step = step.unwrap_or(u64::MAX);
    let power = step.ilog10();
    (0..=most / step).map(move |index| {
        let value = index * step;
        if value == 0 || most < 1_000_000 {
            return (value, value.to_string());
        }
        let leading = value / 10u64.pow(power);
        (
            value,
            format!("{leading}×10{}", superscript(power as usize)),
        )
    })
}

fn superscript(number: usize) -> String {
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    number.to_string().bytes().filter_map(raised).collect()
}
