for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    best = 0
    now = 0
    for x in a:
        now = max(now + x, x)
        best = max(best, now)
    print(best)
