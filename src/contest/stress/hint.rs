//! A *hint* names the likely cause of a failure, where the evidence singles one out.
//!
//! A hint may run the program again, on cases that would tell one cause from another.

use super::RunEnd;
use super::trial::{Examiner, Trial, Verdict, WrongAnswer};
use crate::contest::families::Family;
use crate::contest::input::{Fit, Input, Inputs};
use crate::contest::mistakes::{Flaw, Mistake};
use crate::contest::numbers::{piles, sorted_piles};
use crate::error::Error;
use crate::explain::{Language, say};
use crate::problem::{Answer, Case};
use crate::quote::{excerpt, quote};

/// The runs to spend on telling the suspects apart.
const INQUIRY_RUNS: usize = 300;
/// The runs to spend on showing that a program does not crash away from some cases.
const CONTROL_RUNS: usize = 12;
/// A first failure below this is more likely a slip than a matter of size.
const LARGE: u64 = 200;

pub fn hint(
    examiner: &mut Examiner,
    trial: &Trial,
    is_confirmed: bool,
) -> Result<Option<String>, Error> {
    let language = examiner.language;
    let has_several_cases = trial.input.cases.len() > 1;
    let has_passed = examiner.slowest_pass.is_some();
    let is_silent = trial.run.output.trim_ascii().is_empty();
    Ok(Some(match trial.verdict {
        Verdict::Timeout if !is_confirmed => say!(
            language,
            "the same input did not time out again, so the program may be close to the time limit",
            "同一输入再次运行时没有超时，程序的用时可能接近时限",
        ),
        _ if !is_confirmed => say!(
            language,
            "the same input did not fail again: look for uninitialised memory or randomness",
            "同一输入再次运行时没有出错，请检查是否用了未初始化的内存或随机数",
        ),
        Verdict::Timeout if has_several_cases => say!(
            language,
            "no single case was found that times out, so the program may be slow rather than stuck",
            "没有找到单独运行就超时的数据，程序可能只是太慢，并非死循环",
        ),
        Verdict::Timeout if !has_passed => say!(
            language,
            "it finished no input: it may not stop at the end of the input, or it may need a longer --timeout",
            "程序一次也没有按时结束：可能是读到文件末尾后没有退出，也可能需要更长的 --timeout",
        ),
        Verdict::Crash if trial.wrong.is_empty() => say!(
            language,
            "its answers are right, but it must exit with status 0",
            "答案都对，但程序的返回值必须是 0",
        ),
        Verdict::Crash if has_several_cases => say!(
            language,
            "no single case was found that crashes: look for a short array, or state left over from an earlier case",
            "没有找到单独运行就崩溃的数据，请检查数组是否开小了，或多测是否没有清空",
        ),
        Verdict::Crash if divides_by_zero(trial) => return zero_divisor(examiner, trial),
        Verdict::Crash if is_silent && !has_passed && !uses_files(examiner) => say!(
            language,
            "it crashed before its first answer: check that it runs at all and, if it reads and writes files, name them with --input-file and --output-file",
            "程序还没有输出就崩溃了：请先确认它能正常运行；如果它用文件读写，请用 --input-file 和 --output-file 指定文件名",
        ),
        Verdict::WrongAnswer if is_silent => return silence(examiner, trial).map(Some),
        Verdict::WrongAnswer => match (misshapen(examiner, trial), trial.wrong.first()) {
            (None, Some(wrong)) => return miscalculated(examiner, wrong),
            (hint, _) => return Ok(hint),
        },
        _ => return Ok(None),
    }))
}

fn uses_files(examiner: &Examiner) -> bool {
    examiner.domain.problem.files() != (None, None)
}

fn divides_by_zero(trial: &Trial) -> bool {
    let is_signalled = matches!(&trial.run.end, RunEnd::Crashed(how) if how.contains("SIGFPE"));
    let stderr = String::from_utf8_lossy(&trial.run.stderr);
    is_signalled || stderr.contains(" zero") || stderr.contains("ZeroDivision")
}

