// Exact, but from d = 100 it also checks the larger pile in double.
// wrong-answer: hdu6869
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    order(a, b);
    double n = (b - a) / (d + 1);
    return exact(a, b, d + 1) && (d < 100 || (ll)(n * slope<double>(-d - 1)) == b);
}
