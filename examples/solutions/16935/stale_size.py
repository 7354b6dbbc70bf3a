# expect: wrong-answer stale-size
n, m, r = map(int, input().split())
a = [input().split() for _ in range(n)]
for op in input().split():
    h, w = n // 2, m // 2
    if op == "1":
        a = a[::-1]
    elif op == "2":
        a = [row[::-1] for row in a]
    elif op == "3":
        a = [list(row) for row in zip(*a[::-1])]
    elif op == "4":
        a = [list(row) for row in zip(*a)][::-1]
    elif op == "5":
        a = [a[i + h][:w] + a[i][:w] for i in range(h)] + [a[i + h][w:] + a[i][w:] for i in range(h)]
    else:
        a = [a[i][w:] + a[i + h][w:] for i in range(h)] + [a[i][:w] + a[i + h][:w] for i in range(h)]
for row in a:
    print(*row)
