// expect: accepted
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, r;
  cin >> n >> r;
  int side = 1 << n;
  vector<vector<int>> a(side, vector<int>(side));
  for (auto& row : a)
    for (int& cell : row) cin >> cell;
  auto b = a;
  for (int k, l; r-- && cin >> k >> l; a.swap(b)) {
    // An index's low l bits are its place in a block, and the others are the block's place.
    int moving = k <= 4 ? (1 << l) - 1 : side - (1 << l);
    int motion = (k - 1) % 4;
    for (int i = 0; i < side; i++)
      for (int j = 0; j < side; j++) {
        int row = motion < 2 ? i : j, col = motion < 2 ? j : i;
        if (motion == 0 || motion == 3) row = ~row;
        else col = ~col;
        b[(i & ~moving) | (row & moving)][(j & ~moving) | (col & moving)] = a[i][j];
      }
  }
  for (auto& row : a)
    for (int j = 0; j < side; j++) cout << row[j] << (j + 1 < side ? ' ' : '\n');
}
