//! Introduces Grundy values and sums of games, with one mex and one XOR worked out.

use std::collections::BTreeSet;

use super::Writer;
use crate::error::Error;
use crate::explain::prose::{Block, equation, heading, paragraph};
use crate::position::Position;
use crate::work::WorkOptions;

/// The position whose mex is worked out. The table ends there.
const FIRST: (u64, u64) = (3, 4);
/// The other position of the sum. It is a move away from the first, so their values differ and their sum is a win.
const SECOND: (u64, u64) = (2, 3);

impl Writer {
    /// The cells that are one move away.
    fn options(&self, (a, b): (u64, u64)) -> impl Iterator<Item = (u64, u64)> {
        let cells = (0..=a).flat_map(move |x| (0..=b).map(move |y| (x, y)));
        cells.filter(move |&to| self.game.move_to(&(a, b).into(), &to.into()).is_some())
    }

    pub fn sums(&self) -> Result<Vec<Block>, Error> {
        let language = self.language;
        let [rows, columns] = [FIRST.0, FIRST.1].map(|last| last as usize + 1);
        let table = self.game.grundy_table(rows, columns, &WorkOptions::new())?;
        let value = |(a, b): (u64, u64)| table.values()[a as usize * columns + b as usize];
        let mut head = vec!["$G(a, b)$".into()];
        head.extend((0..columns).map(|b| format!("$b = {b}$")));
        let row = |(a, values): (usize, &[u32])| {
            let mut cells = vec![format!("a = {a}")];
            cells.extend(values.iter().map(u32::to_string));
            cells
        };
        let body = table.values().chunks(columns).enumerate().map(row);
        let [first, second] = [FIRST, SECOND].map(Position::from);
        let [g, h] = [FIRST, SECOND].map(value);
        let total = g ^ h;
        let offered: BTreeSet<u32> = self.options(FIRST).map(value).collect();
        let offered: Vec<String> = offered.iter().map(u32::to_string).collect();
        let offered = offered.join(", ");
        let (higher, goal) = if g > h { (FIRST, h) } else { (SECOND, g) };
        let to = self.options(higher).find(|&to| value(to) == goal);
        let to = Position::from(to.expect("every smaller value is a move away"));
        let higher = Position::from(higher);
        Ok(vec![
            heading!(language, "Grundy values and sums", "SG 函数与游戏的和"),
            paragraph!(
                language,
                "Now put several games side by side. A move is made in any one of them, and whoever \
                 takes the last stone of all wins. Knowing who wins each game is no longer enough: \
                 we need its Grundy value $G$, the mex of the values that one move can reach. The \
                 value is $0$ exactly at the losing positions.",
                "现在把几局游戏摆在一起，每一步任选其中一局来走，取走最后一个石子的人获胜，这称为游戏的和。\
                 只知道每一局的胜负就不够了，还要知道它的 SG 函数值 $G$，即一步能到达的所有局面的 SG 值的 mex。\
                 SG 值为 $0$ 的局面恰好就是必败态。"
            ),
            Block::Table(head, body.collect()),
            paragraph!(
                language,
                "For example, collect the values of all the cells that ${first}$ can move to:",
                "例如，把 ${first}$ 一步能到达的各格的值收集起来："
            ),
            equation!("G{first} = mex{{{offered}}} = {g}"),
            paragraph!(
                language,
                "The Sprague-Grundy theorem says that a sum is losing exactly when the XOR of its \
                 values is $0$. The XOR, written $⊕$, adds in binary with no carry. For the sum of \
                 ${first}$ and ${second}$ it is",
                "Sprague-Grundy 定理（SG 定理）指出：游戏的和是必败态，当且仅当各局 SG 值的异或为 $0$。\
                 异或记作 $⊕$，就是二进制下不进位的加法。对 ${first}$ 与 ${second}$ 的和，有"
            ),
            equation!("{g} ⊕ {h} = {g:03b}₂ ⊕ {h:03b}₂ = {total:03b}₂ = {total}"),
            paragraph!(
                language,
                "That is not $0$, so the player to move wins, by making it $0$. A mex can be lowered \
                 to any smaller value in one move. Here ${higher}$ goes to ${to}$, whose value is \
                 ${goal}$, and ${goal} ⊕ {goal} = 0$.",
                "结果不是 $0$，所以先手必胜，办法是把异或变成 $0$。由 mex 的定义，任何更小的 SG 值都能一步到达。\
                 这里把 ${higher}$ 走到 SG 值为 ${goal}$ 的 ${to}$，就有 ${goal} ⊕ {goal} = 0$。"
            ),
        ])
    }
}
