// expect: wrong-answer negative-angle
#include <cstdlib>
#include <iostream>
#include <utility>
using namespace std;

int a[499][499];

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int t, n, d;
  for (cin >> t; t-- && cin >> n >> d;) {
    for (int i = 0; i < n * n; i++) cin >> a[i / n][i % n];
    int h = n / 2;
    for (int steps = abs(d) / 45; steps > 0; steps--)
      for (int lo = 0, hi = n - 1; lo < hi; lo++, hi--)
        for (int* next : {&a[lo][h], &a[lo][hi], &a[h][hi], &a[hi][hi], &a[hi][h], &a[hi][lo], &a[h][lo]})
          swap(a[lo][lo], *next);
    for (int i = 0; i < n * n; i++) cout << a[i / n][i % n] << (i % n + 1 < n ? ' ' : '\n');
  }
}
