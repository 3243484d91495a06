// Wythoff's game, in integers only. Reads "a b" until the end; prints 1 (win) or 0 (lose).
// Safe range: piles up to 10^19.
use std::io::Read;

// With n = b - a, this is a == floor(n * phi), with the root squared away.
fn losing(x: u128, y: u128) -> bool {
    let (a, n) = (x.min(y), x.max(y) - x.min(y));
    n <= a && (a - n) * a <= n * n && n * n < (a - n + 1) * (a + 1)
}

fn main() {
    let (mut input, mut output) = (String::new(), String::new());
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    while let (Some(a), Some(b)) = (numbers.next(), numbers.next()) {
        output += if losing(a, b) { "0\n" } else { "1\n" };
    }
    print!("{}", output);
}
