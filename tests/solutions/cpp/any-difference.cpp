// Does not check that d + 1 divides the difference.
// wrong-answer: hdu6869 uva11249
// emulated: hdu6869
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    order(a, b);
    return exact(a, b - (b - a) % (d + 1), d + 1);
}
