# expect: wrong-answer contents-turned
MOTIONS = [
    lambda g: g[::-1],
    lambda g: [row[::-1] for row in g],
    lambda g: [list(col) for col in zip(*reversed(g))],
    lambda g: [list(col) for col in zip(*g)][::-1],
]
n, r = map(int, input().split())
a = [input().split() for _ in range(2**n)]
for _ in range(r):
    k, level = map(int, input().split())
    side = 2**level if k <= 4 else 2**n
    for top in range(0, 2**n, side):
        band = a[top : top + side]
        for left in range(0, 2**n, side):
            block = MOTIONS[(k - 1) % 4]([row[left : left + side] for row in band])
            for row, part in zip(band, block):
                row[left : left + side] = part
for row in a:
    print(*row)
