# expect: wrong-answer empty-mean integer-mean no-wrap only-disk-x wrong-direction
n, m, t = map(int, input().split())
disks = [list(map(int, input().split())) for _ in range(n)]
places = [(i, j) for i in range(n) for j in range(m)]

for _ in range(t):
    x, d, k = map(int, input().split())
    cut = k if d == 0 else m - k
    disks[x - 1] = disks[x - 1][cut:] + disks[x - 1][:cut]

    alive = [(i, j) for i, j in places if disks[i][j]]
    matched = []
    for i, j in alive:
        if j > 0 and disks[i][j] == disks[i][j - 1]:
            matched += [(i, j), (i, j - 1)]
        if i > 0 and disks[i][j] == disks[i - 1][j]:
            matched += [(i, j), (i - 1, j)]
    for i, j in matched:
        disks[i][j] = 0

    if not matched:
        mean = sum(map(sum, disks)) // len(alive)
        for i, j in alive:
            if disks[i][j] > mean:
                disks[i][j] -= 1
            elif disks[i][j] < mean:
                disks[i][j] += 1

print(sum(map(sum, disks)))
