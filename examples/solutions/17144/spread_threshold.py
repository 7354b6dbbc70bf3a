# expect: wrong-answer spread-threshold
r, c, t = map(int, input().split())
room = {(i, j): int(word) for i in range(r) for j, word in enumerate(input().split())}
upper, lower = (i for i in range(r) if room[i, 0] == -1)
del room[upper, 0], room[lower, 0]


def loop(own, edge, step):
    cells = [(own, j) for j in range(1, c - 1)] + [(i, c - 1) for i in range(own, edge, step)]
    return cells + [(edge, j) for j in range(c - 1, 0, -1)] + [(i, 0) for i in range(edge, own, -step)]


for _ in range(t):
    for (i, j), share in [(cell, dust // 5) for cell, dust in room.items() if dust > 5]:
        for beside in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if beside in room:
                room[beside] += share
                room[i, j] -= share
    for cells in loop(upper, 0, -1), loop(lower, r - 1, 1):
        room.update(zip(cells, [0] + [room[cell] for cell in cells]))
print(sum(room.values()))
