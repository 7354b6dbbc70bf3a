# expect: wrong-answer grid-not-restored
from itertools import permutations

n, m, k = map(int, input().split())
given = [list(map(int, input().split())) for _ in range(n)]
turns = [list(map(int, input().split())) for _ in range(k)]
best = 10**9
for order in permutations(turns):
    a = given[:]
    for r, c, s in order:
        r, c = r - 1, c - 1
        for d in range(1, s + 1):
            ring = [(r - d, j) for j in range(c - d, c + d)] + [(i, c + d) for i in range(r - d, r + d)]
            ring += [(2 * r - i, 2 * c - j) for i, j in ring]
            old = [a[i][j] for i, j in ring]
            for p, (i, j) in enumerate(ring):
                a[i][j] = old[p - 1]
    best = min(best, min(map(sum, a)))
print(best)
