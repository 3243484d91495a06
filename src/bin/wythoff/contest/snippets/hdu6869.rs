// Wythoff's game where a two-pile move may differ by up to d, in integers only.
// Reads T, then T times "a b d"; prints 1 (win) or 0 (lose).
// Safe range: piles and d up to 10^19.
use std::io::Read;

// With b - a = (d + 1) n, this is a == floor(n * alpha), with the root squared away.
fn losing(x: u128, y: u128, d: u128) -> bool {
    let (a, b) = (x.min(y), x.max(y));
    let n = (b - a) / (d + 1);
    if (b - a) % (d + 1) != 0 || n > a {
        return false;
    }
    (a - n) * (b - n) <= n * n && n * n < (a - n + 1) * (b - n + 1)
}

fn main() {
    let (mut input, mut output) = (String::new(), String::new());
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u128>().unwrap();
    for _ in 0..next() {
        let (a, b, d) = (next(), next(), next());
        output += if losing(a, b, d) { "0\n" } else { "1\n" };
    }
    print!("{}", output);
}
