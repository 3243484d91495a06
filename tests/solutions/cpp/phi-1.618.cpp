// Takes phi to three decimals.
// wrong-answer: poj1067 luogu-p2252 51nod1072 51nod1185 usaco-cowcheck
// emulated: poj1067 51nod1185
// loses-at: poj1067 377 610
#include "harness.h"

bool losing(ll a, ll b, ll) {
    order(a, b);
    return (ll)((b - a) * 1.618) == a;
}
