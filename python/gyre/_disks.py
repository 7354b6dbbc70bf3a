"""DiskBoard, and what its commands take and give."""

from __future__ import annotations

import copy
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gyre import _native
from gyre._arguments import as_array, as_integer

LARGEST_NUMBER = 2**31 - 1


class Direction(IntEnum):
    """Which way disks turn. The values are those of Baekjoon 17822."""

    CLOCKWISE = 0
    COUNTER_CLOCKWISE = 1


class TurnResult(NamedTuple):
    """What one command did: how many numbers it `erased`, or else the exact `mean` that it
    adjusted them around. On an empty board, `erased` is 0 and `mean` is None."""

    erased: int
    mean: Fraction | None


class DiskBoard:
    """Concentric numbered disks that turn and erase equal neighbours, as in Baekjoon 17822.

    Row i is disk i + 1, innermost first; its numbers run clockwise from twelve o'clock. A number's
    neighbours are the two beside it on its disk (the first and last positions touch) and those at
    the same position on the disks just inside and outside it.

    >>> board = DiskBoard([[1, 2, 3], [5, 6, 1]])
    >>> board.turn(2, Direction.CLOCKWISE, 1)
    TurnResult(erased=2, mean=None)
    >>> board.sum()
    16
    """

    def __init__(self, numbers: ArrayLike) -> None:
        """Copy `numbers`, a disk a row.

        Raises:
            ValueError: The shape is not (disks, positions), or a number is outside 1 to 2**31 - 1.
            TypeError: The numbers are not integers.
        """
        grid = as_array(numbers, "numbers")
        if grid.ndim != 2:
            raise ValueError(f"numbers must have shape (disks, positions), not {grid.shape}")
        if grid.size > 0:
            if grid.dtype.kind not in "iu":
                raise TypeError(
                    f"numbers must be integers from 1 to {LARGEST_NUMBER}, not {grid.dtype}")
            for extreme in int(grid.min()), int(grid.max()):
                if not 1 <= extreme <= LARGEST_NUMBER:
                    raise ValueError(f"numbers must be from 1 to {LARGEST_NUMBER}, not {extreme}")
        self._shape = (grid.shape[0], grid.shape[1])
        self._board = _native.Board(np.require(grid, np.int32, ["C_CONTIGUOUS", "ALIGNED"]))

    @property
    def shape(self) -> tuple[int, int]:
        """How many disks there are, and how many positions on each."""
        return self._shape

    def turn(
        self, multiple: SupportsIndex, direction: Direction | int, steps: SupportsIndex
    ) -> TurnResult:
        """Turn the disks whose one-based number is a multiple of `multiple` by `steps` places.

        Then every number that equals a neighbour is erased, all at once. If there is none, numbers
        above the mean lose 1 and numbers below it gain 1. The time is at most O(disks * positions).

        Raises:
            ValueError: `multiple` is under 1, `steps` is negative, or `direction` is neither 0
                (clockwise) nor 1. The board is as it was.
            TypeError: `multiple` or `steps` is no integer.
        """
        multiple = as_integer(multiple, "multiple")
        steps = as_integer(steps, "steps")
        if multiple < 1:
            raise ValueError(f"multiple must be at least 1, not {multiple}")
        if direction not in tuple(Direction):
            raise ValueError("direction must be Direction.CLOCKWISE (0) or "
                             f"Direction.COUNTER_CLOCKWISE (1), not {direction!r}")
        if steps < 0:
            raise ValueError(f"steps must not be negative, but is {steps}")
        disks, positions = self._shape
        # The library counts in 64 bits, and these smaller numbers have the same effect.
        erased, total, count = self._board.turn(
            min(multiple, disks + 1), bool(direction == Direction.CLOCKWISE),
            steps % max(positions, 1))
        return TurnResult(erased, Fraction(total, count) if count else None)

    def sum(self) -> int:
        """The sum of the numbers that remain. Time O(1)."""
        return self._board.sum()

    def remaining(self) -> int:
        """How many numbers remain. Time O(1)."""
        return self._board.remaining()

    def at(self, disk: SupportsIndex, position: SupportsIndex) -> int | None:
        """The number now at a zero-based disk and position, or None if it was erased. Time O(1).

        Raises:
            IndexError: The place is outside the board, as a negative one is.
        """
        place = as_integer(disk, "disk"), as_integer(position, "position")
        if not all(0 <= index < size for index, size in zip(place, self._shape)):
            raise IndexError(f"{place} is outside a board of shape {self._shape}")
        return self._board.at(*place)

    def to_array(self) -> NDArray[np.int32]:
        """A new array of the numbers as they now lie, with 0 where one was erased."""
        numbers = np.empty(self._shape, np.int32)
        self._board.copy_to(numbers)
        return numbers

    def __copy__(self) -> DiskBoard:
        """A board in the same state, which turns independently of this one."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _board=copy.copy(self._board))
        return twin

    def __deepcopy__(self, memo: object) -> DiskBoard:
        return copy.copy(self)

    def __repr__(self) -> str:
        return f"<DiskBoard of shape {self._shape}: {self.remaining()} numbers, sum {self.sum()}>"
