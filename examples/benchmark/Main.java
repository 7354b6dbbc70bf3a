import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        StringTokenizer words = new StringTokenizer(in.readLine());
        long best = Long.MIN_VALUE, total = 0;
        for (int i = 0; i < n; i++) {
            long profit = Long.parseLong(words.nextToken());
            total = Math.max(total + profit, profit);
            best = Math.max(best, total);
        }
        System.out.println(best);
    }
}
