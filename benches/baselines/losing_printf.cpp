// The usual way to list losing pairs: printf over the double formula. Inexact.
#include <cmath>
#include <cstdio>
#include <cstdlib>

int main(int, char **argv) {
    const double phi = (1 + std::sqrt(5.0)) / 2;
    for (long long n = 0, count = std::atoll(argv[1]); n < count; n++) {
        long long a = static_cast<long long>(n * phi);
        std::printf("%lld %lld\n", a, a + n);
    }
}
