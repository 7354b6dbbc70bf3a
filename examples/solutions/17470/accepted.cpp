// expect: accepted
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

Grid turned(const Grid& a) {
  int n = a.size(), m = a[0].size();
  Grid b(m, vector<int>(n));
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) b[j][n - 1 - i] = a[i][j];
  return b;
}

void slide(Grid& a) {
  int h = a.size() / 2, w = a[0].size() / 2;
  for (int i = 0; i < h; i++)
    for (int j = 0; j < w; j++) {
      swap(a[i][j], a[i][j + w]);
      swap(a[i][j], a[i + h][j + w]);
      swap(a[i][j], a[i + h][j]);
    }
}

int main() {
  ios::sync_with_stdio(false);
  int n, m, r;
  cin >> n >> m >> r;
  Grid a(n, vector<int>(m));
  for (auto& row : a)
    for (int& cell : row) cin >> cell;
  // Any list of operations equals some turns, then some slides, then perhaps a mirror.
  int turns = 0, slides = 0;
  bool mirrored = false;
  for (int op; r-- && cin >> op;) {
    int forward = mirrored ? 3 : 1;
    if (op <= 2) mirrored = !mirrored;
    if (op == 1) turns += 2;
    if (op == 3) turns += forward;
    if (op == 4) turns += 4 - forward;
    if (op == 5) slides += forward;
    if (op == 6) slides += 4 - forward;
  }
  for (int i = 0; i < turns % 4; i++) a = turned(a);
  for (int i = 0; i < slides % 4; i++) slide(a);
  for (auto& row : a) {
    if (mirrored) reverse(row.begin(), row.end());
    for (size_t j = 0; j < row.size(); j++) cout << row[j] << (j + 1 < row.size() ? ' ' : '\n');
  }
}
