# expect: wrong-answer contents-not-turned
n, m, r = map(int, input().split())
a = [input().split() for _ in range(n)]
h, w = n // 2, m // 2
nw, ne, sw, se = (0, 0), (0, w), (h, 0), (h, w)
for op in input().split():
    if op == "1":
        nw, ne, sw, se = sw, se, nw, ne
    elif op == "2":
        nw, ne, sw, se = ne, nw, se, sw
    elif op in "35":
        nw, ne, se, sw = sw, nw, ne, se
    else:
        nw, ne, se, sw = ne, se, sw, nw
for half in (nw, ne), (sw, se):
    for i in range(h):
        print(*(a[top + i][left + j] for top, left in half for j in range(w)))
