# expect: wrong-answer melt-while-scanning
def icy_neighbours(i, j):
    return [cell for cell in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)) if cell in ice]


n, q = map(int, input().split())
ice = {(i, j): int(word) for i in range(2**n) for j, word in enumerate(input().split()) if int(word)}
for level in map(int, input().split()):
    s = 2**level
    ice = {(i - i % s + j % s, j - j % s + s - 1 - i % s): amount for (i, j), amount in ice.items()}
    for cell in sorted(ice):
        if len(icy_neighbours(*cell)) < 3:
            ice[cell] -= 1
            if ice[cell] == 0:
                del ice[cell]
print(sum(ice.values()))
largest = 0
while ice:
    group = [ice.popitem()[0]]
    for cell in group:
        for other in icy_neighbours(*cell):
            del ice[other]
            group.append(other)
    largest = max(largest, len(group))
print(largest)
