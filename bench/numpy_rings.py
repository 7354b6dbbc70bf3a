"""Times gyre.rotate_rings beside numpy.roll for each ring, and prints a table."""

import time
import timeit
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import gyre

STEPS = 999_999_937
REPEATS = 7
WORK = (("int32", (300, 300)), ("int32", (3000, 3000)), ("float64", (2000, 2000)),
        ("uint8", (3000, 3000)), ("uint8", (1080, 1920, 3)), ("uint8", (3000, 4000, 3)),
        ("float32", (1080, 1920, 3)))


def roll_rings(grid: NDArray[Any], steps: int, *, in_place: bool) -> NDArray[Any]:
    """Four slices for each ring, with no index arrays. Every side in WORK is even."""
    result = grid if in_place else np.empty_like(grid)
    for near in range(min(grid.shape[:2]) // 2):
        bottom, right = grid.shape[0] - 1 - near, grid.shape[1] - 1 - near
        sides: list[Any] = [np.s_[near, near:right], np.s_[near:bottom, right],
                            np.s_[bottom, right:near:-1], np.s_[bottom:near:-1, near]]
        pieces = [grid[side] for side in sides]
        rolled = np.roll(np.concatenate(pieces), -steps, axis=0)
        start = 0
        for side, piece in zip(sides, pieces):
            result[side] = rolled[start:start + len(piece)]
            start += len(piece)
    return result


def compare(grid: NDArray[Any], in_place: bool) -> str:
    """gyre's median processor time, and NumPy's over it. The two take turns."""
    ours = partial(gyre.rotate_rings, grid, STEPS, in_place=in_place)
    theirs = partial(roll_rings, grid, STEPS, in_place=in_place)
    rounds = [[timeit.timeit(run, timer=time.process_time, number=1) for run in (ours, theirs)]
              for _ in range(REPEATS)]
    our_time, their_time = np.median(rounds, axis=0)
    return f"{our_time * 1000:.3g} ms | {their_time / our_time:.1f}x"


def main() -> None:
    print("| Array | In place | NumPy / gyre | New array | NumPy / gyre |")
    print("| --- | --- | --- | --- | --- |")
    for dtype, shape in WORK:
        grid = np.random.default_rng(1).integers(0, 256, shape).astype(dtype)
        assert np.array_equal(gyre.rotate_rings(grid, STEPS),
                              roll_rings(grid, STEPS, in_place=False))
        name = f"{dtype} {'x'.join(map(str, shape))}"
        print(f"| {name} | {compare(grid, True)} | {compare(grid, False)} |", flush=True)


if __name__ == "__main__":
    main()
