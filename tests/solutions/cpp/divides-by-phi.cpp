// Finds the index from the smaller pile, in double.
// wrong-answer: poj1067 luogu-p2252
#include "harness.h"

bool losing(ll a, ll b, ll) {
    order(a, b);
    double phi = slope<double>(1);
    ll n = (ll)std::ceil(a / phi);
    return (ll)(n * phi) == a && a + n == b;
}
