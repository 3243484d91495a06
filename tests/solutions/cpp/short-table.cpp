// Knows only the pairs below the limit's last thousand.
// wrong-answer: 51nod1072
#include "harness.h"

bool losing(ll a, ll b, ll) {
    order(a, b);
    return b < 1999000 && exact(a, b, 1);
}
