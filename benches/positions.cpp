// Writes benchmark input and its right answers, using the isqrt closed form and
// none of the product's code. Every other position, at random, is losing.
// usage: positions COUNT LIMIT pairs|crlf|triples INPUT ANSWERS
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

using u64 = unsigned long long;
using u128 = unsigned __int128;

static u64 lower_pile(u64 n, u64 k) {
    u128 square = u128(n) * n * (u128(k) * k + 4);
    u128 root = u128(std::sqrt(static_cast<long double>(square)));
    while (root * root > square) root--;
    while ((root + 1) * (root + 1) <= square) root++;
    return u64((root + 2 * n - u128(n) * k) / 2);
}

int main(int, char **argv) {
    const u64 count = std::atoll(argv[1]), limit = std::atoll(argv[2]);
    const std::string kind = argv[3];
    FILE *input = std::fopen(argv[4], "wb"), *answers = std::fopen(argv[5], "wb");
    std::mt19937_64 random(1);
    if (kind == "triples") std::fprintf(input, "%llu\n", count);
    for (u64 i = 0; i < count; i++) {
        // d is of every magnitude, so that most games have many losing pairs.
        const u64 d = kind == "triples" ? (random() % limit) >> random() % 27 : 0, k = d + 1;
        u64 a = random() % (limit + 1), b = random() % (limit + 1);
        if (random() % 2) {
            do {
                u64 n = random() % (limit / (k + 1) + 1);
                a = lower_pile(n, k), b = a + k * n;
            } while (b > limit);
        }
        if (a > b) std::swap(a, b);
        std::fputs((b - a) % k == 0 && lower_pile((b - a) / k, k) == a ? "0\n" : "1\n", answers);
        if (random() % 2) std::swap(a, b);
        if (kind == "triples") std::fprintf(input, "%llu %llu %llu\n", a, b, d);
        else std::fprintf(input, kind == "crlf" ? "%llu %llu\r\n" : "%llu %llu\n", a, b);
    }
    return std::fclose(input) | std::fclose(answers);
}
