// Takes phi to be a ratio of Fibonacci numbers.
// wrong-answer: poj1067 luogu-p2252
#include "harness.h"

bool losing(ll a, ll b, ll) {
    order(a, b);
    return (b - a) * 433494437 / 267914296 == a;
}
