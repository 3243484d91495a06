// Wythoff's game, in integers only. Reads "a b" until the end; prints 1 (win) or 0 (lose).
// Safe range: piles up to 9*10^18.
// Without __int128, as on 32-bit judges: up to 4*10^9.
#include <algorithm>
#include <iostream>

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 Wide;
#else
typedef unsigned long long Wide;
#endif

// With n = b - a, this is a == floor(n * phi), with the root squared away.
bool losing(long long a, long long b) {
    if (a > b) std::swap(a, b);
    if (b - a > a) return false;
    Wide n = b - a, u = a - n, v = a;
    return u * v <= n * n && n * n < (u + 1) * (v + 1);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(0);
    long long a, b;
    while (std::cin >> a >> b) std::cout << (losing(a, b) ? "0\n" : "1\n");
    return 0;
}
