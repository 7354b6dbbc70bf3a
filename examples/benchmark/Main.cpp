#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    scanf("%d", &n);
    vector<long long> profits(n);
    for (auto& profit : profits) scanf("%lld", &profit);
    long long best = profits[0], total = 0;
    for (long long profit : profits) {
        total = max(total + profit, profit);
        best = max(best, total);
    }
    printf("%lld\n", best);
}
