//! Derives the closed form of the pairs by Beatty's theorem, and from it the test that needs no root.

use super::Writer;
use crate::explain::integer_test::{statement, worked};
use crate::explain::notation::Notation;
use crate::explain::prose::{Block, equation, heading, paragraph};
use crate::number::Natural;

/// The index of the pair on which the integer test is tried.
const EXAMPLE_PAIR: u64 = 5;

impl Writer {
    pub fn quadratic(&self) -> Vec<Block> {
        let language = self.language;
        let Notation {
            step,
            factor,
            alpha,
            ..
        } = &self.notation;
        let (lower, upper) = self.notation.letters();
        let linear = match self.notation.linear.as_str() {
            "−1" => " − α".into(),
            "0" => String::new(),
            "1" => " + α".into(),
            linear => format!(" + {linear}α"),
        };
        vec![
            heading!(language, "The slope", "斜率"),
            paragraph!(
                language,
                "To find a formula, guess that ${lower}ₙ$ grows like $nα$. Then ${upper}ₙ$ grows like \
                 $nβ$ with $β = α + {step}$. The two sequences hold the shares $1/α$ and $1/β$ of the \
                 positive integers, and together they hold them all. So we define $α$ as the positive solution of",
                "为了求通项，先猜 ${lower}ₙ$ 大致按 $nα$ 增长，那么 ${upper}ₙ$ 大致按 $nβ$ 增长，其中 \
                 $β = α + {step}$。两个数列分别占全体正整数的 $1/α$ 和 $1/β$，合起来不重不漏。\
                 于是把 $α$ 定义为下面方程的正根："
            ),
            equation!("1/α + 1/(α + {step}) = 1"),
            paragraph!(
                language,
                "Clearing the fractions gives a quadratic, with one positive root:",
                "去分母得到一个二次方程，它只有一个正根："
            ),
            equation!("α²{linear} − {factor} = 0; α = {alpha}"),
            if self.notation.is_classic {
                paragraph!(
                    language,
                    "This is the golden ratio, $φ ≈ 1.6180339887$. Its reciprocal is \
                     $φ − 1 ≈ 0.618$, and $β = φ + 1 = φ²$.",
                    "这正是黄金分割比 $φ ≈ 1.6180339887$，它的倒数就是常说的 $φ − 1 ≈ 0.618$，而 $β = φ + 1 = φ²$。"
                )
            } else {
                paragraph!(
                    language,
                    "For $d = 0$ the same steps give the golden ratio, $φ = (1 + √5)/2 ≈ 1.6180339887$.",
                    "当 $d = 0$ 时，同样的推导给出黄金分割比 $φ = (1 + √5)/2 ≈ 1.6180339887$。"
                )
            },
            paragraph!(
                language,
                "The quadratic is negative at $1$ and positive at $2$, so $1 < α < 2$. A rational \
                 root of an integer polynomial with leading coefficient $1$ is an integer, so $α$ \
                 and $β$ are irrational. The next two sections prove the guess.",
                "二次方程的左边在 $1$ 处为负，在 $2$ 处为正，所以 $1 < α < 2$。首项系数为 $1$ 的整系数方程，\
                 有理根只能是整数，所以 $α$ 和 $β$ 都是无理数。下面两节证明这个猜测。"
            ),
        ]
    }

    pub fn beatty(&self) -> Vec<Block> {
        let language = self.language;
        if self.notation.is_shifted {
            return self.shifted_beatty();
        }
        vec![
            heading!(language, "Beatty's theorem", "Beatty 定理"),
            paragraph!(
                language,
                "If $α$ and $β$ are positive irrationals with $1/α + 1/β = 1$, then the sequences \
                 $⌊nα⌋$ and $⌊nβ⌋$, for $n ≥ 1$, together hold every positive integer exactly once.",
                "若正无理数 $α$、$β$ 满足 $1/α + 1/β = 1$，则每个正整数在数列 $⌊nα⌋$ 和 $⌊nβ⌋$（$n ≥ 1$）\
                 中总共恰好出现一次。"
            ),
            paragraph!(
                language,
                "To prove it, count the terms below a positive integer $M$. The first sequence has \
                 $⌊M/α⌋$ of them and the second $⌊M/β⌋$. The numbers $M/α$ and $M/β$ add up to $M$, and \
                 neither is an integer, so their floors add up to $M − 1$. Likewise $M$ terms are \
                 below $M + 1$. So exactly one term equals $M$.",
                "证明：对正整数 $M$，数一数小于 $M$ 的项。第一个数列有 $⌊M/α⌋$ 项，第二个有 $⌊M/β⌋$ 项。\
                 $M/α$ 与 $M/β$ 的和是 $M$，且都不是整数，所以下取整后的和是 $M − 1$。\
                 同理，小于 $M + 1$ 的有 $M$ 项。因此恰有一项等于 $M$。"
            ),
        ]
    }

