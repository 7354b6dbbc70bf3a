# expect: wrong-answer shared-modulus
class Solution:
    def rotateGrid(self, grid: List[List[int]], k: int) -> List[List[int]]:
        m, n = len(grid), len(grid[0])
        k %= 2 * (m + n) - 4
        for d in range(min(m, n) // 2):
            ring = [(d, j) for j in range(d, n - 1 - d)]
            ring += [(i, n - 1 - d) for i in range(d, m - 1 - d)]
            ring += [(m - 1 - d, j) for j in range(n - 1 - d, d, -1)]
            ring += [(i, d) for i in range(m - 1 - d, d, -1)]
            values = deque(grid[i][j] for i, j in ring)
            values.rotate(-k)
            for (i, j), value in zip(ring, values):
                grid[i][j] = value
        return grid
