# expect: wrong-answer line-reversed
for _ in range(int(input())):
    n, d = map(int, input().split())
    cells = [cell for _ in range(n) for cell in input().split()]
    h = n // 2
    falling = [i * n + i for i in range(n)]
    column = [i * n + h for i in range(n)]
    rising = [i * n + n - 1 - i for i in range(n)]
    row = [h * n + i for i in range(n)]
    for _ in range(d % 360 // 45):
        values = [cells[p] for p in falling + column + rising + row]
        for p, value in zip(column + rising + row + falling, values):
            cells[p] = value
    for i in range(n):
        print(" ".join(cells[i * n : i * n + n]))
