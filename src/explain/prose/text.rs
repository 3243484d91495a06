//! Prose for a terminal.

use super::Block;

const COLUMNS: usize = 80;
/// Chinese punctuation that may not start a line, and that may not end one.
const CLOSING: &str = "，。、；：）？！」";
const OPENING: &str = "（「";

pub fn write(blocks: &[Block]) -> String {
    let mut out = String::new();
    for block in blocks {
        if !out.is_empty() && !matches!(block, Block::Moves(_)) {
            out.push('\n');
        }
        match block {
            Block::Title(text) => out += &underlined(text, "="),
            Block::Heading(text) => out += &underlined(text, "-"),
            Block::Paragraph(text) => out += &wrapped(text, ""),
            Block::Statement(text) => out += &(plain(text) + "\n"),
            Block::Formula(formula) => out += &format!("    {}\n", formula.replace(';', ",   ")),
            Block::List(items) => out.extend(items.iter().map(|item| wrapped(item, "  - "))),
            Block::Moves(items) => out.extend(items.iter().map(|item| format!("  {item}\n"))),
            Block::Table(head, rows) => out += &table(head, rows),
        }
    }
    out
}

fn plain(text: &str) -> String {
    text.replace('$', "")
}

/// The Chinese characters and punctuation, which take two columns.
fn is_wide(c: char) -> bool {
    c >= '\u{2E80}'
}

fn width(text: &str) -> usize {
    text.chars().map(|c| 1 + usize::from(is_wide(c))).sum()
}

fn underlined(text: &str, rule: &str) -> String {
    let text = plain(text);
    format!("{text}\n{}\n", rule.repeat(width(&text).min(COLUMNS)))
}

/// Splits a text wherever a line may end: never inside a word or a formula.
fn unbreakable_pieces(text: &str) -> Vec<String> {
    let (mut pieces, mut piece) = (Vec::new(), String::new());
    let (mut in_formula, mut last) = (false, ' ');
    for c in text.chars() {
        let gap = last == ' ' || is_wide(last) || is_wide(c);
        if gap && !in_formula && c != ' ' && !CLOSING.contains(c) && !OPENING.contains(last) {
            pieces.push(std::mem::take(&mut piece));
        }
        match c {
            '$' => in_formula = !in_formula,
            _ => piece.push(c),
        }
        last = c;
    }
    pieces.push(piece);
    pieces
}

fn wrapped(text: &str, bullet: &str) -> String {
    let (mut out, mut column) = (bullet.to_owned(), bullet.len());
    for piece in unbreakable_pieces(text) {
        if column > bullet.len() && column + width(piece.trim_end()) > COLUMNS {
            out.truncate(out.trim_end().len());
            out += &format!("\n{:1$}", "", bullet.len());
            column = bullet.len();
        }
        column += width(&piece);
        out += &piece;
    }
    out + "\n"
}

fn table(head: &[String], rows: &[Vec<String>]) -> String {
    let head: Vec<String> = head.iter().map(|cell| plain(cell)).collect();
    let rows = || std::iter::once(&head).chain(rows);
    let widest = |column: usize| rows().map(|row| width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..head.len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let pad =
            |(cell, room): (&String, &usize)| cell.clone() + &" ".repeat(room - width(cell) + 3);
        let cells: String = row.iter().zip(&widths).map(pad).collect();
        format!("    {}\n", cells.trim_end())
    };
    rows().map(line).collect()
}