    fn shifted_beatty(&self) -> Vec<Block> {
        let language = self.language;
        let k = &self.notation.factor;
        let reciprocal = match self.notation.linear.as_str() {
            "0" => format!("α/{k}"),
            linear => format!("(α + {linear})/{k}"),
        };
        vec![
            heading!(
                language,
                "Beatty's theorem, shifted",
                "带平移的 Beatty 定理"
            ),
            paragraph!(
                language,
                "Beatty's theorem says that $⌊nα⌋$ and $⌊nβ⌋$ share out the positive integers. We need \
                 it with a shift: the sequences $⌊nα + 1/α⌋$ and $⌊nβ + 1/α + 1⌋$, for $n ≥ 0$, \
                 together hold each of $0, 1, 2, …$ exactly once.",
                "Beatty 定理说 $⌊nα⌋$ 和 $⌊nβ⌋$ 不重不漏地分完所有正整数。这里需要它的平移形式：\
                 每个非负整数在数列 $⌊nα + 1/α⌋$ 和 $⌊nβ + 1/α + 1⌋$（$n ≥ 0$）中总共恰好出现一次。"
            ),
            paragraph!(
                language,
                "To prove it, count the terms below a positive integer $M$. The first sequence has \
                 $⌈s⌉$ of them and the second $⌈t⌉$, where",
                "证明：对正整数 $M$，数一数小于 $M$ 的项。第一个数列有 $⌈s⌉$ 项，第二个有 $⌈t⌉$ 项，其中"
            ),
            equation!("s = (M − 1/α)/α; t = (M − 1/α − 1)/β"),
            paragraph!(
                language,
                "Both exceed $−1$, and $1/α + 1/β = 1$ gives $s + t = M − 1$. The quadratic gives \
                 $1/α = {reciprocal}$, so if $s$ were an integer, $M = sα + 1/α$ would make \
                 $(s + 1/{k})α$ rational, which it is not. So neither $s$ nor $t$ is an integer, and \
                 $⌈s⌉ + ⌈t⌉ = M$. With $M$ terms below every $M$, each number occurs exactly once.",
                "二者都大于 $−1$，且由 $1/α + 1/β = 1$ 得 $s + t = M − 1$。由二次方程得 $1/α = {reciprocal}$。\
                 假如 $s$ 是整数，由 $M = sα + 1/α$ 可知 $(s + 1/{k})α$ 是有理数，矛盾。所以 $s$、$t$ \
                 都不是整数，$⌈s⌉ + ⌈t⌉ = M$。对每个 $M$，小于 $M$ 的都恰有 $M$ 项，因此每个数恰好出现一次。"
            ),
        ]
    }

