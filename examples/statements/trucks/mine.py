def solution(boxes, limit):
    trucks = 1
    load = 0
    for box in boxes:
        if load + box >= limit:
            trucks += 1
            load = 0
        load += box
    return trucks
