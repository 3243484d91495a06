//! Writes a theorem for other tools: its automaton for Graphviz, and its whole proof for Walnut.
//!
//! Walnut is an independent prover for statements about automata. It is given our automaton and
//! the rules, and builds everything else itself. It has binary and Fibonacci digits built in. For
//! any other numeration it also gets our automaton for addition, and first proves that right by
//! induction.

use std::fmt::Write;

use super::game::on_tracks;
use super::theorem::Theorem;
use crate::automaton::{Constraint, Dfa, Meter, Numeration, Relation, restrict};
use crate::error::Error;

/// The automaton in Graphviz's language. An edge is labelled with a digit of a, and one of b.
pub fn dot(theorem: &Theorem) -> String {
    let set = theorem.set();
    let mut text = String::from("digraph automaton {\n  rankdir=LR;\n");
    text += "  start [shape=point];\n  start -> 0;\n";
    for state in set.dfa.states() {
        let shape = if set.dfa.accepts(state) {
            "doublecircle"
        } else {
            "circle"
        };
        let _ = writeln!(text, "  {state} [shape={shape}];");
        for transition in set.dfa.transitions(state) {
            let label = digits(&set.numeration, transition.letter, 2).join(",");
            let _ = writeln!(
                text,
                "  {state} -> {} [label=\"{label}\"];",
                transition.target
            );
        }
    }
    text + "}\n"
}

/// The files for Walnut, each with its path inside Walnut's folder.
pub fn walnut(theorem: &Theorem, meter: &Meter) -> Result<Vec<(String, String)>, Error> {
    let numeration = &theorem.set().numeration;
    let mut files = Vec::new();
    let mut script = Script::default();
    match numeration.recurrence() {
        [2] => script.system = "msd_2".into(),
        [1, 1] => script.system = "msd_fib".into(),
        recurrence => {
            let coefficients: Vec<String> = recurrence.iter().map(i32::to_string).collect();
            script.system = format!("msd_wythoff{}", coefficients.join("x").replace('-', "m"));
            files.extend(custom_base(numeration, &script.system, meter)?);
            script.prove_addition();
        }
    }

    script.define_moves(theorem);
    let automata = theorem.lower_values.iter().chain([&theorem.set().dfa]);
    for (value, dfa) in automata.enumerate() {
        let text = automaton_file(dfa, numeration, &script.system, 2);
        files.push((format!("Automata Library/wythoff_cells{value}.txt"), text));
        script.prove_value(theorem, value);
    }
    files.push(("Command Files/wythoff.txt".into(), script.text));
    Ok(files)
}

/// The two files with which Walnut learns a numeration: its valid words, and x + y = z.
fn custom_base(
    numeration: &Numeration,
    system: &str,
    meter: &Meter,
) -> Result<[(String, String); 2], Error> {
    let budget = meter.budget(usize::MAX);
    let adds_up = [Constraint::new([1, 1, -1, 0], Relation::Equal, 0)];
    let valid = numeration.valid_words(1, budget)?;
    let triples = numeration.valid_words(3, budget)?;
    let addition = restrict(&triples, &adds_up, numeration, budget)?;

    let all_digits: Vec<String> = (0..numeration.radix()).map(|it| it.to_string()).collect();
    let alphabet = format!("{{{}}}", all_digits.join(","));
    let file = |suffix: &str, dfa: &Dfa, tracks: usize| {
        let path = format!("Custom Bases/{system}{suffix}.txt");
        (path, automaton_file(dfa, numeration, &alphabet, tracks))
    };
    Ok([file("", &valid, 1), file("_addition", &addition, 3)])
}

fn automaton_file(dfa: &Dfa, numeration: &Numeration, alphabet: &str, tracks: usize) -> String {
    let mut text = vec![alphabet; tracks].join(" ") + "\n";
    for state in dfa.states() {
        let _ = writeln!(text, "\n{state} {}", dfa.output(state));
        for transition in dfa.transitions(state) {
            let letter = digits(numeration, transition.letter, tracks).join(" ");
            let _ = writeln!(text, "{letter} -> {}", transition.target);
        }
    }
    text
}

fn digits(numeration: &Numeration, letter: u32, tracks: usize) -> Vec<String> {
    let digits = numeration.digits_of_letter(letter).take(tracks);
    digits.map(|digit| digit.to_string()).collect()
}

/// Walnut's commands. A move goes from (a, b) to (c, d), and every `eval` must come out true.
/// Walnut gives `&` and `|` the same precedence, so a mix of them needs brackets.
#[derive(Default)]
struct Script {
    /// Walnut's name for the numeration.
    system: String,
    text: String,
}

impl Script {
    fn command(&mut self, verb: &str, name: &str, formula: &str) {
        let _ = writeln!(
            self.text,
            "{verb} wythoff_{name} \"?{} {formula}\";",
            self.system
        );
    }

