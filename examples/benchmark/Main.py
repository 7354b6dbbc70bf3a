n = int(input())
profits = list(map(int, input().split()))
best = profits[0]
total = 0
for profit in profits:
    total = max(total + profit, profit)
    best = max(best, total)
print(best)
