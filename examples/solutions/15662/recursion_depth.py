# expect: runtime-error recursion-depth
def tooth(gear, i):
    return gears[gear] >> (7 - i) & 1


def drive(gear, source, d):
    for other, own_tooth, other_tooth in ((gear - 1, 6, 2), (gear + 1, 2, 6)):
        if other != source and 0 <= other < t:
            if tooth(gear, own_tooth) != tooth(other, other_tooth):
                drive(other, gear, -d)
    bits = gears[gear]
    gears[gear] = (bits >> 1 | bits << 7 if d == 1 else bits << 1 | bits >> 7) & 255


t = int(input())
gears = [int(input(), 2) for _ in range(t)]
for _ in range(int(input())):
    g, d = map(int, input().split())
    drive(g - 1, None, d)
print(sum(tooth(gear, 0) for gear in range(t)))
