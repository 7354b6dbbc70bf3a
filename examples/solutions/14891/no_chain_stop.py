# expect: wrong-answer no-chain-stop
gears = [input().strip() for _ in range(4)]


def turned(gear, d):
    return gear[-d:] + gear[:-d]


for _ in range(int(input())):
    g, d = map(int, input().split())
    g -= 1
    way = [0] * 4
    way[g] = d
    for i in range(g, 0, -1):
        if gears[i][6] != gears[i - 1][2]:
            way[i - 1] = d if (g - i) % 2 else -d
    for i in range(g, 3):
        if gears[i][2] != gears[i + 1][6]:
            way[i + 1] = d if (i - g) % 2 else -d
    gears = [turned(gears[i], way[i]) for i in range(4)]

print(sum(2**i for i in range(4) if gears[i][0] == "1"))
