# expect: wrong-answer turn-while-checking
gears = [input().strip() for _ in range(4)]


def turn(g, d, came_from):
    gears[g] = gears[g][-d:] + gears[g][:-d]
    if g > 0 and g - 1 != came_from and gears[g][6] != gears[g - 1][2]:
        turn(g - 1, -d, g)
    if g < 3 and g + 1 != came_from and gears[g][2] != gears[g + 1][6]:
        turn(g + 1, -d, g)


for _ in range(int(input())):
    g, d = map(int, input().split())
    turn(g - 1, d, -1)

print(sum(2**i for i in range(4) if gears[i][0] == "1"))
