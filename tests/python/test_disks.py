"""gyre.DiskBoard against the rules as the statement gives them."""

import copy
import random
import unittest
from fractions import Fraction
from typing import Any

import numpy as np

from gyre import Direction, DiskBoard


def naive_turn(disks: list[list[int]], x: int, d: int, k: int) -> tuple[int, Fraction | None]:
    """0 is an erased place."""
    for disk in disks[x - 1::x]:
        for _ in range(k):
            disk[:] = disk[1:] + disk[:1] if d else disk[-1:] + disk[:-1]
    live = {(i, j): number for i, disk in enumerate(disks) for j, number in enumerate(disk)
            if number}
    size = len(disks[0])
    matched = [(i, j) for (i, j), number in live.items()
               if any(live.get(other) == number for other in
                      ((i - 1, j), (i + 1, j), (i, (j - 1) % size), (i, (j + 1) % size)))]
    for i, j in matched:
        disks[i][j] = 0
    if matched or not live:
        return len(matched), None
    mean = Fraction(sum(live.values()), len(live))
    for (i, j), number in live.items():
        disks[i][j] += (number < mean) - (number > mean)
    return 0, mean


class Board(unittest.TestCase):
    def test_random_boards_follow_the_rules(self) -> None:
        draw = random.Random(1).randint
        for _ in range(200):
            rows, cols, most = draw(1, 6), draw(2, 7), 3 ** draw(1, 12)
            disks = [[draw(1, most) for _ in range(cols)] for _ in range(rows)]
            board = DiskBoard(disks)
            for _ in range(10):
                command = draw(1, rows + 1), draw(0, 1), draw(0, 2 * cols)
                self.assertEqual(board.turn(*command), naive_turn(disks, *command))
                self.assertEqual(board.to_array().tolist(), disks)
                self.assertEqual(board.sum(), np.sum(disks))
                self.assertEqual(board.remaining(), np.count_nonzero(disks))
                self.assertEqual(board.at(rows - 1, 1), disks[-1][1] or None)

    def test_any_integer_array_is_copied(self) -> None:
        for dtype in "u1", ">i4", "i4", "u8":
            numbers = np.arange(1, 13).astype(dtype).reshape(3, 4).T[::-1]
            board, expected = DiskBoard(numbers), numbers.tolist()
            numbers[...] = 1
            self.assertEqual((board.shape, board.to_array().tolist()), ((4, 3), expected))

    def test_commands_of_any_size(self) -> None:
        board = DiskBoard([[5, 5, 9], [1, 2, 3]])
        board.turn(2, Direction.COUNTER_CLOCKWISE, 3**100 + 1)
        self.assertEqual(board.to_array().tolist(), [[0, 0, 9], [2, 3, 1]])
        board.turn(2**100, Direction.CLOCKWISE, 1)
        self.assertEqual(board.to_array().tolist(), [[0, 0, 8], [3, 4, 2]])

    def test_an_empty_board(self) -> None:
        self.assertEqual(DiskBoard([[], []]).turn(1, 0, 1), (0, None))

    def test_a_copy_turns_alone(self) -> None:
        board = DiskBoard([[1, 1, 2]])
        for twin in copy.copy(board), copy.deepcopy(board):
            twin.turn(1, 0, 1)
            self.assertEqual((board.sum(), twin.sum()), (4, 2))

    def test_bad_numbers_are_refused(self) -> None:
        cases: list[tuple[Any, type[Exception], str]] = [
            ([1, 2], ValueError, r"shape \(disks, positions\), not \(2,\)"),
            ([[1, 2], [3]], ValueError, "rows of equal length"),
            ([[1, 0]], ValueError, "from 1 to 2147483647, not 0"),
            ([[1, 2**32 + 1]], ValueError, "not 4294967297"),
            ([[1.5, 2]], TypeError, "not float64")]
        for numbers, error, words in cases:
            with self.assertRaisesRegex(error, words):
                DiskBoard(numbers)

    def test_bad_commands_and_places_change_nothing(self) -> None:
        board = DiskBoard([[1, 1, 2]])
        commands = {"multiple": (0, 0, 1), "direction": (1, -1, 1), "steps": (1, 0, -1)}
        for words, command in commands.items():
            with self.assertRaisesRegex(ValueError, words):
                board.turn(*command)
        for place in (1, 0), (0, -1), (0, 2**70):
            with self.assertRaisesRegex(IndexError, r"outside a board of shape \(1, 3\)"):
                board.at(*place)
        self.assertEqual(board.to_array().tolist(), [[1, 1, 2]])
