// expect: accepted
import java.util.*;

public class Main {
    static int n, m;
    static int[][] a;

    static void turn(int i, int shift) {
        int[] old = a[i].clone();
        for (int j = 0; j < m; j++) a[i][(j + shift) % m] = old[j];
    }

    static boolean erase() {
        List<int[]> matched = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                int v = a[i][j];
                if (v == 0) continue;
                if (v == a[i][(j + 1) % m] || v == a[i][(j + m - 1) % m]
                        || (i > 0 && v == a[i - 1][j]) || (i < n - 1 && v == a[i + 1][j])) {
                    matched.add(new int[] {i, j});
                }
            }
        }
        for (int[] p : matched) a[p[0]][p[1]] = 0;
        return !matched.isEmpty();
    }

    static int sum() {
        int sum = 0;
        for (int[] row : a)
            for (int v : row) sum += v;
        return sum;
    }

    static void adjust() {
        int count = 0;
        for (int[] row : a)
            for (int v : row)
                if (v > 0) count++;
        if (count == 0) return;
        double mean = (double) sum() / count;
        for (int[] row : a) {
            for (int j = 0; j < m; j++) {
                if (row[j] == 0) continue;
                if (row[j] > mean) row[j]--;
                else if (row[j] < mean) row[j]++;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        int t = sc.nextInt();
        a = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) a[i][j] = sc.nextInt();
        while (t-- > 0) {
            int x = sc.nextInt(), d = sc.nextInt(), k = sc.nextInt();
            for (int i = x; i <= n; i += x) turn(i - 1, d == 0 ? k : m - k);
            if (!erase()) adjust();
        }
        System.out.println(sum());
    }
}
