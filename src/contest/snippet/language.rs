//! A *syntax* tells how one language says the few things that are written for each problem.

/// A programming language that judges take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SourceLanguage {
    /// C++98.
    Cpp,
    /// Python 3.
    Python,
    /// Java, in a file named `Main.java`.
    Java,
    /// Rust.
    Rust,
}

/// The forms of a language's statements and expressions. In each, `NAME` stands for a variable or a
/// first operand, and `VALUE` for any other.
pub(super) struct Syntax {
    pub skeleton: &'static str,
    /// How far the skeleton indents the reader.
    pub depth: usize,
    pub fixed_d: &'static str,
    /// These three read a number, read a count, and pass over a number.
    pub number: &'static str,
    pub count: &'static str,
    pub skip: &'static str,
    pub comment: &'static str,
    /// What follows a count that is written out.
    pub suffix: &'static str,
    /// These three open a loop.
    pub repeat: &'static str,
    pub until_end: &'static str,
    pub until_line: &'static str,
    pub end: Option<&'static str>,
    pub answer: &'static str,
    pub blank_line: &'static str,
    /// These two count the cases.
    pub first_case: &'static str,
    pub next_case: &'static str,
    pub parameter: &'static str,
    pub constant: &'static str,
    pub sum: &'static str,
    pub difference: &'static str,
    pub min: &'static str,
    pub max: &'static str,
    /// The piles that the move `to` leaves.
    pub target: [&'static str; 2],
    /// A number as text.
    pub digits: &'static str,
    /// One text of several, which have the `separator` between them.
    pub concatenation: &'static str,
    pub separator: &'static str,
}

const CPP: Syntax = Syntax {
    skeleton: include_str!("solution.cpp.in"),
    depth: 1,
    fixed_d: r#"Num d = number("VALUE");"#,
    number: "Num NAME = number(take<std::string>());",
    count: "unsigned long long NAME = take<unsigned long long>();",
    skip: "take<std::string>();",
    comment: "  //",
    suffix: "ULL",
    repeat: "for (unsigned long long NAME = 0; NAME < VALUE; NAME++) {",
    until_end: "while (std::isdigit((in >> std::ws).peek())) {",
    until_line: "while (!closes()) {",
    end: Some("}"),
    answer: "answer(a, b, dVALUE);",
    blank_line: r"std::cout << '\n';",
    first_case: "Num cases = 0;",
    next_case: "cases = cases + 1;",
    parameter: "Num NAME",
    constant: "Num(VALUE)",
    sum: "NAME + VALUE",
    difference: "NAME - VALUE",
    min: "std::min(NAME, VALUE)",
    max: "std::max(NAME, VALUE)",
    target: ["to.first", "to.second"],
    digits: "text(VALUE)",
    concatenation: "VALUE",
    separator: " + ",
};

const PYTHON: Syntax = Syntax {
    skeleton: include_str!("solution.py.in"),
    depth: 0,
    fixed_d: "d = VALUE",
    number: "NAME = int(word())",
    count: "NAME = int(word())",
    skip: "word()",
    comment: "  #",
    suffix: "",
    repeat: "for _ in range(VALUE):",
    until_end: "while words:",
    until_line: "while not closes():",
    end: None,
    answer: "answer(a, b, dVALUE)",
    blank_line: "print(file=output)",
    first_case: "cases = 0",
    next_case: "cases = cases + 1",
    parameter: "NAME: int",
    constant: "VALUE",
    sum: "NAME + VALUE",
    difference: "NAME - VALUE",
    min: "min(NAME, VALUE)",
    max: "max(NAME, VALUE)",
    target: ["to[0]", "to[1]"],
    digits: "str(VALUE)",
    concatenation: "VALUE",
    separator: " + ",
};

const JAVA: Syntax = Syntax {
    skeleton: include_str!("solution.java.in"),
    depth: 2,
    fixed_d: r#"BigInteger d = new BigInteger("VALUE");"#,
    number: "BigInteger NAME = new BigInteger(word());",
    count: "long NAME = Long.parseLong(word());",
    skip: "word();",
    comment: " //",
    suffix: "L",
    repeat: "for (long NAME = 0; NAME < VALUE; NAME++) {",
    until_end: "while (has(1)) {",
    until_line: "while (!closes()) {",
    end: Some("}"),
    answer: "answer(a, b, dVALUE);",
    blank_line: r"out.append('\n');",
    first_case: "BigInteger cases = BigInteger.ZERO;",
    next_case: "cases = cases.add(ONE);",
    parameter: "BigInteger NAME",
    constant: "BigInteger.valueOf(VALUE)",
    sum: "NAME.add(VALUE)",
    difference: "NAME.subtract(VALUE)",
    min: "NAME.min(VALUE)",
    max: "NAME.max(VALUE)",
    target: ["to[0]", "to[1]"],
    digits: "VALUE.toString()",
    concatenation: "VALUE",
    separator: " + ",
};

const RUST: Syntax = Syntax {
    skeleton: include_str!("solution.rs.in"),
    depth: 1,
    fixed_d: r#"let d = number("VALUE");"#,
    number: "let NAME = number(word(rest));",
    count: "let NAME: u64 = word(rest).parse().unwrap();",
    skip: "word(rest);",
    comment: " //",
    suffix: "u64",
    repeat: "for _ in 0..VALUE {",
    until_end: "while !rest.trim_start().is_empty() {",
    until_line: "while !closes(rest) {",
    end: Some("}"),
    answer: "answer(a, b, dVALUE, &mut output);",
    blank_line: r"output.push('\n');",
    first_case: r#"let mut cases = number("0");"#,
    next_case: r#"cases = cases + number("1");"#,
    parameter: "NAME: Num",
    constant: r#"number("VALUE")"#,
    sum: "NAME + VALUE",
    difference: "NAME - VALUE",
    min: "sorted(NAME, VALUE).0",
    max: "sorted(NAME, VALUE).1",
    target: ["to.0", "to.1"],
    digits: "text(VALUE).as_str()",
    concatenation: "[VALUE].concat()",
    separator: ", ",
};

impl SourceLanguage {
    pub(super) fn syntax(self) -> &'static Syntax {
        match self {
            Self::Cpp => &CPP,
            Self::Python => &PYTHON,
            Self::Java => &JAVA,
            Self::Rust => &RUST,
        }
    }

    /// A string literal in ASCII, so that no editor or compiler can take it for another encoding.
    pub(crate) fn literal(self, text: &str) -> String {
        let escaped = text.chars().map(|c| match self {
            _ if matches!(c, '"' | '\\' | '\n' | '\r' | '\t') => c.escape_default().collect(),
            // Two would start a trigraph.
            Self::Cpp if c == '?' => r"\?".into(),
            _ if c == ' ' || c.is_ascii_graphic() => c.into(),
            Self::Cpp => (c.to_string().bytes())
                .map(|byte| format!("\\{byte:03o}"))
                .collect(),
            Self::Java => (c.encode_utf16(&mut [0; 2]).iter())
                .map(|unit| format!("\\u{unit:04x}"))
                .collect(),
            Self::Python => format!("\\U{:08x}", u32::from(c)),
            Self::Rust => c.escape_unicode().collect(),
        });
        format!("\"{}\"", escaped.collect::<String>())
    }
}

/// Fills in one of the forms of a [`Syntax`]. Only `value` may hold a user's text, so it goes last.
pub(super) fn statement(form: &str, name: &str, value: &str) -> String {
    form.replace("NAME", name).replace("VALUE", value)
}
