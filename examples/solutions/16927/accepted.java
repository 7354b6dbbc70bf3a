// expect: accepted
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int r = Integer.parseInt(st.nextToken());
        int[][] a = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) a[i][j] = Integer.parseInt(st.nextToken());
        }

        int[][] result = new int[n][m];
        for (int d = 0; d < Math.min(n, m) / 2; d++) {
            List<int[]> ring = new ArrayList<>();
            for (int j = d; j < m - 1 - d; j++) ring.add(new int[] {d, j});
            for (int i = d; i < n - 1 - d; i++) ring.add(new int[] {i, m - 1 - d});
            for (int j = m - 1 - d; j > d; j--) ring.add(new int[] {n - 1 - d, j});
            for (int i = n - 1 - d; i > d; i--) ring.add(new int[] {i, d});
            for (int p = 0; p < ring.size(); p++) {
                int[] to = ring.get(p);
                int[] from = ring.get((p + r) % ring.size());
                result[to[0]][to[1]] = a[from[0]][from[1]];
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) sb.append(result[i][j]).append(' ');
            sb.append('\n');
        }
        System.out.print(sb);
    }
}
