"""gyre.rotate_rings against a cell-by-cell solver. scripts/test-python runs this on the wheel."""

import doctest
import itertools
import random
import sys
import threading
import unittest
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import DTypeLike, NDArray

import gyre

Array = NDArray[Any]
View = Callable[[Array], Array]


def naive(grid: Array, steps: int) -> Array:
    rows, cols = grid.shape[:2]
    down, across = np.indices((rows, cols))
    for near in range(min(rows, cols) // 2):
        bottom, right = rows - 1 - near, cols - 1 - near
        clockwise = ([(near, col) for col in range(near, right)]
                     + [(row, right) for row in range(near, bottom)]
                     + [(bottom, col) for col in range(right, near, -1)]
                     + [(row, near) for row in range(bottom, near, -1)])
        for index, place in enumerate(clockwise):
            down[place], across[place] = clockwise[(index + steps) % len(clockwise)]
    turned: Array = grid[down, across]
    return turned


def noise(shape: tuple[int, ...], dtype: DTypeLike = np.int32, offset: int = 0) -> Array:
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    memory = bytearray(np.random.default_rng(size).bytes(offset + size))
    return np.frombuffer(memory, dtype, offset=offset).reshape(shape)


class Turning(unittest.TestCase):
    def check(self, whole: Array, steps: int, view: View = lambda array: array) -> None:
        """Turns a view of `whole` both ways. Compares bytes, since noise holds NaNs."""
        before, expected = whole.tobytes(), whole.copy()
        view(expected)[...] = naive(view(whole), steps)
        grid = view(whole)

        new = gyre.rotate_rings(grid, steps)
        self.assertEqual((new.shape, new.dtype), (grid.shape, grid.dtype))
        self.assertTrue(new.tobytes() == view(expected).tobytes(), "the new array is wrong")
        self.assertFalse(np.shares_memory(new, whole))
        self.assertTrue(whole.tobytes() == before, "the argument changed")

        self.assertIs(gyre.rotate_rings(grid, steps, in_place=True), grid)
        self.assertTrue(whole.tobytes() == expected.tobytes(), "wrong in place")

    def test_one_step_is_counter_clockwise(self) -> None:
        self.assertEqual(gyre.rotate_rings([[1, 2], [3, 4]], 1).tolist(), [[2, 4], [1, 3]])

    def test_every_small_shape(self) -> None:
        for rows, cols, steps in itertools.product(range(7), range(7), range(-9, 22)):
            with self.subTest(rows=rows, cols=cols, steps=steps):
                self.check(noise((rows, cols)), steps)
                self.check(noise((rows, cols, 3), "u1"), steps)

    def test_dtypes_at_any_alignment(self) -> None:
        dtypes: list[DTypeLike] = [
            "u1", "f2", "i4", ">i4", "f8", "c16", "G", "M8[ns]", ">m8[D]", "S3", "S5", "V40",
            "V200", "u1,>f4", [("pair", "i2", (2,)), ("inner", "u1,S1")]]
        for dtype, offset in itertools.product(dtypes, (0, 1)):
            with self.subTest(dtype=dtype, offset=offset):
                self.check(noise((70, 83), dtype, offset), 999_999_937)
        self.check(noise((5, 6)) > 0, 3)
        self.check(noise((5, 6)).astype(str), 3)

    def test_images(self) -> None:
        for dtype, channels in itertools.product(("u1", "u2", "f4", "f8"), range(6)):
            with self.subTest(dtype=dtype, channels=channels):
                self.check(noise((45, 66, channels), dtype), -1234)

    def test_random_shapes_of_several_bands(self) -> None:
        draw = random.Random(1).randint
        for _ in range(30):
            shape, steps = (draw(2, 150), draw(2, 150), draw(1, 12)), draw(-10**9, 10**9)
            with self.subTest(shape=shape, steps=steps):
                self.check(noise(shape, "u1"), steps, lambda array: array[:, 1:])

    def test_any_strides(self) -> None:
        cuts = (np.s_[:], np.s_[::-1], np.s_[1:-1], np.s_[::2], np.s_[::-3])
        orders = list(itertools.permutations(range(3)))
        for cut, order in itertools.product(itertools.product(cuts, repeat=3), orders):
            with self.subTest(cut=cut, order=order):
                self.check(noise((7, 6, 8), "u2"), 5, lambda array: array[cut].transpose(order))
        for rows, cols, axes in itertools.product(cuts, cuts, ((0, 1), (1, 0))):
            with self.subTest(rows=rows, cols=cols, axes=axes):
                self.check(noise((50, 61)), -77, lambda array: array[rows, cols].transpose(axes))

    def test_rows_that_are_no_whole_number_of_cells_apart(self) -> None:
        self.check(noise((6, 21), "u1"), 3, lambda array: array[:, :20].view("i4"))

    def test_axes_that_interleave_without_overlapping(self) -> None:
        self.check(noise((20,), "u1"), 1, lambda array: as_strided(array, (3, 2), (2, 3)))

    def test_other_fields_stay_put(self) -> None:
        records = noise((4, 5), "i2,i2,i2")
        self.check(records, 3, lambda array: array["f1"])
        expected = [naive(records["f0"], 3), records["f1"].copy(), naive(records["f2"], 3)]
        gyre.rotate_rings(records[["f0", "f2"]], 3, in_place=True)
        np.testing.assert_array_equal([records[name] for name in ("f0", "f1", "f2")], expected)

    def test_any_integer_of_steps(self) -> None:
        for size, sign in itertools.product((2**63 - 1, 2**63, 2**64 + 1, 7**200), (1, -1)):
            with self.subTest(steps=size * sign):
                self.check(noise((9, 12, 3)), size * sign, lambda array: array[::-1])
        grid = noise((4, 5))
        np.testing.assert_array_equal(gyre.rotate_rings(grid, np.uint64(2**64 - 1)),
                                      naive(grid, 2**64 - 1))

    def test_views_that_share_memory_give_a_new_array(self) -> None:
        line = np.arange(9)
        for grid in np.broadcast_to(line, (4, 9)), as_strided(line, (5, 5), line.strides * 2):
            np.testing.assert_array_equal(gyre.rotate_rings(grid, 2), naive(grid, 2))

    def test_other_threads_run_meanwhile(self) -> None:
        # With no forced switches, this thread runs before the worker ends only if the GIL is freed.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        grid = np.zeros((500, 500))
        others_ran = threading.Event()
        noticed = []

        def work() -> None:
            for _ in range(10_000):
                gyre.rotate_rings(grid, 1, in_place=True)
                if others_ran.is_set():
                    return noticed.append(True)

        worker = threading.Thread(target=work)
        worker.start()
        others_ran.set()
        worker.join()
        self.assertTrue(noticed)

    def test_the_examples_in_the_help(self) -> None:
        for module in "gyre", "gyre._rings", "gyre._disks":
            failed, attempted = doctest.testmod(sys.modules[module])
            self.assertTrue(attempted and not failed, module)


class Refusals(unittest.TestCase):
    def refused(self, grid: Any, error: type[Exception], words: str, steps: Any = 1) -> None:
        before = repr(grid)
        with self.assertRaisesRegex(error, words):
            gyre.rotate_rings(grid, steps, in_place=True)
        self.assertEqual(repr(grid), before)

    def test_wrong_shapes(self) -> None:
        self.refused(noise((5,)), ValueError, r"shape \(rows, cols\) or .*, not \(5,\)")
        self.refused(noise(()), ValueError, r"not \(\)")
        self.refused(noise((2, 2, 2, 2)), ValueError, r"not \(2, 2, 2, 2\)")
        self.refused([[1, 2], [3]], ValueError, "rows of equal length")

    def test_wrong_types(self) -> None:
        self.refused(noise((2, 2)), TypeError, "steps must be an integer, not float", steps=1.0)
        self.refused(noise((2, 2)).astype(object), TypeError, "no Python objects")
        self.refused(np.zeros((2, 2), "i4,O"), TypeError, "no Python objects")
        self.refused(noise((2, 2)).view(np.ma.MaskedArray), TypeError, "masked")
        self.refused([[1, 2], [3, 4]], TypeError, "needs a NumPy array, not list")

    def test_read_only_arrays(self) -> None:
        grid = noise((3, 3))
        grid.flags.writeable = False
        self.refused(grid, ValueError, "read-only")
        self.refused(grid, ValueError, "read-only", steps=0)

    def test_cells_that_share_memory(self) -> None:
        for strides in (0, 4), (4, 4), (8, 4), (16, 2), (12, 10):
            self.refused(as_strided(noise((40,)), (3, 3), strides), ValueError, "share memory")
