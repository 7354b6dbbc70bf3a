# expect: runtime-error recursion-depth
def erase(i, j, value):
    count = 0
    for ni, nj in (i, (j + 1) % m), (i, (j - 1) % m), (i + 1, j), (i - 1, j):
        if 0 <= ni < n and disks[ni][nj] == value:
            disks[i][j] = disks[ni][nj] = 0
            count += 1 + erase(ni, nj, value)
    return count


n, m, t = map(int, input().split())
disks = [list(map(int, input().split())) for _ in range(n)]
places = [(i, j) for i in range(n) for j in range(m)]

for _ in range(t):
    x, d, k = map(int, input().split())
    cut = m - k if d == 0 else k
    for i in range(x - 1, n, x):
        disks[i] = disks[i][cut:] + disks[i][:cut]

    alive = [(i, j) for i, j in places if disks[i][j]]
    matched = 0
    for i, j in alive:
        if disks[i][j]:
            matched += erase(i, j, disks[i][j])

    if alive and not matched:
        mean = sum(map(sum, disks)) / len(alive)
        for i, j in alive:
            if disks[i][j] > mean:
                disks[i][j] -= 1
            elif disks[i][j] < mean:
                disks[i][j] += 1

print(sum(map(sum, disks)))
