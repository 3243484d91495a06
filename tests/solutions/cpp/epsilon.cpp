// Adds 1e-8 before it floors.
// wrong-answer: poj1067 luogu-p2252
// pass: 51nod1072
#include "harness.h"

bool losing(ll a, ll b, ll) {
    order(a, b);
    return (ll)((b - a) * slope<long double>(1) + 1e-8) == a;
}
