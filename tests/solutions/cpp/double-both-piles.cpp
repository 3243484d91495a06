// Computes both piles in double.
// wrong-answer: hdu6869
// pass: uva11249
// emulated: hdu6869
// loses-at: hdu6869 14510838 89419818 5
// loses-at: hdu6869 8209 67395890 8208
// loses-at: hdu6869 131836322 318281038 1
#include "harness.h"

bool losing(ll a, ll b, ll d) {
    order(a, b);
    double k = d + 1, n = (b - a) / (d + 1);
    return std::floor(n * slope(k)) == (long double)a && std::floor(n * slope(-k)) == (long double)b;
}
