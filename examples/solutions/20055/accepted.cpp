// expect: accepted
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, k, steps = 0;
  cin >> n >> k;
  vector<int> durability(2 * n), robot(n);
  for (int& cell : durability) cin >> cell;
  auto step_on = [&](int place) {
    if (robot[place] || durability[place] == 0) return false;
    durability[place]--;
    robot[place] = place != n - 1;
    return true;
  };
  while (count(durability.begin(), durability.end(), 0) < k) {
    steps++;
    rotate(durability.begin(), durability.end() - 1, durability.end());
    rotate(robot.begin(), robot.end() - 1, robot.end());
    robot[n - 1] = false;
    for (int place = n - 2; place >= 0; place--)
      if (robot[place] && step_on(place + 1)) robot[place] = false;
    step_on(0);
  }
  cout << steps << '\n';
}
