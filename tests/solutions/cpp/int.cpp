// Casts the piles to int.
// wrong-answer: 51nod1185
// pass: poj1067 hdu6869
// emulated: 51nod1185 hdu6869
// loses-at: 51nod1185 1327217885 2147483649
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    a = (int)a, b = (int)b;
    order(a, b);
    return a >= 0 && exact(a, b, d + 1);
}
