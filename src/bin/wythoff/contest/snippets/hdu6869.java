// Wythoff's game where a two-pile move may differ by up to d, in integers only.
// Reads T, then T times "a b d"; prints 1 (win) or 0 (lose).
// Safe range: piles and d of any size.
import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    // With b - a = (d + 1) n, this is a == floor(n * alpha), with the root squared away.
    static boolean losing(BigInteger x, BigInteger y, BigInteger d) {
        BigInteger a = x.min(y), b = x.max(y);
        BigInteger[] division = b.subtract(a).divideAndRemainder(d.add(BigInteger.ONE));
        BigInteger n = division[0], u = a.subtract(n), v = b.subtract(n);
        if (division[1].signum() != 0 || u.signum() < 0) return false;
        BigInteger slack = n.multiply(n).subtract(u.multiply(v));
        return slack.signum() >= 0 && slack.compareTo(u.add(v)) <= 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(in.next()); cases > 0; cases--) {
            BigInteger a = new BigInteger(in.next()), b = new BigInteger(in.next());
            out.append(losing(a, b, new BigInteger(in.next())) ? "0\n" : "1\n");
        }
        System.out.print(out);
    }
}
