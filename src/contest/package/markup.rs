//! A statement is written in one of three notations, each of which has its way to set text and
//! formulas.
//!
//! A user's text passes through [`Markup::text`], [`Markup::code`] or [`Markup::listing`] exactly
//! once, and nothing reads the result again. So it can never be taken for markup.

use crate::expression::{Operation, Term};
use crate::number::IBig;
use crate::problem::Problem;

/// A number that ends in fewer zeros is written out.
const FEWEST_ZEROS: usize = 4;

/// How tightly a formula holds together. One is put in brackets where a tighter one is needed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Power,
    Atom,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    Tex,
    /// With formulas in TeX, as Hydro and Luogu show it.
    Markdown,
    Html,
}

impl Markup {
    pub fn text(self, text: &str) -> String {
        let escaped = text.chars().map(|c| match (self, c) {
            (Self::Tex, '\\') => r"\textbackslash{}".into(),
            (Self::Tex, '^') => r"\textasciicircum{}".into(),
            (Self::Tex, '~') => r"\textasciitilde{}".into(),
            (Self::Tex, '{' | '}' | '$' | '&' | '#' | '_' | '%') => format!("\\{c}"),
            (Self::Markdown, _) if c.is_ascii_punctuation() => format!("\\{c}"),
            (Self::Html, '&') => "&amp;".into(),
            (Self::Html, '<') => "&lt;".into(),
            (Self::Html, '>') => "&gt;".into(),
            _ => String::from(c),
        });
        escaped.collect()
    }

    /// One line of text, as a program prints it.
    pub fn code(self, text: &str) -> String {
        match self {
            Self::Tex => format!(r"\texttt{{{}}}", self.text(text)),
            Self::Html => format!("<code>{}</code>", self.text(text)),
            Self::Markdown => {
                let fence = fence(text, "`");
                let padding = if text.contains('`') { " " } else { "" };
                format!("{fence}{padding}{text}{padding}{fence}")
            }
        }
    }

    /// Lines of text that are set apart. Hydro takes the `label` `input1` or `output1` for a sample.
    pub fn listing(self, text: &str, label: &str) -> String {
        let text = text.trim_end();
        match self {
            Self::Tex => {
                let lines: Vec<_> = text
                    .lines()
                    .map(|line| format!(r"\mbox{{}}{}", self.code(line)))
                    .collect();
                format!("\\begin{{quote}}\n{}\n\\end{{quote}}", lines.join("\\\\\n"))
            }
            Self::Html => format!("<pre>{}</pre>", self.text(text)),
            Self::Markdown => {
                let fence = fence(text, "```");
                format!("{fence}{label}\n{text}\n{fence}")
            }
        }
    }

    /// The start of a statement.
    pub fn title(self, title: &str) -> String {
        let text = self.text(title);
        match self {
            // The tools that make a web page of the TeX set `\ifplastex`, and need no fonts.
            Self::Tex => format!(
                "%% plainproblemname: {title}\n\\ifplastex\\else\\input{{fonts.tex}}\\fi\n\\problemname{{{text}}}"
            ),
            Self::Markdown => format!("# {text}"),
            Self::Html => format!(
                "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{text}</title>\n<body>\n<h1>{text}</h1>"
            ),
        }
    }

    pub fn heading(self, words: &str) -> String {
        match self {
            Self::Tex => format!(r"\section*{{{words}}}"),
            Self::Markdown => format!("## {words}"),
            Self::Html => format!("<h2>{words}</h2>"),
        }
    }

    pub fn paragraph(self, words: &str) -> String {
        match self {
            Self::Html => format!("<p>{words}</p>"),
            _ => words.into(),
        }
    }

    /// An item may hold another list. `height` counts this list and those within it.
    pub fn list(self, items: &[String], height: usize) -> String {
        let items = items.iter().map(|item| match self {
            Self::Tex => format!(r"\item {item}"),
            Self::Markdown => format!("- {}", item.replace('\n', "\n  ")),
            Self::Html => format!("<li>{item}</li>"),
        });
        let items = items.collect::<Vec<_>>().join("\n");
        // LaTeX nests each kind of list only four deep.
        let kind = if height > 4 { "description" } else { "itemize" };
        match self {
            Self::Tex => format!("\\begin{{{kind}}}\n{items}\n\\end{{{kind}}}"),
            Self::Markdown => items,
            Self::Html => format!("<ul>\n{items}\n</ul>"),
        }
    }

    /// A line of our own words that no reader sees.
    pub fn comment(self, words: &str) -> String {
        match self {
            Self::Tex => format!("% {words}"),
            // This defines a link that nothing uses. Some judges would show an HTML comment.
            Self::Markdown => format!("[//]: # ({words})"),
            Self::Html => format!("<!-- {words} -->"),
        }
    }

