// The usual formula on the x87.
// wrong-answer: 51nod1185 hdu5973
// pass: poj1067 hdu6869
// emulated: 51nod1185 hdu5973 hdu6869
// loses-at: 51nod1185 7778742048 12586269024
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    return floored<long double>(a, b, d);
}
