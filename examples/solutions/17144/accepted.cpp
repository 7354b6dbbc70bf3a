// expect: accepted
#include <iostream>
#include <vector>
using namespace std;

int rows, cols;
vector<vector<int>> room;

void spread() {
  const auto old = room;
  auto give = [&](int i, int j, int y, int x) {
    if (y < 0 || y >= rows || x < 0 || x >= cols || old[y][x] < 0) return;
    room[y][x] += old[i][j] / 5;
    room[i][j] -= old[i][j] / 5;
  };
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++) {
      if (old[i][j] < 0) continue;
      for (int step : {-1, 1}) give(i, j, i + step, j), give(i, j, i, j + step);
    }
}

// Clean air leaves the purifier along row `own`, and comes back by row `edge`.
void blow(int own, int edge) {
  int carried = 0, step = edge > own ? 1 : -1;
  for (int j = 1; j < cols - 1; j++) swap(carried, room[own][j]);
  for (int i = own; i != edge; i += step) swap(carried, room[i][cols - 1]);
  for (int j = cols - 1; j > 0; j--) swap(carried, room[edge][j]);
  for (int i = edge; i != own; i -= step) swap(carried, room[i][0]);
}

int main() {
  int seconds, upper = 0, total = 0;
  cin >> rows >> cols >> seconds;
  room.assign(rows, vector<int>(cols));
  for (auto& row : room)
    for (int& dust : row) cin >> dust;
  while (room[upper][0] != -1) upper++;
  while (seconds--) {
    spread();
    blow(upper, 0);
    blow(upper + 1, rows - 1);
  }
  for (auto& row : room)
    for (int dust : row) total += dust > 0 ? dust : 0;
  cout << total << '\n';
}
