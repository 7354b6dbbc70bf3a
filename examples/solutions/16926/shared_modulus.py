# expect: wrong-answer shared-modulus
n, m, r = map(int, input().split())
grid = [input().split() for _ in range(n)]
r %= 2 * (n + m) - 4

for d in range(min(n, m) // 2):
    bottom, right = n - 1 - d, m - 1 - d
    ring = [(d, j) for j in range(d, right)]
    ring += [(i, right) for i in range(d, bottom)]
    ring += [(bottom, j) for j in range(right, d, -1)]
    ring += [(i, d) for i in range(bottom, d, -1)]
    values = [grid[i][j] for i, j in ring]
    for p, (i, j) in enumerate(ring):
        grid[i][j] = values[(p + r) % len(ring)]

for row in grid:
    print(*row)
