// Takes the step to be d, and so divides by zero in the classic game.
// crash: hdu6869 uva11249
// emulated: hdu6869
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    order(a, b);
    return exact(a, b, d);
}
