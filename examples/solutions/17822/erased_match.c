// expect: wrong-answer erased-match
#include <stdio.h>
#include <string.h>

int a[51][51], old[51][51];

int main(void) {
    int n, m, t;
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);

    while (t--) {
        int x, d, k;
        scanf("%d %d %d", &x, &d, &k);
        memcpy(old, a, sizeof a);
        for (int i = x; i <= n; i += x)
            for (int j = 0; j < m; j++) a[i][(j + (d == 0 ? k : m - k)) % m] = old[i][j];

        memcpy(old, a, sizeof a);
        int erased = 0, sum = 0, count = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 0; j < m; j++) {
                if (old[i][j] == old[i][(j + 1) % m]) {
                    a[i][j] = a[i][(j + 1) % m] = 0;
                    erased = 1;
                }
                if (i < n && old[i][j] == old[i + 1][j]) {
                    a[i][j] = a[i + 1][j] = 0;
                    erased = 1;
                }
                sum += old[i][j];
                if (old[i][j] > 0) count++;
            }
        }
        if (erased) continue;

        for (int i = 1; i <= n; i++) {
            for (int j = 0; j < m; j++) {
                if (a[i][j] == 0) continue;
                if (a[i][j] * count > sum) a[i][j]--;
                else if (a[i][j] * count < sum) a[i][j]++;
            }
        }
    }

    int answer = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) answer += a[i][j];
    printf("%d\n", answer);
    return 0;
}
