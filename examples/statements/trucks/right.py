def solution(boxes, limit):
    answer, room = 0, 0
    for weight in boxes:
        if weight > room:
            answer, room = answer + 1, limit
        room -= weight
    return answer
