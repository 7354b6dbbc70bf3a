from itertools import accumulate

input()
lowest, gains = 0, []
for total in accumulate(map(int, input().split())):
    gains.append(total - lowest)
    lowest = min(lowest, total)
print(max(gains))
