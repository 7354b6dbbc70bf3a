#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<int> u(m), v(m), w(m), dist(n + 1, -1);
    for (int i = 0; i < m; i++) scanf("%d %d %d", &u[i], &v[i], &w[i]);
    dist[1] = 0;
    for (int round = 0; round < n; round++) {
        for (int i = 0; i < m; i++) {
            int a = u[i], b = v[i];
            if (dist[a] != -1 && (dist[b] == -1 || dist[a] + w[i] < dist[b])) dist[b] = dist[a] + w[i];
            if (dist[b] != -1 && (dist[a] == -1 || dist[b] + w[i] < dist[a])) dist[a] = dist[b] + w[i];
        }
    }
    printf("%d\n", dist[n]);
}
