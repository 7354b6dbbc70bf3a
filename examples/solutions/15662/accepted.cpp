// expect: accepted
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int t, k;
  cin >> t;
  vector<string> gears(t);
  for (string& gear : gears) cin >> gear;
  cin >> k;
  for (int g, d; k-- && cin >> g >> d;) {
    int chosen = g - 1, first = chosen, last = chosen;
    while (first > 0 && gears[first - 1][2] != gears[first][6]) first--;
    while (last < t - 1 && gears[last][2] != gears[last + 1][6]) last++;
    for (int i = first; i <= last; i++) {
      int way = (i - chosen) % 2 == 0 ? d : -d;
      rotate(gears[i].begin(), gears[i].begin() + (way == 1 ? 7 : 1), gears[i].end());
    }
  }
  cout << count_if(gears.begin(), gears.end(), [](auto& gear) { return gear[0] == '1'; }) << '\n';
}
