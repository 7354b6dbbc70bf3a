// expect: time-limit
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
    vector<vector<int>> next = a;
    for (int d = 0; d < min(n, m) / 2; d++) {
      int bottom = n - 1 - d, right = m - 1 - d;
      for (int i = d; i <= bottom; i++) {
        for (int j = d; j <= right; j++) {
          if (i == d && j > d)
            next[i][j - 1] = a[i][j];
          else if (j == d && i < bottom)
            next[i + 1][j] = a[i][j];
          else if (i == bottom && j < right)
            next[i][j + 1] = a[i][j];
          else if (j == right)
            next[i - 1][j] = a[i][j];
        }
      }
    }
    a = next;
  }

  for (auto& row : a) {
    for (int value : row) cout << value << ' ';
    cout << '\n';
  }
}
