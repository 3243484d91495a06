// Multiplies by phi in three limbs of nine digits.
// wrong-answer: 51nod1185
// pass: poj1067
// emulated: 51nod1185
// loses-at: 51nod1185 72723460248141 117669030460994
#include "harness.h"

bool losing(ll a, ll b, ll) {
    order(a, b);
    const ll base = 1000000000, phi[] = {618033988, 749894848, 204586834};
    ll n = b - a, high = n / base, low = n % base, sum = low * phi[2];
    sum = high * phi[2] + low * phi[1] + sum / base;
    sum = high * phi[1] + low * phi[0] + sum / base;
    return n + high * phi[0] + sum / base == a;
}
