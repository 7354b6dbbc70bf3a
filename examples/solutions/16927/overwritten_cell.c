// expect: wrong-answer overwritten-cell
#include <stdio.h>

int a[300][300];

void rotate(int top, int left, int bottom, int right) {
    for (int j = left; j < right; j++) a[top][j] = a[top][j + 1];
    for (int i = top; i < bottom; i++) a[i][right] = a[i + 1][right];
    for (int j = right; j > left; j--) a[bottom][j] = a[bottom][j - 1];
    for (int i = bottom; i > top; i--) a[i][left] = a[i - 1][left];
}

int main(void) {
    int n, m, r;
    scanf("%d %d %d", &n, &m, &r);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);

    for (int d = 0; 2 * d < n && 2 * d < m; d++) {
        int length = 2 * (n - 2 * d) + 2 * (m - 2 * d) - 4;
        for (int t = 0; t < r % length; t++) rotate(d, d, n - 1 - d, m - 1 - d);
    }

    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) printf("%d ", a[i][j]);
        printf("\n");
    }
    return 0;
}
