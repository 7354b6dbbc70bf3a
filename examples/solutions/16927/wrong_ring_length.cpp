// expect: wrong-answer wrong-ring-length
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

  int length = 2 * (n + m) - 4;
  for (int d = 0; d < min(n, m) / 2; d++) {
    vector<int*> ring;
    for (int j = d; j < m - 1 - d; j++) ring.push_back(&a[d][j]);
    for (int i = d; i < n - 1 - d; i++) ring.push_back(&a[i][m - 1 - d]);
    for (int j = m - 1 - d; j > d; j--) ring.push_back(&a[n - 1 - d][j]);
    for (int i = n - 1 - d; i > d; i--) ring.push_back(&a[i][d]);
    vector<int> values;
    for (int* cell : ring) values.push_back(*cell);
    int shift = r % length;
    for (size_t p = 0; p < ring.size(); p++) *ring[p] = values[(p + shift) % ring.size()];
    length -= 4;
  }

  for (auto& row : a) {
    for (int value : row) cout << value << ' ';
    cout << '\n';
  }
}
