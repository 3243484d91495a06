// Exact, but reads into 64 bits.
// wrong-answer: hdu5973
// pass: poj1067 luogu-p2252 51nod1072 51nod1185 usaco-cowcheck hdu6869 uva11249
// emulated: hdu5973
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    order(a, b);
    return exact(a, b, d + 1);
}
