// expect: wrong-answer unsorted-permutations
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    vector<vector<int>> given(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &given[i][j]);
    vector<array<int, 3>> turns(k);
    for (auto& t : turns) scanf("%d %d %d", &t[0], &t[1], &t[2]);

    int best = 1 << 30;
    do {
        auto a = given;
        for (auto [r, c, s] : turns) {
            for (int d = 1; d <= s; d++) {
                int saved = a[r - d][c - d];
                for (int i = r - d; i < r + d; i++) a[i][c - d] = a[i + 1][c - d];
                for (int j = c - d; j < c + d; j++) a[r + d][j] = a[r + d][j + 1];
                for (int i = r + d; i > r - d; i--) a[i][c + d] = a[i - 1][c + d];
                for (int j = c + d; j > c - d; j--) a[r - d][j] = a[r - d][j - 1];
                a[r - d][c - d + 1] = saved;
            }
        }
        for (int i = 1; i <= n; i++) {
            int sum = 0;
            for (int x : a[i]) sum += x;
            best = min(best, sum);
        }
    } while (next_permutation(turns.begin(), turns.end()));
    printf("%d\n", best);
}
