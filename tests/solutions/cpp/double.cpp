// The usual formula in double.
// wrong-answer: poj1067 luogu-p2252 51nod1185
// pass: hdu6869 51nod1072 usaco-cowcheck uva11249
// emulated: poj1067 51nod1185 hdu6869
// loses-at: poj1067 165580140 267914295
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    return floored<double>(a, b, d);
}
