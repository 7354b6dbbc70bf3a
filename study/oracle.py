"""Naive solvers, written from the rules alone so that they cannot share a bug with gyre."""

from fractions import Fraction
from functools import cache

RINGS = "16927"
DISKS = "17822"
GEARS = "14891"
FLIPS = "16935"
SQUARES = "17406"


@cache
def solve(problem: str, text: str) -> str:
    header, *rows = ([int(word) for word in line.split()] for line in text.splitlines())
    n, _, count = header
    if problem == DISKS:
        return f"{_turn_disks(rows[:n], rows[n:n + count])}\n"
    return "".join(" ".join(map(str, row)) + "\n" for row in _rotate_rings(rows[:n], count))


def same_answer(actual: str, expected: str) -> bool:
    """Compares as the judge does: spaces at a line's end and final blank lines do not count."""
    def lines(text: str) -> list[str]:
        return [line.rstrip() for line in text.rstrip().splitlines()]
    return lines(actual) == lines(expected)


def _rotate_rings(grid: list[list[int]], steps: int) -> list[list[int]]:
    n, m = len(grid), len(grid[0])

    def source(i: int, j: int) -> int:
        depth = min(i, j, n - 1 - i, m - 1 - j)
        bottom, right = n - 1 - depth, m - 1 - depth
        if i == depth and j < right:
            return i * m + j + 1
        if j == right and i < bottom:
            return (i + 1) * m + j
        if i == bottom and j > depth:
            return i * m + j - 1
        return (i - 1) * m + j

    # Squaring one step's permutation reaches R = 10^9 without ever measuring a ring.
    step = [source(i, j) for i in range(n) for j in range(m)]
    cells = [value for row in grid for value in row]
    while steps:
        if steps % 2:
            cells = [cells[place] for place in step]
        step = [step[place] for place in step]
        steps //= 2
    return [cells[i * m:(i + 1) * m] for i in range(n)]


def _turn_disks(grid: list[list[int]], commands: list[list[int]]) -> int:
    m = len(grid[0])
    board = {(i, j): value for i, row in enumerate(grid, 1) for j, value in enumerate(row)}
    for x, d, k in commands:
        shift = k if d == 0 else -k
        board = {(i, (j + shift) % m if i % x == 0 else j): v for (i, j), v in board.items()}
        kept = {
            (i, j): v for (i, j), v in board.items()
            if v not in map(board.get, [(i - 1, j), (i + 1, j), (i, (j - 1) % m), (i, (j + 1) % m)])
        }
        if kept and len(kept) == len(board):
            mean = Fraction(sum(kept.values()), len(kept))
            kept = {place: v + (v < mean) - (v > mean) for place, v in kept.items()}
        board = kept
    return sum(board.values())
