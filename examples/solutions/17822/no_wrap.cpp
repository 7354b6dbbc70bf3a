// expect: wrong-answer no-wrap
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, m, t;
  cin >> n >> m >> t;
  vector<vector<int>> a(n, vector<int>(m));
  for (auto& row : a)
    for (int& value : row) cin >> value;

  while (t--) {
    int x, d, k;
    cin >> x >> d >> k;
    for (int i = 0; i < n; i++)
      if ((i + 1) % x == 0) rotate(a[i].begin(), a[i].begin() + (d == 0 ? m - k : k), a[i].end());

    auto next = a;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < m; j++) {
        if (j + 1 < m && a[i][j] == a[i][j + 1]) next[i][j] = next[i][j + 1] = 0;
        if (i + 1 < n && a[i][j] == a[i + 1][j]) next[i][j] = next[i + 1][j] = 0;
      }
    }
    if (next != a) {
      a = next;
      continue;
    }

    int sum = 0, count = 0;
    for (auto& row : a) {
      for (int value : row) {
        sum += value;
        if (value > 0) count++;
      }
    }
    if (count == 0) break;
    double mean = (double)sum / count;
    for (auto& row : a) {
      for (int& value : row) {
        if (value == 0) continue;
        if (value > mean)
          value--;
        else if (value < mean)
          value++;
      }
    }
  }

  int answer = 0;
  for (auto& row : a)
    for (int value : row) answer += value;
  cout << answer << '\n';
}
