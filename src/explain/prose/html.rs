//! Prose as HTML. The words are ours and the rest is digits, so only formulas hold `<` or `>`.

use super::{Block, convert, formula};

/// A formula up to this long is kept on one line, even on a phone.
const SHORT_FORMULA: usize = 28;

pub fn write(blocks: &[Block]) -> String {
    blocks.iter().map(|each| block(each) + "\n").collect()
}

fn block(block: &Block) -> String {
    match block {
        Block::Title(text) => element("h2", &inline(text)),
        Block::Heading(text) => element("h3", &inline(text)),
        Block::Paragraph(text) | Block::Statement(text) => element("p", &inline(text)),
        Block::Formula(text) => format!(r#"<p class="math">{}</p>"#, formula::html(text)),
        Block::List(items) | Block::Moves(items) => element("ul", &each("li", items, inline)),
        Block::Table(head, rows) => {
            let row = |cells: &Vec<String>| element("tr", &each("td", cells, math));
            let body: String = rows.iter().map(row).collect();
            element("table", &(element("tr", &each("th", head, inline)) + &body))
        }
    }
}

fn element(tag: &str, inside: &str) -> String {
    format!("<{tag}>{inside}</{tag}>")
}

fn each(tag: &str, texts: &[String], write: fn(&str) -> String) -> String {
    texts
        .iter()
        .map(|text| element(tag, &write(text)))
        .collect()
}

fn inline(text: &str) -> String {
    convert(text, str::to_owned, math)
}

fn math(text: &str) -> String {
    let mut html = formula::html(text);
    if text.chars().count() <= SHORT_FORMULA {
        html = html.replace(' ', "&nbsp;");
    }
    format!(r#"<span class="math">{html}</span>"#)
}
