// expect: time-limit step-by-step
#include <cstdio>
#include <cstring>
#include <utility>

int a[100][100], b[100][100];

int main() {
  int n, m, r;
  scanf("%d %d %d", &n, &m, &r);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
  while (r--) {
    int op, h = n / 2, w = m / 2;
    scanf("%d", &op);
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++) {
        if (op == 1) b[n - 1 - i][j] = a[i][j];
        else if (op == 2) b[i][m - 1 - j] = a[i][j];
        else if (op == 3) b[j][n - 1 - i] = a[i][j];
        else if (op == 4) b[m - 1 - j][i] = a[i][j];
        else if (((i < h) == (j < w)) == (op == 5)) b[i][(j + w) % m] = a[i][j];
        else b[(i + h) % n][j] = a[i][j];
      }
    if (op == 3 || op == 4) std::swap(n, m);
    memcpy(a, b, sizeof a);
  }
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) printf("%d%c", a[i][j], j + 1 < m ? ' ' : '\n');
}
