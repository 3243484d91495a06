// The usual formula in float.
// wrong-answer: poj1067 luogu-p2252 51nod1072 51nod1185 usaco-cowcheck hdu6869 uva11249
// emulated: poj1067 51nod1185 hdu6869
// loses-at: poj1067 4180 6764
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    return floored<float>(a, b, d);
}
