"""rotate_rings: from an array of any dtype and strides to the bytes that the library turns."""

from __future__ import annotations

from typing import Any, Literal, SupportsIndex, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gyre import _native
from gyre._arguments import as_array, as_integer

Scalar = TypeVar("Scalar", bound=np.generic)


@overload
def rotate_rings(
    array: NDArray[Scalar], steps: SupportsIndex, *, in_place: bool = False
) -> NDArray[Scalar]: ...


@overload
def rotate_rings(
    array: ArrayLike, steps: SupportsIndex, *, in_place: Literal[False] = False
) -> NDArray[Any]: ...


def rotate_rings(array: ArrayLike, steps: SupportsIndex, *, in_place: bool = False) -> NDArray[Any]:
    """Turn every concentric ring of a grid by `steps` places, counter-clockwise if positive.

    A middle row or column that forms no ring stays put. The time is O(rows * cols) whatever
    `steps` is, and other Python threads run meanwhile.

    Args:
        array: Of shape (rows, cols), or (rows, cols, channels) for an image, whose pixels move
            whole. It may have any strides, and any dtype that holds no Python objects.
        steps: Any integer.
        in_place: Change `array` itself, which must then be a writable NumPy array.

    Returns:
        A new array of the same shape and dtype; or, with `in_place`, `array` itself.

    Raises:
        ValueError: The shape is wrong; or, with `in_place`, the array is read-only or its cells
            share memory. Nothing has been changed.
        TypeError: `steps` is no integer; the array is masked or holds Python objects; or, with
            `in_place`, it is no NumPy array. Nothing has been changed.

    >>> rotate_rings(np.array([[1, 2, 3], [4, 5, 6]]), -1)
    array([[4, 1, 2],
           [5, 6, 3]])
    """
    count = as_integer(steps, "steps")
    grid = as_array(array, "array")
    if grid.ndim not in (2, 3):
        raise ValueError(
            f"array must have shape (rows, cols) or (rows, cols, channels), not {grid.shape}")
    if grid.dtype.hasobject:
        raise TypeError(f"array must have a fixed-size dtype that holds no Python objects, not "
                        f"{grid.dtype}; convert it with .astype()")
    if not in_place:
        return _turned_copy(grid, count)

    if not isinstance(array, np.ndarray):
        raise TypeError(f"in_place=True needs a NumPy array, not {type(array).__name__}")
    if not grid.flags.writeable:
        raise ValueError("array is read-only; leave out in_place=True to get a new one")
    if _overlaps_itself(grid):
        raise ValueError("array has cells that share memory; leave out in_place=True to get a "
                         "new one")
    if grid.dtype.names is None:
        _turn(grid, count)
    else:
        # In a view of some fields, the gaps are the other fields, which must stay put.
        grid[...] = _turned_copy(grid, count)
    return array


def _turned_copy(grid: NDArray[Any], steps: int) -> NDArray[Any]:
    copy = grid.copy(order="K")
    _turn(copy, steps)
    return copy


def _turn(grid: NDArray[Any], steps: int) -> None:
    if grid.nbytes == 0:
        return
    rows, cols = grid.shape[:2]
    for cells in _byte_planes(grid):
        if steps.bit_length() < 64:
            _native.turn_all_rings(cells, steps)
        else:
            lengths = (2 * (rows + cols - 2) - 8 * depth for depth in range(min(rows, cols) // 2))
            _native.turn_each_ring(cells, [steps % length for length in lengths])


def _byte_planes(grid: NDArray[Any]) -> list[NDArray[np.uint8]]:
    """Views of shape (rows, cols, bytes): one if the channels are adjacent, or one for each."""
    pixels = grid if grid.ndim == 3 else grid[:, :, np.newaxis]
    if pixels.strides[2] < 0:
        pixels = pixels[:, :, ::-1]
    if pixels.strides[2] == pixels.itemsize:
        return [pixels.view(np.uint8)]
    return [pixels[:, :, i:i + 1].view(np.uint8) for i in range(pixels.shape[2])]


def _overlaps_itself(grid: NDArray[Any]) -> bool:
    """Slicing and transposing never make such a view, but broadcasting and as_strided can."""
    if grid.nbytes == 0:
        return False
    axes = sorted((abs(stride), size) for stride, size in zip(grid.strides, grid.shape) if size > 1)
    extent = grid.itemsize
    for stride, size in axes:
        if stride < extent:
            break
        extent += stride * (size - 1)
    else:
        return False
    if axes[0][0] < grid.itemsize:
        return True
    # The axes interleave, so only the addresses themselves can tell.
    offsets = np.zeros(1, np.intp)
    for stride, size in axes:
        offsets = np.add.outer(offsets, np.arange(size) * stride)
    return bool(np.diff(np.sort(offsets, axis=None)).min() < grid.itemsize)
