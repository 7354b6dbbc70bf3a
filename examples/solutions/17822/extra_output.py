# expect: wrong-answer extra-output
n, m, t = map(int, input("Enter N, M and T: ").split())
disks = [list(map(int, input().split())) for _ in range(n)]
places = [(i, j) for i in range(n) for j in range(m)]

for _ in range(t):
    x, d, k = map(int, input().split())
    cut = m - k if d == 0 else k
    for i in range(x - 1, n, x):
        disks[i] = disks[i][cut:] + disks[i][:cut]

    alive = [(i, j) for i, j in places if disks[i][j]]
    matched = []
    for i, j in alive:
        if disks[i][j] == disks[i][(j + 1) % m]:
            matched += [(i, j), (i, (j + 1) % m)]
        if i > 0 and disks[i][j] == disks[i - 1][j]:
            matched += [(i, j), (i - 1, j)]
    for i, j in matched:
        disks[i][j] = 0

    if alive and not matched:
        mean = sum(map(sum, disks)) / len(alive)
        for i, j in alive:
            if disks[i][j] > mean:
                disks[i][j] -= 1
            elif disks[i][j] < mean:
                disks[i][j] += 1

print(sum(map(sum, disks)))