    pub fn closed_form(&self) -> Vec<Block> {
        let language = self.language;
        let (lower, upper) = self.notation.letters();
        let gap_n = self.notation.difference('n');
        let (low, high) = if self.notation.is_shifted {
            ("⌊nα + 1/α⌋", "⌊nβ + 1/α + 1⌋")
        } else {
            ("⌊nα⌋", "⌊nβ⌋")
        };
        let first = self.game.losing_pair(&Natural::ZERO);
        vec![
            heading!(
                language,
                "The closed form is the mex sequence",
                "通项公式就是 mex 数列"
            ),
            paragraph!(
                language,
                "Let $aₙ = {low}$ and $bₙ = {high}$. They start at ${first}$, and $bₙ = aₙ + {gap_n}$. \
                 Both sequences increase, since $α > 1$. By the theorem, $aₙ$ is in no earlier pair. \
                 Every smaller number is in some pair, and that must be an earlier one, since the \
                 piles from pair $n$ on are at least $aₙ$. So $aₙ$ is the mex of the earlier pairs. \
                 This is the recurrence that we began with, and so",
                "令 $aₙ = {low}$，$bₙ = {high}$。它们从 ${first}$ 开始，且 $bₙ = aₙ + {gap_n}$。由 $α > 1$ \
                 知两个数列都严格递增。由上面的定理，$aₙ$ 不在此前的数对中；比它小的数都属于某个数对，\
                 而从第 $n$ 个数对起各项都不小于 $aₙ$，所以只能属于此前的数对。因此 $aₙ$ 正是此前各项的 \
                 mex，与开头的递推式相同，于是"
            ),
            equation!("{lower}ₙ = {low}; {upper}ₙ = {low} + {gap_n}"),
        ]
    }

    pub fn integer_test(&self) -> Vec<Block> {
        let language = self.language;
        let k = &self.notation.factor;
        let k_theta = self.notation.step_times('θ');
        let k_g = self.notation.step_times('g');
        let mut blocks = vec![
            heading!(
                language,
                "A test with no floating point",
                "不用浮点数的判定"
            ),
            paragraph!(
                language,
                "Floating point rounds $α$, and on large piles that can give wrong answers. Put \
                 $θ = α − 1$, so that the quadratic reads $θ² + {k_theta} = 1$. For $g ≥ 0$, the \
                 product $t(t + {k_g})$ increases with $t ≥ 0$, and equals $g²$ at $t = gθ$. So a \
                 comparison with $gθ$ needs only integers:",
                "浮点数存不下精确的 $α$，石子很多时可能判错。令 $θ = α − 1$，二次方程化为 $θ² + {k_theta} = 1$。\
                 对 $g ≥ 0$，乘积 $t(t + {k_g})$ 在 $t ≥ 0$ 时严格递增，并在 $t = gθ$ 处等于 $g²$。\
                 所以与 $gθ$ 比大小只需整数运算："
            ),
            equation!("t ≤ gθ  ⇔  t(t + {k_g}) ≤ g²"),
        ];
        if self.notation.is_shifted {
            blocks.push(paragraph!(
                language,
                "Let $g = b − a = {k}n + 1$ and $x = {k}(a − n) + 1$. Since \
                 $nα + 1/α = n + 1 + (gθ − 1)/{k}$, the condition $a = Eₙ$ says that \
                 $x − {k} ≤ gθ < x$. For $n ≥ 1$ it needs $a > n$, as $E₁ = 2$, and then $x − {k}$ is \
                 positive. Apply the comparison to $t = x − {k}$ and to $t = x$.",
                "设 $g = b − a = {k}n + 1$，$x = {k}(a − n) + 1$。由于 $nα + 1/α = n + 1 + (gθ − 1)/{k}$，\
                 条件 $a = Eₙ$ 等价于 $x − {k} ≤ gθ < x$。因为 $E₁ = 2$，当 $n ≥ 1$ 时必须有 $a > n$，\
                 此时 $x − {k}$ 为正。分别取 $t = x − {k}$ 和 $t = x$ 作上面的比较即可。"
            ));
        } else {
            let gap_n = self.notation.difference('n');
            blocks.push(paragraph!(
                language,
                "Let $b − a = {gap_n}$. The condition $a = ⌊nα⌋$ says that $a − n ≤ nθ < a − n + 1$, \
                 which needs $n ≤ a$. Apply the comparison with $g = n$ to $t = a − n$ and to \
                 $t = a − n + 1$.",
                "设 $b − a = {gap_n}$。条件 $a = ⌊nα⌋$ 等价于 $a − n ≤ nθ < a − n + 1$，这要求 $n ≤ a$。\
                 令 $g = n$，分别取 $t = a − n$ 和 $t = a − n + 1$ 作上面的比较即可。"
            ));
        }
        blocks.extend(statement(&self.notation, language));
        blocks.extend(self.example_follows());
        let example = self.game.losing_pair(&EXAMPLE_PAIR.into());
        blocks.extend(worked(&self.game, &example, language));
        blocks
    }
}
