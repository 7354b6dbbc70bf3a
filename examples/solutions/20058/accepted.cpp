// expect: accepted
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int side;
vector<vector<int>> ice;

bool icy(int i, int j) { return i >= 0 && i < side && j >= 0 && j < side && ice[i][j] > 0; }

void turn(int block) {
  auto next = ice;
  for (int i = 0; i < side; i++)
    for (int j = 0; j < side; j++) {
      int y = i % block, x = j % block;
      next[i - y + x][j - x + block - 1 - y] = ice[i][j];
    }
  ice = next;
}

void melt() {
  auto next = ice;
  for (int i = 0; i < side; i++)
    for (int j = 0; j < side; j++)
      if (icy(i, j) && icy(i - 1, j) + icy(i + 1, j) + icy(i, j - 1) + icy(i, j + 1) < 3) next[i][j]--;
  ice = next;
}

int clear_group(int i, int j) {
  if (!icy(i, j)) return 0;
  ice[i][j] = 0;
  int cells = 1;
  for (int step : {-1, 1}) cells += clear_group(i + step, j) + clear_group(i, j + step);
  return cells;
}

int main() {
  int n, q, total = 0, largest = 0;
  cin >> n >> q;
  side = 1 << n;
  ice.assign(side, vector<int>(side));
  for (auto& row : ice)
    for (int& cell : row) cin >> cell;
  for (int level; q-- && cin >> level;) {
    turn(1 << level);
    melt();
  }
  for (auto& row : ice)
    for (int cell : row) total += cell;
  for (int i = 0; i < side; i++)
    for (int j = 0; j < side; j++) largest = max(largest, clear_group(i, j));
  cout << total << '\n' << largest << '\n';
}
