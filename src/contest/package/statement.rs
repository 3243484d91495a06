//! This module states a problem plainly, in English or Chinese. The setter adds a story.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::Group;
use super::markup::Markup;
use crate::contest::Test;
use crate::explain::{Language, say};
use crate::problem::{Answer, Level, Problem, Quantity, Repeat};
use crate::rules::Variant;

pub const CHINESE_INPUT_HEADING: &str = "输入格式";

pub struct Statement<'a> {
    pub problem: &'a Problem,
    pub groups: &'a [Group],
    pub markup: Markup,
    pub language: Language,
    /// What a solution reads and writes in place of its standard streams.
    pub files: (Option<&'a str>, Option<&'a str>),
}

pub fn title(problem: &Problem, language: Language) -> String {
    let usual = || say!(language, "A Game of Two Piles", "取石子游戏");
    problem.title().map_or_else(usual, String::from)
}

/// A time in seconds, with no more decimals than it needs.
pub fn seconds(time: Duration) -> String {
    let text = format!("{}.{:03}", time.as_secs(), time.subsec_millis());
    text.trim_end_matches('0').trim_end_matches('.').into()
}

impl Statement<'_> {
    /// The parts, in order. There are always the same ones, so that each can be replaced on its own.
    /// Kattis adds the sample itself, so a statement for it is given none.
    pub fn parts(&self, sample: Option<&Test>) -> Vec<String> {
        let language = self.language;
        let section = |heading: String, blocks: Vec<String>| {
            format!(
                "{}\n\n{}",
                self.markup.heading(&heading),
                blocks.join("\n\n")
            )
        };
        let mut parts = vec![
            self.markup.title(&title(self.problem, language)),
            self.rules().join("\n\n"),
            section(
                say!(language, "Input", "{CHINESE_INPUT_HEADING}"),
                self.input(),
            ),
            section(say!(language, "Output", "输出格式"), self.output()),
            section(say!(language, "Limits", "数据范围"), self.limits()),
        ];
        if let Some(sample) = sample {
            let listings = vec![
                self.markup.listing(&sample.input, "input1"),
                self.markup.listing(&sample.output, "output1"),
            ];
            parts.push(section(say!(language, "Sample", "样例"), listings));
        }
        parts
    }

    fn rules(&self) -> Vec<String> {
        let (problem, language) = (self.problem, self.language);
        let [a, b] = ["a", "b"].map(|name| self.markup.name(name));
        let mut piles = if problem.answer().is_of_pieces() {
            say!(
                language,
                "Two players take turns. There are several pairs of piles of stones, and a move is made in one pair.",
                "两名玩家轮流操作。有若干对石子堆，每次操作只能在其中一对上进行。"
            )
        } else {
            say!(
                language,
                "Two players take turns. There are two piles of stones.",
                "有两堆石子，两名玩家轮流操作。"
            )
        };
        if problem.reads("a") {
            piles += &say!(
                language,
                " Their sizes are given as {a} and {b}.",
                "两堆的石子数分别用 {a} 和 {b} 表示。"
            );
        }
        if problem.origin() == 1 {
            piles += &say!(
                language,
                " In the input and the output, a pile is written as one more than it holds.",
                "在输入和输出中，表示一堆石子的数总比实际的石子数多 1。"
            );
        }
        let ending = if problem.answer() == Answer::FirstHome {
            say!(
                language,
                "Whoever first leaves a pair in which no move can be made wins.",
                "先使某一对石子堆无法再操作的一方获胜。"
            )
        } else if problem.variant().is_misere() {
            say!(
                language,
                "A player who cannot move wins.",
                "无法操作的一方获胜。"
            )
        } else {
            say!(
                language,
                "A player who cannot move loses.",
                "无法操作的一方判负。"
            )
        };
        let ending = say!(
            language,
            "{ending} Both play as well as possible.",
            "{ending}双方都采取最优策略。"
        );
        [piles, self.moves(), ending]
            .map(|text| self.markup.paragraph(&text))
            .into()
    }

    fn moves(&self) -> String {
        let variant = self.problem.variant();
        let most = match variant.max_diff() {
            None => return self.other_moves(variant),
            Some(_) if self.problem.reads("d") => self.markup.name("d"),
            Some(fixed) if !fixed.is_zero() => self.markup.number(fixed.0.clone()),
            Some(_) => {
                return say!(
                    self.language,
                    "A move takes any positive number of stones from one pile, or the same positive number from both.",
                    "每次操作可以从一堆中取走任意正整数颗石子，也可以从两堆中同时取走相同的正整数颗石子。"
                );
            }
        };
        say!(
            self.language,
            "A move takes any positive number of stones from one pile, or positive numbers from both that differ by at most {most}.",
            "每次操作可以从一堆中取走任意正整数颗石子，也可以从两堆中各取走正整数颗石子，但两个数量之差不能超过 {most}。"
        )
    }

    fn other_moves(&self, variant: &Variant) -> String {
        let language = self.language;
        let [x, y, a, b, percent] = ["x", "y", "a", "b", "%"].map(|name| self.markup.code(name));
        let (condition, blocked) = condition(self.problem);
        let condition = self.markup.code(&condition);
        let mirror = if variant.is_symmetric() {
            say!(
                language,
                ", as written or with the two piles exchanged",
                "（或交换两堆后成立）"
            )
        } else {
            String::new()
        };
        let mut text = say!(
            language,
            "A move takes {x} stones from the first pile and {y} from the second, at least one in all. \
             It is legal if {condition} holds{mirror}. In such a condition {a} and {b} are the stones in \
             the piles before the move, division rounds down, and {percent} gives the remainder.",
            "每次操作从第一堆取走 {x} 颗、从第二堆取走 {y} 颗石子，总共至少取走一颗。\
             当条件 {condition} 成立{mirror}时，操作合法。条件中 {a} 和 {b} 表示操作前两堆的石子数，\
             除法向下取整，{percent} 表示取余。"
        );
        if variant.blocked_options() > 0 {
            let most = self.markup.code(&blocked);
            text += &say!(
                language,
                " Before each move, the opponent may forbid up to {most} of the legal moves.",
                "每次操作之前，对手可以禁止至多 {most} 种合法操作。"
            );
        }
        if self.problem.has_varying_rules() {
            text += &say!(
                language,
                " What stands between braces is worked out from the input.",
                "花括号中的值由输入给出。"
            );
        }
        text
    }

    fn input(&self) -> Vec<String> {
        let language = self.language;
        let opening = match self.files.0 {
            Some(name) => {
                let name = self.markup.code(name);
                say!(
                    language,
                    "Read the file {name}. It holds:",
                    "从文件 {name} 中读入数据。输入依次包含："
                )
            }
            None => say!(language, "The input holds:", "输入依次包含："),
        };
        vec![
            self.markup.paragraph(&opening),
            self.layout(&self.problem.layout().levels[..]),
        ]
    }

    /// The list of what one pass of the first level holds.
    fn layout(&self, levels: &[Level]) -> String {
        let (markup, language) = (self.markup, self.language);
        let mut items = Vec::new();
        for line in &levels[0].lines {
            let names = self.series(line.iter().map(|name| markup.name(name)));
            items.push(if levels[0].continues_line {
                say!(
                    language,
                    "on the same line, {names}",
                    "在同一行给出 {names}"
                )
            } else {
                say!(language, "a line with {names}", "一行，包含 {names}")
            });
        }
        if let Some(next) = levels.get(1) {
            let times = |count| say!(language, "{count} times:", "以下内容重复 {count} 次：");
            let how_often = match &next.repeat {
                Repeat::Times(count) => times(markup.number(*count)),
                Repeat::Count(name) => times(markup.name(name)),
                Repeat::UntilLine(line) => {
                    let line = markup.code(line);
                    say!(
                        language,
                        "until the line {line}, which is not a case:",
                        "以下内容重复若干次，以一行 {line} 结束（该行不需要处理）："
                    )
                }
                Repeat::UntilEnd => say!(
                    language,
                    "until the input ends:",
                    "以下内容重复若干次，直到输入结束："
                ),
            };
            items.push(format!("{how_often}\n{}", self.layout(&levels[1..])));
        }
        markup.list(&items, levels.len())
    }

    fn output(&self) -> Vec<String> {
        let (problem, language) = (self.problem, self.language);
        let innermost = &problem.layout().innermost().lines;
        let names = self.series(
            innermost
                .iter()
                .flatten()
                .map(|name| self.markup.name(name)),
        );
        let mut opening = match problem.layout().levels.len() {
            1 => say!(language, "The input is one case.", "输入只有一组询问。"),
            _ if problem.answer().is_of_pieces() => {
                say!(
                    language,
                    "Each innermost list of {names} is a case.",
                    "最内层重复给出的全部 {names} 构成一组询问。"
                )
            }
            _ => say!(
                language,
                "Each {names} is a case.",
                "每次给出的 {names} 为一组询问。"
            ),
        };
        if let Some(name) = self.files.1 {
            let name = self.markup.code(name);
            opening += &say!(
                language,
                " Write to the file {name}.",
                "输出到文件 {name} 中。"
            );
        }
        let mut blocks = vec![self.markup.paragraph(&opening)];
        if problem.answer() != Answer::GrundyCell {
            blocks.extend(self.templates());
        }
        blocks.extend(self.remark().map(|remark| self.markup.paragraph(&remark)));
        if problem.has_blank_lines() && problem.layout().levels.len() > 1 {
            blocks.push(self.markup.paragraph(&say!(
                language,
                "Print an empty line after the answers to each innermost list.",
                "最内层的重复每结束一次，再输出一个空行。"
            )));
        }
        blocks
    }

    /// What the templates do not say about an answer.
    fn remark(&self) -> Option<String> {
        let [g, k] = ["g", "k"].map(|name| self.markup.name(name));
        Some(match self.problem.answer() {
            Answer::AllMoves => say!(
                self.language,
                "After a win, print a line for each winning move, with the two piles that it leaves, the \
                 smaller first. If a move in both piles wins, such a move must come first.",
                "先手必胜时，对每种必胜操作再输出一行，给出操作之后的两堆石子，较少的一堆在前。\
                 若同时从两堆取石子可以获胜，须先输出这样的操作。"
            ),
            Answer::GrundyCell => say!(
                self.language,
                "For each case, print the two piles of position number {k} among those whose Sprague-Grundy \
                 value is {g}. The positions are counted from 1, in order of the first pile.",
                "对于每组询问，将 SG 值为 {g} 的局面按第一堆的石子数从小到大排列，输出其中第 {k} 个局面的两堆石子。"
            ),
            _ if self.problem.wants_move() => say!(
                self.language,
                "Any winning move is accepted.",
                "若有多种必胜操作，输出任意一种即可。"
            ),
            _ => return None,
        })
    }

    /// Shows the templates, and says what the names in their holes stand for.
    fn templates(&self) -> Vec<String> {
        let (problem, markup, language) = (self.problem, self.markup, self.language);
        let (win, lose) = problem.templates();
        let opening = match lose {
            Some(_) => say!(
                language,
                "For each case that the first player wins, print:",
                "对于每组询问，若先手必胜，输出："
            ),
            None => say!(language, "For each case, print:", "对于每组询问，输出："),
        };
        let otherwise = say!(language, "For any other case, print:", "否则输出：");
        let templates = [win].into_iter().chain(lose);
        let mut blocks = Vec::new();
        let mut quantities = Vec::new();
        for (words, template) in [opening, otherwise].iter().zip(templates) {
            blocks.push(markup.paragraph(words));
            blocks.push(markup.listing(&template.text(&problem.layout().names()), ""));
            quantities.extend(&template.quantities);
        }
        if !quantities.is_empty() {
            blocks.push(markup.paragraph(&say!(
                language,
                "Replace each expression in braces by its value. Any division rounds down.",
                "其中花括号及括号内的表达式须替换为它的值，除法向下取整。"
            )));
        }
        let mut seen = HashSet::new();
        let meanings = quantities.iter().filter_map(|it| self.meaning(it));
        let meanings: Vec<_> = meanings.filter(|it| seen.insert(it.clone())).collect();
        blocks.extend((!meanings.is_empty()).then(|| markup.list(&meanings, 1)));
        blocks
    }

    /// What a name in a template stands for, unless it is a name of the input.
    fn meaning(&self, quantity: &Quantity) -> Option<String> {
        let language = self.language;
        let [a, b] = ["a", "b"].map(|name| self.markup.name(name));
        let [n, first, second] = ["n", "(a1, b1)", "(a2, b2)"].map(|text| self.markup.code(text));
        let pile = if matches!(quantity, Quantity::TakeA | Quantity::ToA) {
            a
        } else {
            b
        };
        let pair = say!(
            language,
            "pile of losing position number {n}, counted from 0 in order of the smaller pile, with mirror images left out",
            "将必败局面按较少一堆从小到大排列（两堆互换视为同一局面）并从 0 编号，第 {n} 个局面中"
        );
        let cells = say!(
            language,
            "positions in the rectangle from {first} to {second}, edges included, in which the first player",
            "从 {first} 到 {second} 的矩形（含边界）中先手"
        );
        let meaning = match quantity {
            Quantity::Input(_) => return None,
            Quantity::Case => say!(
                language,
                "the number of the case, from 1",
                "询问的编号，从 1 开始"
            ),
            Quantity::TakeA | Quantity::TakeB => say!(
                language,
                "what a winning move takes from the pile {pile}",
                "必胜操作从 {pile} 这一堆取走的石子数"
            ),
            Quantity::ToA | Quantity::ToB => say!(
                language,
                "the pile {pile} after a winning move",
                "必胜操作之后 {pile} 这一堆的石子数"
            ),
            Quantity::Remoteness => say!(
                language,
                "the number of moves in the game, if the winner hurries and the loser stalls",
                "胜方尽快获胜、负方尽量拖延时，整局游戏的操作次数"
            ),
            Quantity::Grundy => say!(
                language,
                "the Sprague-Grundy value of the position",
                "该局面的 SG 值"
            ),
            Quantity::Lower(_) => say!(language, "the smaller {pair}", "{pair}较少一堆的石子数"),
            Quantity::Upper(_) => say!(language, "the larger {pair}", "{pair}较多一堆的石子数"),
            Quantity::Losing(_) => say!(
                language,
                "the number of {cells} loses",
                "{cells}必败的局面数"
            ),
            Quantity::Winning(_) => say!(
                language,
                "the number of {cells} wins",
                "{cells}必胜的局面数"
            ),
        };
        let arguments = match quantity.arguments().len() {
            0 => "",
            1 => "(n)",
            _ => "(a1, b1, a2, b2)",
        };
        let name = self
            .markup
            .code(&format!("{}{arguments}", quantity.name(&[])));
        Some(say!(
            language,
            "{name} is {meaning}.",
            "{name}：{meaning}。"
        ))
    }

    fn limits(&self) -> Vec<String> {
        let (problem, markup, language) = (self.problem, self.markup, self.language);
        let whole = self.ranges(problem);
        let ranges = self.clauses(&whole);
        let mut text = say!(
            language,
            "All numbers in the input are non-negative integers, and {ranges}.",
            "输入的数均为非负整数。对于所有数据，{ranges}。"
        );
        let most = *problem.case_counts().end();
        if (2..u64::MAX).contains(&most) {
            let most = markup.number(most);
            text += &say!(
                language,
                " There are at most {most} cases.",
                "询问不超过 {most} 组。"
            );
        }
        if let Some(time) = problem.time_limit().map(seconds) {
            text += &say!(
                language,
                " The time limit is {time} s.",
                "时间限制为 {time} 秒。"
            );
        }
        if let Some(memory) = problem.memory_limit() {
            text += &say!(
                language,
                " The memory limit is {memory} MB.",
                "内存限制为 {memory} MB。"
            );
        }
        let mut blocks = vec![markup.paragraph(&text)];
        if self.groups.len() > 1 {
            let subtasks: Vec<_> = self
                .groups
                .iter()
                .map(|group| self.subtask(group, &whole))
                .collect();
            blocks.push(markup.list(&subtasks, 1));
        }
        blocks
    }

    /// It gives only the ranges that differ from those of the `whole` problem.
    fn subtask(&self, group: &Group, whole: &[String]) -> String {
        let (language, number) = (self.language, group.number);
        let mut tighter = self.ranges(&group.problem);
        tighter.retain(|range| !whole.contains(range));
        let ranges = if tighter.is_empty() {
            say!(language, "no further limits", "无特殊限制")
        } else {
            self.clauses(&tighter)
        };
        let score = group.score;
        if self.groups.iter().any(|group| group.is_scored) {
            say!(
                language,
                "Subtask {number} ({score} points): {ranges}.",
                "子任务 {number}（{score} 分）：{ranges}。"
            )
        } else {
            say!(
                language,
                "Subtask {number}: {ranges}.",
                "子任务 {number}：{ranges}。"
            )
        }
    }

    fn ranges(&self, problem: &Problem) -> Vec<String> {
        let names = problem.layout().names().into_iter();
        names
            .filter_map(|name| self.markup.range(problem, name))
            .collect()
    }

    fn series(&self, items: impl Iterator<Item = String>) -> String {
        Vec::from_iter(items).join(&say!(self.language, ", ", "、"))
    }

    fn clauses(&self, items: &[String]) -> String {
        items.join(&say!(self.language, ", ", "，"))
    }
}

