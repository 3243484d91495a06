// Takes the step to be d, except in the classic game.
// wrong-answer: hdu6869 uva11249
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    order(a, b);
    return exact(a, b, d == 0 ? 1 : d);
}