    /// A name of the layout, as a formula.
    pub fn name(self, name: &str) -> String {
        self.math(&self.variable(name))
    }

    /// The limit on a name of the problem, as a formula.
    pub fn range(self, problem: &Problem, name: &str) -> Option<String> {
        let (least, greatest) = problem.bounds(name)?;
        let end = |term| self.term(term, &problem.layout().names(), Binding::Sum);
        let (name, at_most) = (self.variable(name), self.choose(r" \le ", " ≤ "));
        Some(self.math(&match greatest {
            Some(only) if only == least => format!("{name} = {}", end(only)),
            Some(greatest) => [end(least), name, end(greatest)].join(at_most),
            None => [end(least), name].join(at_most),
        }))
    }

    pub fn number(self, value: impl Into<IBig>) -> String {
        self.math(&self.constant(&value.into()).0)
    }

    fn math(self, formula: &str) -> String {
        let dollar = self.choose("$", "");
        format!("{dollar}{formula}{dollar}")
    }

    /// A name holds only ASCII letters, digits and `_`.
    fn variable(self, name: &str) -> String {
        match self {
            Self::Html => format!("<i>{name}</i>"),
            _ if name.len() == 1 && name != "_" => name.into(),
            _ => format!(r"\mathit{{{}}}", name.replace('_', r"\_")),
        }
    }

    fn term(self, term: &Term<IBig>, names: &[&str], needed: Binding) -> String {
        let (text, binding) = match term {
            Term::Constant(value) => self.constant(value),
            Term::Variable(index) => (self.variable(names[*index]), Binding::Atom),
            Term::Abs(inner) => (
                format!("|{}|", self.term(inner, names, Binding::Sum)),
                Binding::Atom,
            ),
            Term::Apply(operation, sides) => self.operation(*operation, sides, names),
        };
        if binding < needed {
            format!("({text})")
        } else {
            text
        }
    }

    fn operation(
        self,
        operation: Operation,
        sides: &[Term<IBig>; 2],
        names: &[&str],
    ) -> (String, Binding) {
        use Binding::{Atom, Power, Product, Sum};
        let left = |needed| self.term(&sides[0], names, needed);
        let right = |needed| self.term(&sides[1], names, needed);
        let call = |name| {
            format!(
                "{}{name}({}, {})",
                self.choose("\\", ""),
                left(Sum),
                right(Sum)
            )
        };
        let [times, modulo] = [self.times(), self.choose(r" \bmod ", " mod ")];
        let [open, close] = [self.choose(r"\lfloor ", "⌊"), self.choose(r" \rfloor", "⌋")];
        match operation {
            Operation::Add => (format!("{} + {}", left(Sum), right(Product)), Sum),
            Operation::Subtract => (format!("{} - {}", left(Sum), right(Product)), Sum),
            Operation::Multiply => (format!("{}{times}{}", left(Product), right(Power)), Product),
            Operation::Remainder => (format!("{}{modulo}{}", left(Power), right(Power)), Sum),
            Operation::Divide => (
                format!("{open}{} / {}{close}", left(Product), right(Power)),
                Atom,
            ),
            Operation::Power => (self.power(&left(Atom), &right(Sum)), Power),
            Operation::Min => (call("min"), Atom),
            Operation::Max => (call("max"), Atom),
            Operation::Gcd => (call("gcd"), Atom),
        }
    }

    fn constant(self, value: &IBig) -> (String, Binding) {
        let digits = value.to_string();
        let head = digits.trim_end_matches('0');
        let zeros = digits.len() - head.len();
        let power = self.power("10", &zeros.to_string());
        match head {
            _ if *value < IBig::ZERO => (digits, Binding::Sum),
            _ if zeros < FEWEST_ZEROS => (digits, Binding::Atom),
            "1" => (power, Binding::Power),
            _ => (format!("{head}{}{power}", self.times()), Binding::Product),
        }
    }

    fn power(self, base: &str, exponent: &str) -> String {
        match self {
            Self::Html => format!("{base}<sup>{exponent}</sup>"),
            _ => format!("{base}^{{{exponent}}}"),
        }
    }

    fn times(self) -> &'static str {
        self.choose(r" \cdot ", " · ")
    }

    fn choose(self, tex: &'static str, html: &'static str) -> &'static str {
        if self == Self::Html { html } else { tex }
    }
}

/// A run of backticks that is longer than any in the text.
fn fence(text: &str, shortest: &str) -> String {
    let mut fence = shortest.to_owned();
    while text.contains(&fence) {
        fence.push('`');
    }
    fence
}
