# expect: wrong-answer assumes-square
def solution(rows, columns, queries):
    board = [[i * rows + j + 1 for j in range(columns)] for i in range(rows)]
    answer = []
    for x1, y1, x2, y2 in queries:
        border = [(x1, y) for y in range(y1, y2)] + [(x, y2) for x in range(x1, x2)]
        border += [(x2, y) for y in range(y2, y1, -1)] + [(x, y1) for x in range(x2, x1, -1)]
        values = [board[x - 1][y - 1] for x, y in border]
        for at, (x, y) in enumerate(border):
            board[x - 1][y - 1] = values[at - 1]
        answer.append(min(values))
    return answer


print(solution(3, 3, [[1, 1, 2, 2], [1, 2, 2, 3]]))
