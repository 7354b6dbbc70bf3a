# expect: accepted
SPOKES = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    a = [input().split() for _ in range(n)]
    h = n // 2
    for reach in range(1, h + 1):
        ring = [(h + down * reach, h + right * reach) for down, right in SPOKES]
        values = [a[i][j] for i, j in ring]
        for k, (i, j) in enumerate(ring):
            a[i][j] = values[(k - d // 45) % 8]
    print("\n".join(" ".join(row) for row in a))
