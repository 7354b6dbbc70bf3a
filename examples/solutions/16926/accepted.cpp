// expect: accepted
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, m, r;
  cin >> n >> m >> r;
  vector<vector<int>> a(n, vector<int>(m));
  for (auto& row : a)
    for (int& value : row) cin >> value;

  while (r--) {
    for (int d = 0; d < min(n, m) / 2; d++) {
      int bottom = n - 1 - d, right = m - 1 - d;
      int corner = a[d][d];
      for (int j = d; j < right; j++) a[d][j] = a[d][j + 1];
      for (int i = d; i < bottom; i++) a[i][right] = a[i + 1][right];
      for (int j = right; j > d; j--) a[bottom][j] = a[bottom][j - 1];
      for (int i = bottom; i > d; i--) a[i][d] = a[i - 1][d];
      a[d + 1][d] = corner;
    }
  }

  for (auto& row : a) {
    for (int value : row) cout << value << ' ';
    cout << '\n';
  }
}