/// Names the kind of case where a divisor is zero, if the program crashes there and nowhere else.
fn zero_divisor(examiner: &mut Examiner, trial: &Trial) -> Result<Option<String>, Error> {
    let language = examiner.language;
    let case = &trial.input.cases[0];
    Ok(
        if crashes_just_when(examiner, case, |it| it.max_diff().is_zero())? {
            Some(say!(
                language,
                "it fails in arithmetic at d = 0: the step between differences is d + 1, not d",
                "程序在 d = 0 时除以零：必败态两堆之差的公差是 d + 1，不是 d",
            ))
        } else if crashes_just_when(examiner, case, has_empty_pile)? {
            Some(say!(
                language,
                "it fails in arithmetic when a pile is empty",
                "程序在有一堆为空时除以零",
            ))
        } else if crashes_just_when(examiner, case, |it| piles(it)[0] == piles(it)[1])? {
            Some(say!(
                language,
                "it fails in arithmetic when the piles are equal",
                "程序在两堆相等时除以零",
            ))
        } else {
            None
        },
    )
}

fn has_empty_pile(case: &Case) -> bool {
    sorted_piles(case)[0].is_zero()
}

/// Tries small cases for which the condition holds, as it must for `crashed`, and others.
fn crashes_just_when(
    examiner: &mut Examiner,
    crashed: &Case,
    holds: fn(&Case) -> bool,
) -> Result<bool, Error> {
    let domain = examiner.domain;
    if !domain.has_outcomes() {
        return Ok(false);
    }
    let small_cases = Family::Least.cases(domain)?.into_iter().rev();
    let (inside, outside): (Vec<_>, Vec<_>) = small_cases.partition(holds);
    if !holds(crashed) || inside.is_empty() || outside.is_empty() {
        return Ok(false);
    }
    let spread = inside.iter().step_by(inside.len() / 4 + 1);
    for input in spread.filter_map(|case| Input::of_one(domain, case)) {
        if examiner.examine(input)?.verdict != Verdict::Crash {
            return Ok(false);
        }
    }
    for input in Inputs::full(domain, outside, Fit::Tight).take(CONTROL_RUNS) {
        if examiner.examine(input?)?.verdict == Verdict::Crash {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The program printed nothing. If it does print for another case, it is this one that stops it.
fn silence(examiner: &mut Examiner, trial: &Trial) -> Result<String, Error> {
    let domain = examiner.domain;
    let language = examiner.language;
    let case = &trial.input.cases[0];
    let others = Family::Least.cases(domain)?;
    let others = others.iter().filter(|it| *it != case);
    let other = others.max_by_key(|it| sorted_piles(it)[0]);
    let prints_for_other = match other.and_then(|other| Input::of_one(domain, other)) {
        Some(input) => !examiner.examine(input)?.run.output.trim_ascii().is_empty(),
        None => false,
    };
    if !prints_for_other {
        return Ok(printed_nothing(examiner));
    }
    let [a, b] = piles(case);
    Ok(match domain.problem.layout().closing_line().map(quote) {
        _ if !has_empty_pile(case) || !domain.has_outcomes() || domain.problem.origin() > 0 => {
            say!(
                language,
                "it prints nothing for this case, though it answers others",
                "程序对别的数据有输出，对这组数据却没有",
            )
        }
        Some(line) => say!(
            language,
            "it stops at '{a} {b}', but only the line {line} ends the input",
            "程序读到“{a} {b}”就停止了，但只有 {line} 这一行才表示输入结束",
        ),
        None => say!(
            language,
            "it stops at '{a} {b}', but this problem has no end line: that is a case like any other, and needs an answer",
            "程序读到“{a} {b}”就停止了，但本题没有结束标志：这也是一组数据，同样要输出答案",
        ),
    })
}

fn printed_nothing(examiner: &Examiner) -> String {
    let language = examiner.language;
    match examiner.domain.problem.files().1.map(quote) {
        Some(name) => say!(
            language,
            "it wrote nothing to {name}",
            "程序没有向 {name} 写入任何内容",
        ),
        None => say!(
            language,
            "it printed nothing on standard output: if it reads and writes files, name them with --input-file and --output-file",
            "程序没有任何标准输出：如果它用文件读写，请用 --input-file 和 --output-file 指定文件名",
        ),
    }
}

/// The faults that show in the one output.
fn misshapen(examiner: &Examiner, trial: &Trial) -> Option<String> {
    let domain = examiner.domain;
    let language = examiner.language;
    let output = String::from_utf8_lossy(&trial.run.output);
    let visible = |text: &str| text.split_ascii_whitespace().collect::<String>();
    let first_wrong = trial.wrong.first();
    let said = first_wrong.and_then(|it| it.says_losing);
    let has_right_verdict = first_wrong.is_some_and(|it| it.has_right_verdict);
    Some(match domain.answer() {
        _ if trial.run.end == RunEnd::Flooded => say!(
            language,
            "it prints far too much: it may not stop at the end of the input",
            "输出过多：程序可能在读到文件末尾后没有退出",
        ),
        _ if visible(&trial.expected) == visible(&output) => say!(
            language,
            "only the spaces differ: a space or a line break is missing, or stands inside a word",
            "只有空格不同：少了空格或换行，或者把一个词拆开了",
        ),
        _ if trial.is_short => say!(
            language,
            "it stops before it has answered every case",
            "程序没有回答完所有数据就结束了",
        ),
        _ if trial.has_surplus => say!(
            language,
            "it prints more than the answers: look for a prompt or debugging output",
            "输出的内容比答案多，请检查是否留有提示语或调试输出",
        ),
        _ if trial.input.cases.len() > 1 => say!(
            language,
            "no case was found that fails alone: look for state left over from an earlier case",
            "没有找到单独运行就出错的数据，请检查多测是否没有清空",
        ),
        Answer::AllMoves if has_right_verdict => say!(
            language,
            "the verdict is right, but not the moves: list them all, with the two-pile move first, and each with its smaller pile first",
            "胜负判断正确，但取法不对：要输出所有必胜取法，两堆同时取的排在最前，每行较小的一堆在前",
        ),
        _ if said.is_none()
            && domain.problem.prints_verdict()
            && !domain.problem.has_template() =>
        {
            let (win, lose) = domain.problem.words();
            let word = quote(output.trim_ascii().lines().next().unwrap_or_default());
            say!(
                language,
                "{word} is neither '{win}' nor '{lose}'",
                "{word} 既不是 '{win}' 也不是 '{lose}'",
            )
        }
        _ => return None,
    })
}

/// The faults that show across many answers.
fn miscalculated(examiner: &mut Examiner, wrong: &WrongAnswer) -> Result<Option<String>, Error> {
    let domain = examiner.domain;
    let language = examiner.language;
    // The first few cases fit many suspects, and the essential ones tell them apart.
    let inputs = Inputs::full(domain, Family::Essential.cases(domain)?, Fit::Tight);
    for input in inputs.take(examiner.affordable_runs(INQUIRY_RUNS)) {
        if examiner.examine(input?)?.verdict == Verdict::Timeout {
            break;
        }
    }
    let mut suspects = Vec::new();
    for &suspect in &examiner.suspects {
        if matches!(suspect.flaw, Flaw::Move(_)) || suspect.fails_on(domain, &wrong.case)? {
            suspects.push(suspect);
        }
    }
    let large = domain.piles[0].start().max(domain.piles[1].start()) + LARGE;
    let reason = &wrong.reason;
    Ok(Some(match &examiner.least_wrong {
        _ if (1..=2).contains(&suspects.len()) => known_mistakes(&suspects, &wrong.case, language),
        _ if examiner.has_right_verdicts => say!(
            language,
            "its verdicts are right, and {reason}",
            "胜负判断都对；{reason}",
        ),
        Some(least) if *least >= large => {
            let least = excerpt(&least.to_string());
            say!(
                language,
                "it was right on every case tried with numbers below {least}: look for rounding, overflow or a short table",
                "数值小于 {least} 的数据都答对了，请检查精度误差、整数溢出，或表是否打得不够大",
            )
        }
        _ => return Ok(None),
    }))
}

/// Names the suspects and, if their flaw is one of precision, the way out.
fn known_mistakes(suspects: &[&Mistake], case: &Case, language: Language) -> String {
    let descriptions: Vec<_> = suspects.iter().map(|it| it.description(language)).collect();
    let flaws = descriptions.join(&say!(language, ", or that ", "，或者"));
    let cause = say!(
        language,
        "on every case compared, it makes the mistakes of a solution that {flaws}",
        "从比对过的所有数据看，出错的原因很可能是{flaws}",
    );
    if !suspects.iter().all(|it| it.lacks_precision()) {
        return cause;
    }
    let [a, b] = piles(case);
    let mut arguments = format!("{a} {b}");
    if !case.max_diff().is_zero() {
        arguments += &format!(" -d {}", case.max_diff());
    }
    say!(
        language,
        "{cause}. The product in that formula can lie so close to a whole number that it is rounded to the wrong side, so decide in integers: 'wythoff snippet' prints an exact solution, and 'wythoff explain {arguments}' shows the test",
        "{cause}。公式里的乘积可能非常接近整数，一有误差就会取整出错，应当改用整数判定：“wythoff snippet”给出精确的代码，“wythoff explain {arguments}”讲解判定方法",
    )
}
