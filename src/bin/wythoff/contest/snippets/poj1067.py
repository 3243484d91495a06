# Wythoff's game, in integers only.
# Reads "a b" until the end; prints 1 (win) or 0 (lose).
# Safe range: piles of any size that int() reads (4300 digits by default).
import sys


def losing(a: int, b: int) -> bool:
    # With n = b - a, this is a == floor(n * phi), with the root squared away.
    a, b = min(a, b), max(a, b)
    n = b - a
    return n <= a and (a - n) * a <= n * n < (a - n + 1) * (a + 1)


numbers = map(int, sys.stdin.read().split())
for a in numbers:
    print(0 if losing(a, next(numbers)) else 1)
