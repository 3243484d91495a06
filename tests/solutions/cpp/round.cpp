// Rounds in place of flooring.
// wrong-answer: poj1067 luogu-p2252 51nod1072 51nod1185 usaco-cowcheck hdu6869 uva11249
// emulated: poj1067 51nod1185 hdu6869
// loses-at: poj1067 1 2
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    order(a, b);
    double n = (b - a) / (d + 1);
    return (b - a) % (d + 1) == 0 && std::round(n * slope<double>(d + 1)) == (long double)a;
}
