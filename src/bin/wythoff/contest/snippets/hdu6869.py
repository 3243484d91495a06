# Wythoff's game where a two-pile move may differ by up to d, in integers only.
# Reads T, then T times "a b d"; prints 1 (win) or 0 (lose).
# Safe range: piles and d of any size that int() reads (4300 digits by default).
import sys


def losing(a: int, b: int, d: int) -> bool:
    # With b - a = (d + 1) n, this is a == floor(n * alpha), with the root squared away.
    a, b = min(a, b), max(a, b)
    n, rest = divmod(b - a, d + 1)
    u, v = a - n, b - n
    return rest == 0 and u >= 0 and u * v <= n * n < (u + 1) * (v + 1)


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    print(0 if losing(next(numbers), next(numbers), next(numbers)) else 1)
