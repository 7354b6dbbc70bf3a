// expect: wrong-answer min-misses-corner
class Solution {
    fun solution(rows: Int, columns: Int, queries: Array<IntArray>): IntArray {
        val board = Array(rows + 1) { i -> IntArray(columns + 1) { j -> (i - 1) * columns + j } }
        return queries.map { (x1, y1, x2, y2) ->
            val corner = board[x1][y1]
            var least = Int.MAX_VALUE
            fun put(x: Int, y: Int, value: Int) {
                board[x][y] = value
                least = minOf(least, value)
            }
            for (x in x1 until x2) put(x, y1, board[x + 1][y1])
            for (y in y1 until y2) put(x2, y, board[x2][y + 1])
            for (x in x2 downTo x1 + 1) put(x, y2, board[x - 1][y2])
            for (y in y2 downTo y1 + 2) put(x1, y, board[x1][y - 1])
            board[x1][y1 + 1] = corner
            least
        }.toIntArray()
    }
}