    /// Adding 0 changes nothing, and adding the next number gives the next sum. "Next" is defined
    /// by the order of words alone.
    fn prove_addition(&mut self) {
        self.command("def", "next", "x<y & ~Ez x<z & z<y");
        self.command("eval", "adds_zero", "Ax,y,z (~Ew w<y) => (x+y=z <=> x=z)");
        let step = "Ax,y,u,v $wythoff_next(y,u) => (x+u=v <=> (Ez x+y=z & $wythoff_next(z,v)))";
        self.command("eval", "adds_next", step);
    }

    fn define_moves(&mut self, theorem: &Theorem) {
        for (index, alternative) in theorem.game.alternatives.iter().enumerate() {
            let mut parts: Vec<String> = alternative.iter().map(constraint).collect();
            parts.push("c<=a & d<=b & (c<a | d<b)".into());
            self.command("def", &format!("move{index}"), &parts.join(" & "));
        }
    }

    fn prove_value(&mut self, theorem: &Theorem, value: usize) {
        let mut cells = format!("$wythoff_cells{value}(a,b)");
        if theorem.game.is_symmetric {
            let _ = write!(cells, " | $wythoff_cells{value}(b,a)");
        }
        self.command("def", &format!("value{value}"), &cells);

        let target = format!("$wythoff_value{value}(c,d)");
        let name = format!("wins{value}");
        let mut rule = match theorem.game.blocked {
            0 => format!("~({})", self.has_option(theorem, &name, &target)),
            _ => format!("~({})", self.has_options_past_blocking(theorem, &target)),
        };
        if theorem.game.is_misere {
            let other_option = self.has_option(theorem, "other", &format!("~{target}"));
            let _ = write!(rule, " & ({other_option})");
        }
        for lower in 0..value {
            let _ = write!(rule, " & ~$wythoff_value{lower}(a,b)");
        }
        let statement = format!("Aa,b $wythoff_value{value}(a,b) <=> ({rule})");
        self.command("eval", &format!("theorem{value}"), &statement);
    }

    /// A formula for "some option of (a, b) is a `target`". Each quantifier gets a command of its
    /// own, since Walnut minimizes only between them.
    fn has_option(&mut self, theorem: &Theorem, name: &str, target: &str) -> String {
        let mut alternatives = vec!["a<a & b<b".to_owned()];
        // Mirror images come last, as rows and columns alone have a far larger union than they have
        // with the diagonals.
        let count = theorem.game.alternatives.len();
        for index in (1..count).step_by(2).chain((0..count).step_by(2)) {
            let name = format!("{name}_by{index}");
            let moves = format!("Ed $wythoff_move{index}(a,b,c,d) & {target}");
            self.command("def", &format!("{name}_to"), &moves);
            self.command("def", &name, &format!("Ec $wythoff_{name}_to(a,b,c)"));
            alternatives.push(format!("$wythoff_{name}(a,b)"));
        }
        let has_moves = alternatives.len() > 1;
        alternatives[usize::from(has_moves)..].join(" | ")
    }

    /// A formula for "more options of (a, b) are a `target` than can be blocked". The definition
    /// `rankK` holds if (c, d) is such an option, and at least K others come before it.
    fn has_options_past_blocking(&mut self, theorem: &Theorem, target: &str) -> String {
        let indexes = 0..theorem.game.alternatives.len();
        let moves: Vec<String> = indexes
            .map(|it| format!("$wythoff_move{it}(a,b,c,d)"))
            .collect();
        self.command(
            "def",
            "rank0",
            &format!("({}) & {target}", moves.join(" | ")),
        );
        let blocked = theorem.game.blocked;
        for rank in 1..=blocked {
            let earlier = format!("$wythoff_rank{}(a,b,e,f) & (e<c | (e=c & f<d))", rank - 1);
            let formula = format!("$wythoff_rank0(a,b,c,d) & Ee,f {earlier}");
            self.command("def", &format!("rank{rank}"), &formula);
        }
        format!("Ec,d $wythoff_rank{blocked}(a,b,c,d)")
    }
}

/// Walnut has no negative numbers, so each term goes to the side on which it is positive.
fn constraint(constraint: &Constraint) -> String {
    let Constraint {
        weights,
        relation,
        constant,
    } = on_tracks(constraint);
    let side = |sign: i64| {
        let mut terms = Vec::new();
        for (weight, name) in weights.iter().zip(["a", "b", "c", "d"]) {
            match sign * weight {
                1 => terms.push(name.to_owned()),
                weight @ 2.. => terms.push(format!("{weight}*{name}")),
                _ => {}
            }
        }
        if -sign * constant > 0 || terms.is_empty() {
            terms.push((-sign * constant).max(0).to_string());
        }
        terms.join("+")
    };
    let (left, right) = (side(1), side(-1));
    match relation {
        Relation::Equal => format!("{left}={right}"),
        Relation::AtMost => format!("{left}<={right}"),
        Relation::Congruent(m) => format!("(Eq {left}={right}+{m}*q | {left}+{m}*q={right})"),
    }
}
