# expect: wrong-answer free-last-step
from itertools import count

n, k = map(int, input().split())
belt = list(map(int, input().split()))
robots = set()
for step in count(1):
    belt.insert(0, belt.pop())
    robots = {place + 1 for place in robots} - {n - 1}
    for place in sorted(robots, reverse=True):
        if place + 1 not in robots and belt[place + 1]:
            robots.remove(place)
            if place + 1 < n - 1:
                robots.add(place + 1)
                belt[place + 1] -= 1
    if belt[0]:
        robots.add(0)
        belt[0] -= 1
    if belt.count(0) >= k:
        print(step)
        break