/// The condition on a move under other rules, and how many options `blocking` may forbid. A part that
/// depends on the input stands between braces.
fn condition(problem: &Problem) -> (String, String) {
    let variant = problem.variant();
    let fixed = variant.condition().unwrap_or_default().to_owned();
    let Some(rules) = problem
        .varying_rules()
        .map(|rules| rules.text(&problem.layout().names()))
    else {
        return (fixed, variant.blocked_options().to_string());
    };
    // A family of rules and a reading such as `as-written` are both named before a colon.
    let (prefix, rest) = rules.split_once(':').unwrap_or(("", &rules));
    let family = Variant::names().iter().find_map(|family| {
        let (stem, letters) = family.name().split_once(':')?;
        stem.eq_ignore_ascii_case(prefix.trim())
            .then_some((family, letters))
    });
    let Some((family, letters)) = family else {
        return (rest.trim().into(), String::new());
    };
    if variant.blocked_options() > 0 {
        return (fixed, rest.trim().into());
    }
    let mut in_hole = false;
    let values = rest.split(|c| {
        in_hole = c == '{' || in_hole && c != '}';
        c == ',' && !in_hole
    });
    let values: HashMap<char, &str> = letters.chars().filter(|&c| c != ',').zip(values).collect();
    let filled = family.condition().chars().map(|c| {
        values
            .get(&c)
            .map_or(c.into(), |value| value.trim().to_owned())
    });
    (filled.collect(), String::new())
}
