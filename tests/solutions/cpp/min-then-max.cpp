// Overwrites a pile while it sorts them.
// wrong-answer: poj1067 luogu-p2252 51nod1072 51nod1185 usaco-cowcheck hdu6869 uva11249
// emulated: poj1067 51nod1185 hdu6869
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    a = a < b ? a : b;
    b = a > b ? a : b;
    return exact(a, b, d + 1);
}
