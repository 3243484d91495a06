// Takes phi to 100 decimals, where piles of 100 digits need 200.
// wrong-answer: hdu5973
// pass: poj1067
// emulated: hdu5973
#include <cstdio>
#include <cstring>
#include <vector>

typedef std::vector<int> Digits;  // The lowest first.
const int WIDTH = 210, DECIMALS = 100;

Digits parse(const char* text) {
    Digits digits(WIDTH);
    for (int at = 0, length = strlen(text); at < length; at++) digits[at] = text[length - 1 - at] - '0';
    return digits;
}

// Returns false if the number is negative.
bool carry(Digits& digits) {
    int over = 0;
    for (int& digit : digits) {
        int sum = digit + over;
        digit = (sum % 10 + 10) % 10;
        over = (sum - digit) / 10;
    }
    return over >= 0;
}

bool losing(const Digits& a, const Digits& b) {
    static const Digits phi = parse(
        "161803398874989484820458683436563811772030917980576"
        "28621354486227052604628189024497072072041893911374");
    Digits n(WIDTH), product(2 * WIDTH);
    for (int at = 0; at < WIDTH; at++) n[at] = b[at] - a[at];
    if (!carry(n)) return losing(b, a);
    for (int i = 0; i < WIDTH; i++)
        for (int j = 0; n[i] && j <= DECIMALS; j++) product[i + j] += n[i] * phi[j];
    carry(product);
    return Digits(&product[DECIMALS], &product[DECIMALS + WIDTH]) == a;
}

int main() {
    char a[128], b[128];
    while (scanf("%127s %127s", a, b) == 2) puts(losing(parse(a), parse(b)) ? "0" : "1");
}
