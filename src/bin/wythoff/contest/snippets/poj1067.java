// Wythoff's game, in integers only. Reads "a b" until the end; prints 1 (win) or 0 (lose).
// Safe range: piles of any size.
import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    // With n = b - a, this is a == floor(n * phi), with the root squared away.
    static boolean losing(BigInteger x, BigInteger y) {
        BigInteger a = x.min(y), n = x.max(y).subtract(a), u = a.subtract(n);
        BigInteger slack = n.multiply(n).subtract(u.multiply(a));
        return u.signum() >= 0 && slack.signum() >= 0 && slack.compareTo(u.add(a)) <= 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        while (in.hasNext()) {
            BigInteger a = new BigInteger(in.next()), b = new BigInteger(in.next());
            out.append(losing(a, b) ? "0\n" : "1\n");
        }
        System.out.print(out);
    }
}
