// Compares 5n^2 in 64 bits.
// wrong-answer: 51nod1185
// pass: poj1067
#include "harness.h"

bool losing(ll a, ll b, ll) {
    order(a, b);
    unsigned long long n = b - a, x = 2 * a - n;
    return b - a <= a && x * x <= 5 * n * n && 5 * n * n < (x + 2) * (x + 2);
}
