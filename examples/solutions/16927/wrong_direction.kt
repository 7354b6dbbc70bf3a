// expect: wrong-answer wrong-direction
fun readInts() = readLine()!!.trim().split(" ").map { it.toInt() }

fun main() {
    val (n, m, r) = readInts()
    val grid = Array(n) { readInts().toIntArray() }

    for (d in 0 until minOf(n, m) / 2) {
        val bottom = n - 1 - d
        val right = m - 1 - d
        val ring = ArrayList<Pair<Int, Int>>()
        for (j in d until right) ring.add(Pair(d, j))
        for (i in d until bottom) ring.add(Pair(i, right))
        for (j in right downTo d + 1) ring.add(Pair(bottom, j))
        for (i in bottom downTo d + 1) ring.add(Pair(i, d))
        val values = ring.map { (i, j) -> grid[i][j] }
        for (p in ring.indices) {
            val (i, j) = ring[(p + r) % ring.size]
            grid[i][j] = values[p]
        }
    }

    println(grid.joinToString("\n") { it.joinToString(" ") })
}
