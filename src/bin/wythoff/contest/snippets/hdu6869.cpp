// Wythoff's game where a two-pile move may differ by up to d, in integers only.
// Reads T, then T times "a b d"; prints 1 (win) or 0 (lose).
// Safe range: piles and d up to 9*10^18.
// Without __int128, as on 32-bit judges: up to 4*10^9.
#include <algorithm>
#include <iostream>

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 Wide;
#else
typedef unsigned long long Wide;
#endif

// With b - a = (d + 1) n, this is a == floor(n * alpha), with the root squared away.
bool losing(long long a, long long b, long long d) {
    if (a > b) std::swap(a, b);
    if ((b - a) % (d + 1) != 0 || (b - a) / (d + 1) > a) return false;
    Wide n = (b - a) / (d + 1), u = a - n, v = b - n;
    return u * v <= n * n && n * n < (u + 1) * (v + 1);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(0);
    long long cases, a, b, d;
    std::cin >> cases;
    while (cases-- > 0 && std::cin >> a >> b >> d) std::cout << (losing(a, b, d) ? "0\n" : "1\n");
    return 0;
}
