//! What the names in a header mean, and the columns that the user chose by name or by number.

use super::cells::{is_separator, is_value};
use crate::error::Error;
use crate::fold::fold_full_width;
use crate::problem::Columns;
use crate::quote::quote;

/// As many columns as a spreadsheet has.
pub const MAX_COLUMNS: usize = 16_384;

/// Only so many characters of a cell count towards its name.
const MAX_NAME: usize = 200;

/// The names of the two piles. A word from [`PILE`] may come with each, and must with `1` and `2`.
const PILES: [[&str; 2]; 7] = [
    ["a", "b"],
    ["1", "2"],
    ["x", "y"],
    ["left", "right"],
    ["first", "second"],
    ["第一", "第二"],
    ["左", "右"],
];
const PILE: [&str; 3] = ["pile", "heap", "堆"];

const MAX_DIFF: [&str; 2] = ["d", "maxdiff"];

/// The names of columns that label a row or hold its result. Their numbers cannot be d.
const LABELS: &str = "id index idx no row case test game round name label note notes comment \
    unnamed0 answer ans result outcome verdict expected output winner win lose winning losing \
    grundy sg 编号 序号 名称 备注 答案 结果 胜负";

/// The columns of the piles, and perhaps of d, as the user gave them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choice(Vec<Column>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Column {
    /// Counted from 0.
    At(usize),
    Named(String),
}

/// The text of a cell in lower case, without its padding, quotation marks or Markdown.
pub fn name_of(cell: &str) -> String {
    let start: String = cell.trim_start().chars().take(MAX_NAME).collect();
    let folded = fold_full_width(&start).to_lowercase();
    let bare = folded.trim_matches(is_separator);
    let unmarked = bare.trim_matches(['*', '`', '$']);
    if unmarked.is_empty() { bare } else { unmarked }.into()
}

/// A name without its spaces and punctuation, as the tables above hold it.
fn key(name: &str) -> String {
    name.chars().filter(|it| it.is_alphanumeric()).collect()
}

pub fn is_max_diff(name: &str) -> bool {
    MAX_DIFF.contains(&key(name).as_str())
}

pub fn is_label(name: &str) -> bool {
    let key = key(name);
    matches!(name, "" | "#") || LABELS.split(' ').any(|label| label == key)
}

/// The columns of a header, if it names each pile once, and d at most once.
pub fn named_columns(names: &[String]) -> Option<Columns> {
    // A row may have thousands of numbers, and this spares them the work below.
    if !names.iter().any(|name| name.contains(char::is_alphabetic)) {
        return None;
    }
    let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
    let without_pile = |key: &String| {
        PILE.iter()
            .fold(key.clone(), |rest, it| rest.replace(it, ""))
    };
    let pile_keys: Vec<String> = keys.iter().map(without_pile).collect();
    let columns_named = |wanted: &str| -> Vec<usize> {
        let is_named = |at: &usize| pile_keys[*at] == wanted && !is_value(&names[*at]);
        (0..names.len()).filter(is_named).collect()
    };
    let mut pairs = PILES
        .iter()
        .map(|pair| (pair[0], pair.map(columns_named)))
        .filter(|(_, [a, b])| !a.is_empty() && !b.is_empty());
    let (first_name, [a, b]) = pairs.next()?;
    // Beside `a` and `b`, the names `x` and `y` are something else, such as a move.
    let is_only_pair = first_name == "a" || pairs.next().is_none();
    let d: Vec<usize> = (0..names.len())
        .filter(|at| is_max_diff(&names[*at]))
        .collect();
    (is_only_pair && a.len() == 1 && b.len() == 1 && d.len() <= 1).then(|| Columns {
        width: names.len(),
        a: a[0],
        b: b[0],
        d: d.first().copied(),
    })
}

impl Choice {
    /// Reads `A,B` or `A,B,D`, each a name or a number from 1.
    pub fn parse(list: &str) -> Result<Self, Error> {
        let refuse = |cause: &str| Error::syntax(cause);
        let column = |item: &str| {
            let name = name_of(item);
            if !name.bytes().all(|byte| byte.is_ascii_digit()) {
                return Ok(Column::Named(name));
            }
            match name.parse() {
                Ok(number @ 1..=MAX_COLUMNS) => Ok(Column::At(number - 1)),
                _ => Err(refuse(&format!(
                    "a column is a name, or a number from 1 to {MAX_COLUMNS}"
                ))),
            }
        };
        let list = fold_full_width(list);
        let columns: Vec<Column> = list.split(',').map(column).collect::<Result<_, _>>()?;
        if !(2..=3).contains(&columns.len()) {
            return Err(refuse(
                "give two columns, or three with d, such as 'left,right' or '2,3,4'",
            ));
        }
        if has_repeats(&columns) {
            return Err(refuse("a column is given twice"));
        }
        Ok(Self(columns))
    }

    /// Whether it needs a header.
    pub fn has_names(&self) -> bool {
        self.0.iter().any(|it| matches!(it, Column::Named(_)))
    }

    /// Finds the columns among these cells, or says why they are not there.
    pub fn find(&self, names: &[String]) -> Result<Columns, String> {
        let width = names.len();
        let find = |column: &Column| match column {
            Column::At(at) if *at < width => Ok(*at),
            Column::At(at) => Err(format!(
                "there is no column {}: this line has {width}",
                at + 1
            )),
            Column::Named(name) => {
                let mut found = (0..width).filter(|at| names[*at] == *name);
                match (found.next(), found.next()) {
                    (Some(at), None) => Ok(at),
                    (None, _) => Err(format!("no header names a column {}", quote(name))),
                    _ => Err(format!("the header has two columns {}", quote(name))),
                }
            }
        };
        let found: Vec<usize> = self.0.iter().map(find).collect::<Result<_, _>>()?;
        if has_repeats(&found) {
            return Err("a column is chosen twice".into());
        }
        Ok(Columns {
            width,
            a: found[0],
            b: found[1],
            d: found.get(2).copied(),
        })
    }
}

fn has_repeats<T: PartialEq>(items: &[T]) -> bool {
    (1..items.len()).any(|at| items[..at].contains(&items[at]))
}
