//! Holds finished text, and writes it in any of three formats.
//!
//! Prose is a list of *blocks*, such as paragraphs and tables. The blocks hold no layout, so the same
//! words serve a terminal, Markdown and HTML.

mod formula;
pub(super) mod html;
mod markdown;
mod text;

/// Words and formulas in one [`Language`](crate::Language), ready to be written
/// as terminal text, Markdown or HTML.
///
/// It is for people: wording and layout may change between releases. Writing it
/// takes time linear in its length.
///
/// ```
/// use wythoff::{Game, Language, Prose};
///
/// let prose = Prose::solution(&Game::classic(), &(10, 15).into(), Language::English);
/// assert!(prose.to_text().contains("take 2 from both piles, leaving 8 and 13"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Prose {
    blocks: Vec<Block>,
}

/// Within any text but a formula or a table's cell, `$` opens and closes a formula. In a
/// statement, backticks enclose the user's rules, which can hold neither mark.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Block {
    Title(String),
    Heading(String),
    Paragraph(String),
    /// A paragraph that a terminal gets on one line, however long.
    Statement(String),
    Formula(String),
    List(Vec<String>),
    /// A list whose items a terminal gets on one line each.
    Moves(Vec<String>),
    /// Rows of formulas under a heading.
    Table(Vec<String>, Vec<Vec<String>>),
}

/// A paragraph, with the arguments of `say!`.
macro_rules! paragraph {
    ($($sentence:tt)*) => {
        $crate::explain::prose::Block::Paragraph($crate::explain::say!($($sentence)*))
    };
}

/// A heading, with the arguments of `say!`.
macro_rules! heading {
    ($($sentence:tt)*) => {
        $crate::explain::prose::Block::Heading($crate::explain::say!($($sentence)*))
    };
}

/// A formula on a line of its own. `;` sets two formulas side by side.
macro_rules! equation {
    ($formula:literal) => {
        $crate::explain::prose::Block::Formula(format!($formula))
    };
}
pub(super) use {equation, heading, paragraph};

impl Prose {
    pub(super) fn new(blocks: Vec<Block>) -> Self {
        Self { blocks }
    }

    /// Text for a terminal, with formulas in Unicode. Paragraphs are wrapped to
    /// 80 columns, but a number is never broken.
    pub fn to_text(&self) -> String {
        text::write(&self.blocks)
    }

    /// Markdown, with formulas in LaTeX between `$` or `$$`.
    pub fn to_markdown(&self) -> String {
        markdown::write(&self.blocks)
    }

    /// An HTML fragment that needs no script. Headings start at `<h2>`, and
    /// formulas have the class `math`.
    pub fn to_html(&self) -> String {
        html::write(&self.blocks)
    }
}
